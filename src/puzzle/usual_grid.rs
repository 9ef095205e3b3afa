//! The standard geometry, for the screens that do not yet ask their puzzle.
#![allow(dead_code)]

use super::cell::{Cell, CellSet};
use super::geometry::Geometry;
use super::unit::{Unit, UnitKind};

impl Unit {
    pub(crate) const GRID_SUM: u32 = 405;

    pub(crate) fn cells(self) -> CellSet {
        Geometry::standard().cells_of(self)
    }

    pub(crate) fn of(cell: Cell) -> [Unit; 3] {
        Geometry::standard().units_of(cell)
    }

    pub(crate) fn peers(cell: Cell) -> CellSet {
        Geometry::standard().peers(cell)
    }
}

impl UnitKind {
    pub(crate) fn unit_of(self, cell: Cell) -> Unit {
        Geometry::standard().unit_of(self, cell)
    }
}

impl Cell {
    pub(crate) fn box_index(self) -> usize {
        Geometry::standard().box_of(self).number()
    }
}
