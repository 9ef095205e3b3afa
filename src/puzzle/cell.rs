//! The 81 cells, sets of them, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::bit_set::bit_set;

/// One of the 81 cells. It displays as `r3c4`: the third row, the fourth column.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Cell = Cell(0);

    /// The cell in this row and column, each counted from 0, if it is on the grid.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Cell> {
        if row < 9 && column < 9 { Some(Cell((row * 9 + column) as u8)) } else { None }
    }

    /// Every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..81).map(Cell)
    }

    /// The row, counted from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, counted from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell at this place in reading order. The index must be below 81.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell so many rows down and columns right, if it is on the grid.
    pub(crate) fn offset(self, down: isize, right: isize) -> Option<Cell> {
        Cell::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(self) -> CellSet {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(|(down, right)| self.offset(down, right)).collect()
    }

    /// The two rows by two columns that have this cell at their top left.
    pub(crate) fn block(self) -> CellSet {
        (0..4).filter_map(|n| self.offset(n / 2, n % 2)).collect()
    }

    /// The cell written as `r3c4` or `R3C4`.
    pub(crate) fn parse(text: &str) -> Option<Cell> {
        match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Cell::new(usize::from(row - b'1'), usize::from(column - b'1'))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of cells.
    CellSet, Cells, Cell, u128, 81
}

impl CellSet {
    /// The other cells that share an edge with one of these.
    #[inline]
    pub(crate) const fn surroundings(self) -> CellSet {
        // Every ninth bit.
        const FIRST_COLUMN: u128 = CellSet::ALL.bits() / 0x1ff;
        let cells = self.bits();
        let sideways = (cells & !FIRST_COLUMN) >> 1 | (cells & !(FIRST_COLUMN << 8)) << 1;
        CellSet::from_bits((sideways | cells >> 9 | cells << 9) & !cells)
    }

    /// The members that can be reached from `start` across shared edges, never leaving the set.
    pub(crate) fn area_around(self, start: Cell) -> CellSet {
        let mut area = CellSet::EMPTY;
        let mut frontier = CellSet::only(start) & self;
        while !frontier.is_empty() {
            area |= frontier;
            frontier = (frontier.surroundings() & self) - area;
        }
        area
    }

    /// The members, split into the groups that `joined` connects, in reading order.
    pub(crate) fn split(mut self, joined: impl Fn(Cell) -> CellSet) -> Vec<CellSet> {
        let mut areas = Vec::new();
        while let Some(first) = self.first() {
            let (mut area, mut frontier) = (CellSet::EMPTY, CellSet::only(first));
            while !frontier.is_empty() {
                area |= frontier;
                self -= frontier;
                frontier = frontier.iter().map(&joined).collect::<CellSet>() & self;
            }
            areas.push(area);
        }
        areas
    }

    /// The members as solvers write them: `r1c23`, `r45c6`, `r1c23,r2c2`.
    pub(crate) fn packed(self) -> String {
        let numbers = |cells: CellSet, of: fn(Cell) -> usize| -> String {
            let lines = cells.iter().fold(0_u16, |lines, cell| lines | 1 << of(cell));
            ('1'..='9')
                .enumerate()
                .filter(|(n, _)| lines >> n & 1 == 1)
                .map(|(_, name)| name)
                .collect()
        };
        let by = |line: fn(Cell) -> usize| {
            let groups =
                self.split(|cell| self.iter().filter(|&it| line(it) == line(cell)).collect());
            let name = |&group: &CellSet| {
                format!("r{}c{}", numbers(group, Cell::row), numbers(group, Cell::column))
            };
            groups.iter().map(name).collect::<Vec<_>>().join(",")
        };
        std::cmp::min_by_key(by(Cell::row), by(Cell::column), String::len)
    }

    /// The groups of members that hang together, if only by their corners.
    pub(crate) fn pieces(self) -> Vec<CellSet> {
        self.split(|cell| {
            (0..9).filter_map(|step| cell.offset(step / 3 - 1, step % 3 - 1)).collect()
        })
    }
}

/// A value for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PerCell<T>(pub(crate) [T; 81]);

impl<T> PerCell<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Cell) -> T) -> PerCell<T> {
        PerCell(std::array::from_fn(|index| value(Cell::from_index(index))))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        Cell::all().zip(&self.0)
    }

    /// The cells whose value passes the test.
    pub(crate) fn cells_where(&self, test: impl Fn(&T) -> bool) -> CellSet {
        self.iter().filter(|(_, value)| test(value)).map(|(cell, _)| cell).collect()
    }
}

impl<T: Default> Default for PerCell<T> {
    fn default() -> PerCell<T> {
        PerCell::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells};

    #[test]
    fn names_read_back() {
        assert!(Cell::all().all(|cell| Cell::parse(&cell.to_string()) == Some(cell)));
        assert_eq!(Cell::parse("r0c1"), None);
    }

    #[test]
    fn a_cells_surroundings_are_its_neighbours() {
        assert!(Cell::all().all(|cell| CellSet::only(cell).surroundings() == cell.neighbours()));
    }

    #[test]
    fn cells_are_packed_by_row_or_by_column() {
        let packed =
            ["r1c2 r1c3", "r4c6 r5c6", "r1c2 r1c3 r2c2"].map(|names| cells(names).packed());
        assert_eq!(packed, ["r1c23", "r45c6", "r1c23,r2c2"]);
    }

    #[test]
    fn areas_do_not_wrap_or_join_at_corners() {
        let set = cells("r1c8 r1c9 r2c1 r2c7");
        assert_eq!(set.area_around(cell("r1c9")), cells("r1c8 r1c9"));
    }
}
