//! Digits that are locked into a few cells of a unit: subsets of every size, and intersections.

pub(super) mod hidden_quad;
pub(super) mod hidden_subset;
pub(super) mod intersection;
pub(super) mod naked_quad;
pub(super) mod naked_subset;
