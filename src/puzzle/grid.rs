//! Digits on the grid: some of them, or all.

use std::fmt;

use super::cell::{Cell, CellSet, PerCell};
use super::digit::{Digit, DigitSet};

/// A digit or a blank in each cell. It displays as 81 cells, with `.` for a blank.
pub(crate) type Grid = PerCell<Option<Digit>>;

impl Grid {
    pub(crate) const BLANK: Grid = PerCell([None; 81]);

    /// Reads back exactly what the grid displays as. People's text goes through `formats`.
    pub(crate) fn parse(text: &str) -> Option<Grid> {
        let read = |c| if c == '.' { Some(None) } else { Digit::from_char(c).map(Some) };
        let cells: Vec<Option<Digit>> = text.chars().map(read).collect::<Option<_>>()?;
        cells.try_into().ok().map(PerCell)
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.cells_where(Option::is_some)
    }

    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        self.cells_where(|&held| held == Some(digit))
    }

    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// What the digits in these cells add up to, repeats included.
    pub(crate) fn sum_of(&self, cells: CellSet) -> u16 {
        cells.iter().filter_map(|cell| self[cell]).map(|digit| u16::from(digit.get())).sum()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|cell| cell.map_or('.', Digit::to_char)).collect::<String>())
    }
}

/// A digit in every cell. It displays as 81 digits, row by row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) PerCell<Digit>);

impl Solution {
    /// The digit in the cell.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell]
    }

    /// The grid's digits, if it has no blank.
    pub(crate) fn from_grid(grid: &Grid) -> Option<Solution> {
        let digits: Vec<Digit> = grid.0.into_iter().collect::<Option<_>>()?;
        digits.try_into().ok().map(|digits| Solution(PerCell(digits)))
    }

    pub(crate) fn to_grid(self) -> Grid {
        PerCell(self.0.0.map(Some))
    }

    /// The cells in which two solutions differ.
    pub(crate) fn differences(&self, other: &Solution) -> CellSet {
        Cell::all().filter(|&cell| self.digit(cell) != other.digit(cell)).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_grid(), f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
