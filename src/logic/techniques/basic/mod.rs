//! Singles, subsets, intersections, basic fish and the xy-wing: the grid techniques up to expert.

pub(super) mod hidden_single;
pub(super) mod hidden_subset;
pub(super) mod intersection;
pub(super) mod jellyfish;
pub(super) mod naked_single;
pub(super) mod naked_subset;
pub(super) mod swordfish;
pub(super) mod x_wing;
pub(super) mod xy_wing;

pub(in crate::logic) mod fish;
pub(in crate::logic) mod subset;
mod tally;
