//! The techniques that reason about cages and sums.

pub(super) mod blocked_combination;
pub(super) mod cage_combinations;
pub(super) mod cage_no_repeat;
pub(super) mod cage_single;
pub(super) mod cage_splitting;
pub(super) mod cage_unit_overlap;
pub(super) mod combined_cages;
pub(super) mod innie_outie_difference;
pub(super) mod multi_cell_difference;
pub(super) mod rule_45_boxes;
pub(super) mod rule_45_large;
pub(super) mod rule_45_multi;
pub(super) mod rule_45_unit;
