//! Almost locked sets: cells that all see each other, with one more candidate than they can use.
//!
//! Such a set can go without one of its digits, but never without two.

use super::node::{Bond, Node};
use crate::logic::position::Position;
use crate::logic::step::NamedSet;
use crate::logic::tools::selection::selections;
use crate::puzzle::{Cage, CellSet, Digit, DigitSet};

#[derive(Clone, Debug)]
pub(in crate::logic) struct AlmostLocked {
    pub(in crate::logic) cells: CellSet,
    pub(in crate::logic) digits: DigitSet,
    /// The digits that some candidate outside the set sees every place of.
    pub(in crate::logic) exposed: DigitSet,
    seen: [CellSet; 9],
}

impl AlmostLocked {
    /// Every set that can take part in an argument, smallest first.
    pub(in crate::logic) fn all(position: &Position) -> Vec<AlmostLocked> {
        let puzzle = position.puzzle();
        let houses = puzzle
            .geometry()
            .units()
            .map(|unit| position.cells_of(unit))
            .chain(puzzle.cages().iter().map(Cage::cells));
        let mut found: Vec<(usize, CellSet, DigitSet)> = houses
            .flat_map(|house| selections(position, house))
            .filter(|selection| selection.digits.len() == selection.size + 1)
            .map(|selection| (selection.size, selection.cells, selection.digits))
            .collect();
        found.sort_unstable();
        found.dedup();
        let sets = found.iter().map(|&(_, cells, digits)| Self::new(position, cells, digits));
        // One digit leads into the set, and another out of it.
        sets.filter(|set| set.exposed.len() >= 2).collect()
    }

    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> AlmostLocked {
        let mut seen = [CellSet::EMPTY; 9];
        for digit in digits {
            seen[digit.index()] = Node::new(position, digit, cells & position.places(digit)).seen;
        }
        let exposed = digits.iter().filter(|digit| !seen[digit.index()].is_empty()).collect();
        AlmostLocked { cells, digits, exposed, seen }
    }

    /// The places of the digit, outside the set, that see all of its places inside.
    #[inline]
    pub(in crate::logic) fn seen(&self, digit: Digit) -> CellSet {
        self.seen[digit.index()]
    }

    /// The statement that the set holds the digit.
    #[inline]
    pub(in crate::logic) fn node(&self, position: &Position, digit: Digit) -> Node {
        Node {
            digit,
            cells: self.cells & position.places(digit),
            seen: self.seen(digit),
            set: None,
        }
    }

    pub(in crate::logic) fn bond(&self) -> Bond {
        if self.cells.single().is_some() { Bond::Cell } else { Bond::Set(self.cells) }
    }

    pub(in crate::logic) fn named(&self, name: char, linking: DigitSet) -> NamedSet {
        NamedSet { name, cells: self.cells, digits: self.digits, linking: linking & self.digits }
    }

    /// The digits that at most one of the two sets can hold.
    #[inline]
    pub(in crate::logic) fn restricted(
        &self,
        other: &AlmostLocked,
        position: &Position,
    ) -> DigitSet {
        let shared = self.exposed & other.exposed;
        let is_restricted =
            |&digit: &Digit| (other.cells & position.places(digit)).is_subset(self.seen(digit));
        shared.iter().filter(is_restricted).collect()
    }
}
