//! Rows, columns and boxes.

use std::fmt;

use super::cell::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    pub(crate) const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
        }
    }

    pub(crate) const fn plural(self) -> &'static str {
        match self {
            UnitKind::Row => "rows",
            UnitKind::Column => "columns",
            UnitKind::Box => "boxes",
        }
    }

    /// The unit of this kind that holds the cell.
    #[inline]
    pub(crate) const fn unit_of(self, cell: Cell) -> Unit {
        let number = match self {
            UnitKind::Row => cell.row(),
            UnitKind::Column => cell.column(),
            UnitKind::Box => cell.box_index(),
        };
        Unit::new(self, number)
    }

    pub(crate) fn units(self) -> impl Iterator<Item = Unit> + Clone {
        (0..9).map(move |number| Unit::new(self, number))
    }
}

/// Nine cells that hold each digit once: a row, a column or a box. It displays as `row 3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Unit(u8);

static UNIT_CELLS: [CellSet; 27] = {
    let mut sets = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = Unit::of(cell);
        sets[row.index()].insert(cell);
        sets[column.index()].insert(cell);
        sets[block.index()].insert(cell);
        index += 1;
    }
    sets
};

static UNIT_PEERS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = Unit::of(cell);
        let bits = row.cells().bits() | column.cells().bits() | block.cells().bits();
        sets[index] = CellSet::from_bits(bits).without(cell);
        index += 1;
    }
    sets
};

impl Unit {
    /// What the digits of a unit add up to.
    pub(crate) const SUM: u8 = 45;

    /// What the digits of the whole grid add up to.
    pub(crate) const GRID_SUM: u32 = 9 * Unit::SUM as u32;

    /// The unit with this number, counted from 0. The number must be below 9.
    #[inline]
    pub(crate) const fn new(kind: UnitKind, number: usize) -> Unit {
        debug_assert!(number < 9);
        Unit(kind as u8 * 9 + number as u8)
    }

    /// The rows, then the columns, then the boxes.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Unit> + Clone {
        (0..27).map(Unit)
    }

    /// The cell's row, column and box.
    #[inline]
    pub(crate) const fn of(cell: Cell) -> [Unit; 3] {
        [UnitKind::Row.unit_of(cell), UnitKind::Column.unit_of(cell), UnitKind::Box.unit_of(cell)]
    }

    /// The units that hold all of these cells.
    pub(crate) fn holding(cells: CellSet) -> impl Iterator<Item = Unit> {
        cells
            .first()
            .into_iter()
            .flat_map(Unit::of)
            .filter(move |unit| cells.is_subset(unit.cells()))
    }

    /// The 20 other cells that share a unit with the cell.
    #[inline]
    pub(crate) const fn peers(cell: Cell) -> CellSet {
        UNIT_PEERS[cell.index()]
    }

    #[inline]
    pub(crate) const fn kind(self) -> UnitKind {
        UnitKind::ALL[self.index() / 9]
    }

    /// Its place among the units of its kind, counted from 0.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.index() % 9
    }

    /// Its place in [`Unit::all`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        UNIT_CELLS[self.index()]
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.number() + 1)
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::cells;

    #[test]
    fn every_cell_has_twenty_peers() {
        assert!(Cell::all().all(|cell| Unit::peers(cell).len() == 20));
        assert!(Unit::all().all(|unit| unit.cells().len() == 9));
    }

    #[test]
    fn cells_can_share_a_line_and_a_box() {
        let names: Vec<String> = Unit::holding(cells("r4c7 r4c9")).map(|u| u.to_string()).collect();
        assert_eq!(names, ["row 4", "box 6"]);
    }
}
