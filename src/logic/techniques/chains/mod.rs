//! Chains, almost locked sets and forcing: the extreme grade.

pub(super) mod aic;
pub(super) mod aic_loop;
pub(super) mod als_xy_wing;
pub(super) mod als_xz;
pub(super) mod forcing_chain;
pub(super) mod forcing_net;
pub(super) mod grouped_aic;
pub(super) mod sue_de_coq;
pub(super) mod x_chain;
pub(super) mod xy_chain;

mod almost_locked;
mod chain;
mod forcing;
mod graph;
mod node;
mod search;
mod sentences;

#[cfg(test)]
pub(in crate::logic) use forcing::replay::assert_links_follow;
