//! Digits on the grid: some of them, or all.

use std::fmt;

use super::cell::{Cell, CellSet, PerCell};
use super::digit::{Digit, DigitSet};
use super::size::Size;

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

    /// The cell's digit as a number, or 0 for a blank.
    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> u8 {
        self[cell].map_or(0, Digit::get)
    }

    pub(crate) fn repeats_in(&self, cells: CellSet) -> bool {
        self.digits_in(cells).len() < (cells & self.filled()).len()
    }

    /// Those of the digits that the cells do not hold, or not as often as they are listed.
    pub(crate) fn lacking(&self, cells: CellSet, digits: &[Digit]) -> Vec<Digit> {
        let mut lacking = digits.to_vec();
        for held in cells.iter().filter_map(|cell| self[cell]) {
            lacking.iter().position(|&digit| digit == held).map(|place| lacking.remove(place));
        }
        lacking
    }

    /// Whether a digit is in two cells whose distances in rows and in columns pass the test.
    pub(super) fn repeats_at(&self, test: fn(usize, usize) -> bool) -> bool {
        let is_apart =
            |a: Cell, b: Cell| test(a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        let mut holders = Digit::all().map(|digit| self.cells_holding(digit));
        holders.any(|cells| cells.iter().any(|a| cells.iter().any(|b| is_apart(a, b))))
    }

    /// Reads back [`Grid::cropped`], whatever its size.
    pub(crate) fn parse_cropped(text: &str) -> Option<(Grid, Size)> {
        let size = Size::all().find(|size| size.cells().len() == text.len())?;
        let mut grid = Grid::BLANK;
        for (cell, c) in size.cells().iter().zip(text.chars()) {
            grid[cell] = if c == '.' { None } else { Some(Digit::from_char(c)?) };
        }
        Some((grid, size))
    }

    /// The cells of a grid of this size, row by row, with `.` for a blank.
    pub(crate) fn cropped(&self, size: Size) -> String {
        // A row of bytes at a time is several times quicker than a character at a time.
        let bytes = self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        let mut text = Vec::with_capacity(bytes.len());
        bytes.chunks(9).take(size.side()).for_each(|row| text.extend(&row[..size.side()]));
        String::from_utf8(text).unwrap_or_default()
    }

    /// What the digits in these cells add up to, repeats included.
    pub(crate) fn sum_of(&self, cells: CellSet) -> u16 {
        cells.iter().filter_map(|cell| self[cell]).map(|digit| u16::from(digit.get())).sum()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cropped(Size::STANDARD))
    }
}

/// A digit in every cell. It displays as its digits, row by row: 81 of them, or fewer for a
/// smaller grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution {
    digits: PerCell<Digit>,
    size: Size,
}

impl Solution {
    /// The solution of a 9x9.
    #[inline]
    pub(crate) const fn standard(digits: PerCell<Digit>) -> Solution {
        Solution { digits, size: Size::STANDARD }
    }

    /// The digit in the cell. Off a smaller grid, it is 1.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell]
    }

    #[inline]
    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// The grid's digits, if they fill a grid of some size.
    pub(crate) fn from_grid(grid: &Grid) -> Option<Solution> {
        let size = Size::all().rfind(|size| size.cells() == grid.filled())?;
        let digits = PerCell(grid.0.map(|digit| digit.unwrap_or(Digit::from_index(0))));
        grid.digits_in(size.cells()).is_subset(size.digits()).then_some(Solution { digits, size })
    }

    pub(crate) fn to_grid(self) -> Grid {
        let mut grid = PerCell(self.digits.0.map(Some));
        (!self.size.cells()).iter().for_each(|cell| grid[cell] = None);
        grid
    }

    /// Writes what it displays as, in less time.
    #[inline]
    pub(crate) fn write_to(&self, out: &mut impl std::io::Write) -> std::io::Result<()> {
        match self.size {
            Size::STANDARD => out.write_all(&self.digits.0.map(|digit| b'0' + digit.get())),
            _ => write!(out, "{self}"),
        }
    }

    /// The cells in which two solutions differ.
    pub(crate) fn differences(&self, other: &Solution) -> CellSet {
        Cell::all().filter(|&cell| self.digit(cell) != other.digit(cell)).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_grid().cropped(self.size))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
