//! Chains of strong and weak links.

pub(super) mod aic;
pub(super) mod aic_loop;
pub(super) mod grouped_aic;
pub(super) mod x_chain;
pub(super) mod xy_chain;
