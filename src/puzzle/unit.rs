//! Rows, columns and boxes.

use std::fmt;

use super::cell::Cell;
use crate::words::and_list;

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
}

/// The name of a row, a column or a box, which holds each digit once. It displays as `row 3`.
/// The puzzle's `Geometry` says which cells it has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Unit(u8);

impl Unit {
    pub(super) const MOST: usize = 27;

    /// The unit with this number, counted from 0. The number must be below 9.
    #[inline]
    pub(crate) const fn new(kind: UnitKind, number: usize) -> Unit {
        debug_assert!(number < 9);
        Unit(kind as u8 * 9 + number as u8)
    }

    #[inline]
    pub(crate) const fn row_of(cell: Cell) -> Unit {
        Unit::new(UnitKind::Row, cell.row())
    }

    #[inline]
    pub(crate) const fn column_of(cell: Cell) -> Unit {
        Unit::new(UnitKind::Column, cell.column())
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

    /// Its place among all units: rows, then columns, then boxes.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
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

/// "row 3", "rows 1, 4 and 7", or "row 3 and box 1" where the kinds differ.
pub(crate) fn named_units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] if units.iter().all(|unit| unit.kind() == first.kind()) => {
            let numbers = and_list(units.iter().map(|unit| unit.number() + 1));
            format!("{} {numbers}", first.kind().plural())
        }
        _ => and_list(units),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_of_one_kind_are_named_together() {
        let [row, other_row] = [0, 3].map(|number| Unit::new(UnitKind::Row, number));
        assert_eq!(named_units(&[row]), "row 1");
        assert_eq!(named_units(&[row, other_row]), "rows 1 and 4");
        assert_eq!(named_units(&[row, Unit::new(UnitKind::Box, 1)]), "row 1 and box 2");
    }
}
