//! Supposing a candidate, and following what it forces.

pub(super) mod forcing_chain;
pub(super) mod forcing_net;
