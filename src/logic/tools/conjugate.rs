//! Conjugate pairs: a digit's only two places in a unit, of which exactly one holds it.

use crate::logic::position::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, Unit};

#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Conjugate {
    pub(in crate::logic) digit: Digit,
    pub(in crate::logic) unit: Unit,
    pub(in crate::logic) ends: [Cell; 2],
}

impl Conjugate {
    /// The digit's pairs. Two cells that are a pair in a line and in a box come once for each.
    pub(in crate::logic) fn all(position: &Position, digit: Digit) -> Vec<Conjugate> {
        let pair_in = |unit: Unit| {
            let mut places = position.places_in(unit, digit).iter();
            let ends = [places.next()?, places.next()?];
            places.next().is_none().then_some(Conjugate { digit, unit, ends })
        };
        position.geometry().units().filter_map(pair_in).collect()
    }

    pub(in crate::logic) fn cells(self) -> CellSet {
        self.ends.into_iter().collect()
    }

    /// Its ends in either order.
    pub(in crate::logic) fn both_ways(self) -> [[Cell; 2]; 2] {
        [self.ends, [self.ends[1], self.ends[0]]]
    }

    /// The candidates whose absence makes it a pair.
    pub(in crate::logic) fn premises(self, position: &Position) -> CandidateSet {
        CandidateSet::of(position.cells_of(self.unit) - self.cells(), DigitSet::only(self.digit))
    }
}

/// "row 1 has 4 only in r1c2 and r1c7".
impl std::fmt::Display for Conjugate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Conjugate { digit, unit, ends: [a, b] } = self;
        write!(f, "{unit} has {digit} only in {a} and {b}")
    }
}
