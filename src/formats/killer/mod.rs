//! The formats that are made for cages.

pub(super) mod areas;
pub(super) mod jsudoku;
pub(super) mod lettered;
pub(super) mod listed;
pub(super) mod mapped;
pub(super) mod sudokuwiki;
mod sums;
