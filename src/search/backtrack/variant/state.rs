//! The options at one point of the search, and which of them have just changed.

use super::fillings::Fillings;
use crate::puzzle::{Cell, CellSet, DigitSet, Options, PerCell, Unmet};

pub(super) struct State<'a> {
    pub(super) options: Options,
    /// The cells whose options have changed since their peers and partners were told.
    pub(super) changed: CellSet,
    pub(super) peers: &'a PerCell<CellSet>,
}

impl State<'_> {
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Unmet> {
        if !self.options[cell].is_subset(digits) {
            self.options[cell] &= digits;
            self.changed.insert(cell);
        }
        if self.options[cell].is_empty() { Err(Unmet) } else { Ok(()) }
    }

    /// Keeps the digits that the fillings use. A digit that they all use leaves every cell that
    /// sees all of its places.
    #[inline]
    pub(super) fn fill_from(&mut self, fillings: &Fillings) -> Result<(), Unmet> {
        let mut kept = [DigitSet::EMPTY; 9];
        let needed = fillings.apply(&self.options, &mut kept)?;
        for (&cell, digits) in fillings.open().iter().zip(kept) {
            self.keep(cell, digits)?;
        }
        needed.iter().try_for_each(|digit| {
            self.confine(DigitSet::only(digit), fillings.places(&self.options, digit))
        })
    }

    /// Takes in that one of these places holds the digit.
    #[inline]
    pub(super) fn confine(&mut self, digit: DigitSet, places: CellSet) -> Result<(), Unmet> {
        if let Some(only) = places.single() {
            return self.keep(only, digit);
        }
        let first = places.first().ok_or(Unmet)?;
        let seeing = places.iter().fold(self.peers[first], |all, cell| all & self.peers[cell]);
        seeing.iter().try_for_each(|cell| self.keep(cell, !digit))
    }
}
