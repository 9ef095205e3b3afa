//! Cells whose sum is known, though they need not be a cage.

use super::cage::Cage;
use super::cell::CellSet;
use super::combinations::combinations;
use super::definition::Puzzle;
use super::digit::DigitSet;
use super::grid::Grid;

/// Open cells that add up to `sum`: the rest of a cage, some innies, some outies. Two of them must
/// differ only if they see each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SumSet {
    pub(crate) cells: CellSet,
    /// Those of the cells that count against the sum, as the outies of a difference do.
    pub(crate) subtracted: CellSet,
    pub(crate) sum: i16,
}

impl SumSet {
    pub(crate) const fn new(cells: CellSet, sum: i16) -> SumSet {
        SumSet { cells, subtracted: CellSet::EMPTY, sum }
    }

    /// The cage's cells among those that are `open` in the grid, if there are some and a sum.
    #[inline]
    pub(crate) fn left_of(cage: &Cage, grid: &Grid, open: CellSet) -> Option<SumSet> {
        let cells = cage.cells() & open;
        let sum = cage.sum().filter(|_| !cells.is_empty())?;
        Some(SumSet::new(cells, i16::from(sum) - grid.sum_of(cage.cells() - open).cast_signed()))
    }

    /// The cells that count towards the sum.
    pub(crate) fn added(&self) -> CellSet {
        self.cells - self.subtracted
    }

    /// The same fact, with the two sides changed over.
    #[must_use]
    pub(crate) fn negated(&self) -> SumSet {
        SumSet { cells: self.cells, subtracted: self.added(), sum: -self.sum }
    }

    /// Whether it is a plain sum of cells that all see each other, as a cage is.
    #[inline]
    pub(crate) fn acts_as_cage(&self, puzzle: &Puzzle) -> bool {
        let sees_the_rest = |cell| self.cells.without(cell).is_subset(puzzle.peers(cell));
        self.subtracted.is_empty() && self.cells.iter().all(sees_the_rest)
    }

    /// Every set of different digits, one for each cell, that makes the sum.
    #[inline]
    pub(crate) fn all_combinations(&self) -> &'static [DigitSet] {
        u8::try_from(self.sum).map_or(&[], |sum| combinations(self.cells.len(), sum))
    }
}
