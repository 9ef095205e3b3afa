//! The graph of strong and weak links, the search through it, and the words of a chain.

pub(in crate::logic) mod almost_locked;
pub(in crate::logic) mod chain;
pub(in crate::logic) mod eureka;
pub(in crate::logic) mod graph;
pub(in crate::logic) mod node;
pub(in crate::logic) mod search;
pub(in crate::logic) mod sentences;
pub(in crate::logic) mod telling;
