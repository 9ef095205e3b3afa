//! How a variant's clues work on the cells around them, on the units, and on each other.

pub(super) mod clue_in_unit;
pub(super) mod clue_overlap;
pub(super) mod combined_clues;
pub(super) mod crowded_unit;
pub(super) mod leftovers;
pub(super) mod line_filling;
pub(super) mod rule_45_clues;
pub(super) mod rule_45_clues_large;
pub(super) mod rule_pointing;
pub(super) mod starved_clue;
