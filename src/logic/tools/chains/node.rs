//! What chains are made of: statements about a digit, and the reasons why one of two must hold.

use crate::logic::position::Position;
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Unit};

/// The statement that a digit is in one of some cells: usually one cell, else a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Node {
    pub(in crate::logic) digit: Digit,
    pub(in crate::logic) cells: CellSet,
    /// The digit's other places that see all of the cells.
    pub(in crate::logic) seen: CellSet,
    /// The name of its almost locked set, once a chain is being put into words.
    pub(in crate::logic) set: Option<char>,
}

impl Node {
    pub(in crate::logic) fn new(position: &Position, digit: Digit, cells: CellSet) -> Node {
        let seen = position.puzzle().common_peers(cells) & position.places(digit);
        Node { digit, cells, seen, set: None }
    }

    /// The candidate that it stands for, unless it is a group.
    pub(in crate::logic) fn candidate(&self) -> Option<Candidate> {
        self.cells.single().map(|cell| Candidate::new(cell, self.digit))
    }

    pub(in crate::logic) fn candidates(&self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::only(self.digit))
    }

    /// A weak link: the two cannot both be true, by one cell or by sight.
    #[inline]
    pub(in crate::logic) fn excludes(&self, other: &Node) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }

    /// The candidates that are false whichever of the two is true.
    pub(in crate::logic) fn both_exclude(&self, other: &Node, position: &Position) -> CandidateSet {
        self.excluded(position) & other.excluded(position)
    }

    /// The candidates that are false if it is true.
    pub(in crate::logic) fn excluded(&self, position: &Position) -> CandidateSet {
        position.excluded_by_all(self.cells, self.digit)
    }
}

/// Why two nodes cannot both be false: a strong link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Bond {
    /// They are a cell's only candidates.
    Cell,
    /// They are a digit's only places in the unit.
    Unit(Unit),
    /// They are two digits of these cells, an almost locked set, which can spare only one.
    Set(CellSet),
}
