//! How a variant's clues work on the cells around them, on the units, and on each other.

pub(super) mod clue_overlap;
