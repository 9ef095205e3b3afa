//! What one of a variant's clues says by itself: a technique for each kind of demand.

pub(super) mod between_ends;
pub(super) mod clue_single;
pub(super) mod clue_sum;
pub(super) mod consecutive_run;
pub(super) mod listed_digits;
pub(super) mod missing_partner;
pub(super) mod rising_line;
pub(super) mod sandwich_filling;
