//! Reasoning about a variant's clues, alone and together, and putting it in words.

pub(in crate::logic) mod bars;
pub(in crate::logic) mod equation;
pub(in crate::logic) mod equation_steps;
pub(in crate::logic) mod knot;
pub(in crate::logic) mod layouts;
pub(in crate::logic) mod ledger;
pub(in crate::logic) mod needs;
mod refutation;
pub(in crate::logic) mod strand;
pub(in crate::logic) mod telling;
pub(in crate::logic) mod together;
mod totals;
