//! Rows, columns and boxes, and the further units of some variants.

use std::fmt;

use super::cell::Cell;
use crate::words::and_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Box,
    Diagonal,
    Window,
    /// The cells at one place in their boxes.
    Group,
    Extra,
}

impl UnitKind {
    /// The kinds that every grid has, and of which each cell is in one unit.
    pub(crate) const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];
    /// The kinds that a rule can add.
    pub(crate) const ADDED: [UnitKind; 4] =
        [UnitKind::Diagonal, UnitKind::Window, UnitKind::Group, UnitKind::Extra];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
            UnitKind::Diagonal => "diagonal",
            UnitKind::Window => "window",
            UnitKind::Group => "group",
            UnitKind::Extra => "extra region",
        }
    }

    pub(crate) const fn plural(self) -> &'static str {
        match self {
            UnitKind::Row => "rows",
            UnitKind::Column => "columns",
            UnitKind::Box => "boxes",
            UnitKind::Diagonal => "diagonals",
            UnitKind::Window => "windows",
            UnitKind::Group => "groups",
            UnitKind::Extra => "extra regions",
        }
    }
}

/// The name of a row, a column or a box, which holds each digit once. It displays as `row 3`.
/// The puzzle's `Geometry` says which cells it has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Unit(u8);

impl Unit {
    pub(super) const MOST: usize = 9 * (UnitKind::ALL.len() + UnitKind::ADDED.len());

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
        use UnitKind::*;
        [Row, Column, Box, Diagonal, Window, Group, Extra][self.index() / 9]
    }

    /// Its place among the units of its kind, counted from 0.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.index() % 9
    }

    /// Its place among all units: rows, then columns, then boxes, then the rest.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind(), self.number()) {
            (UnitKind::Diagonal, 0) => f.write_str("the falling diagonal"),
            (UnitKind::Diagonal, _) => f.write_str("the rising diagonal"),
            (kind, number) => write!(f, "{} {}", kind.name(), number + 1),
        }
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
        [first, ..] if first.kind() == UnitKind::Diagonal => and_list(units),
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
