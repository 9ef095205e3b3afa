//! What an argument draws over the cells: the links of a chain, and sets with names.

use crate::puzzle::{CandidateSet, CellSet};

/// One link of a chain. Each end is a candidate, or a group of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) from: CandidateSet,
    pub(crate) to: CandidateSet,
    /// If the one is false, the other is true. A weak link says the reverse.
    pub(crate) is_strong: bool,
}

/// Cells that an argument calls by a letter. Each set of a scene has a look of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedSet {
    pub(crate) name: char,
    pub(crate) cells: CellSet,
}
