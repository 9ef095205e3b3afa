//! The shape of a grid: its cells, its digits, its units, and which cells see each other.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use super::cell::{Cell, CellSet, PerCell};
use super::digit::{Digit, DigitSet};
use super::region::Regions;
use super::unit::{Unit, UnitKind};

/// A square of rows and columns, cut into boxes. A grid of fewer than nine rows sits in the top
/// left of the 9x9 numbering.
pub(crate) struct Geometry {
    cells: CellSet,
    digits: DigitSet,
    units: Vec<Unit>,
    /// By [`Unit::index`]. A unit that the grid lacks has no cells.
    unit_cells: [CellSet; Unit::MOST],
    box_of: PerCell<Unit>,
    peers: PerCell<CellSet>,
    regions: Regions,
    is_standard: bool,
}

/// Nine boxes of three by three.
fn standard_boxes() -> [CellSet; 9] {
    let number = |cell: Cell| cell.row() / 3 * 3 + cell.column() / 3;
    std::array::from_fn(|own| Cell::all().filter(|&cell| number(cell) == own).collect())
}

impl Geometry {
    /// The grid of a classic or a killer.
    #[inline]
    pub(crate) fn standard() -> &'static Geometry {
        static STANDARD: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(&standard_boxes()));
        &STANDARD
    }

    /// The grid of these boxes, which must tile a square and each have as many cells as its side.
    pub(super) fn new(boxes: &[CellSet]) -> Geometry {
        let cells: CellSet = boxes.iter().copied().collect();
        let digits: DigitSet = Digit::all().take(boxes.len()).collect();
        let of_kind = |kind| (0..boxes.len()).map(move |number| Unit::new(kind, number));
        let units: Vec<Unit> = UnitKind::ALL.into_iter().flat_map(of_kind).collect();
        let mut unit_cells = [CellSet::EMPTY; Unit::MOST];
        let mut box_of = PerCell([Unit::new(UnitKind::Box, 0); 81]);
        for (unit, &members) in of_kind(UnitKind::Box).zip(boxes) {
            for cell in members {
                box_of[cell] = unit;
                for unit in [Unit::row_of(cell), Unit::column_of(cell), unit] {
                    unit_cells[unit.index()].insert(cell);
                }
            }
        }
        let peers = PerCell::from_fn(|cell| {
            let own = unit_cells.into_iter().filter(|unit| unit.contains(cell));
            own.collect::<CellSet>().without(cell)
        });
        let regions = Regions::new(digits, |unit| unit_cells[unit.index()]);
        let is_standard = boxes == standard_boxes();
        Geometry { cells, digits, units, unit_cells, box_of, peers, regions, is_standard }
    }

    /// Whether it is the 9x9 with square boxes, which the fastest code is laid out for.
    #[inline]
    pub(crate) const fn is_standard(&self) -> bool {
        self.is_standard
    }

    #[inline]
    pub(crate) const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that each unit holds once.
    #[inline]
    pub(crate) const fn digits(&self) -> DigitSet {
        self.digits
    }

    /// What the digits of a unit add up to: the 45 of the 45-rule.
    pub(crate) const fn unit_total(&self) -> u8 {
        self.digits.sum()
    }

    /// What the digits of the whole grid add up to.
    pub(crate) const fn total(&self) -> u32 {
        self.digits.len() as u32 * self.unit_total() as u32
    }

    /// The rows, then the columns, then the boxes.
    #[inline]
    pub(crate) fn units(&self) -> impl DoubleEndedIterator<Item = Unit> + Clone {
        self.units.iter().copied()
    }

    pub(crate) fn units_of_kind(&self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
        self.units().filter(move |unit| unit.kind() == kind)
    }

    #[inline]
    pub(crate) const fn cells_of(&self, unit: Unit) -> CellSet {
        self.unit_cells[unit.index()]
    }

    /// The cells of any of these units.
    #[inline]
    pub(crate) fn cells_of_all(&self, units: impl IntoIterator<Item = Unit>) -> CellSet {
        units.into_iter().map(|unit| self.cells_of(unit)).collect()
    }

    #[inline]
    pub(crate) fn box_of(&self, cell: Cell) -> Unit {
        self.box_of[cell]
    }

    /// The unit of this kind that holds the cell.
    #[inline]
    pub(crate) fn unit_of(&self, kind: UnitKind, cell: Cell) -> Unit {
        match kind {
            UnitKind::Row => Unit::row_of(cell),
            UnitKind::Column => Unit::column_of(cell),
            UnitKind::Box => self.box_of(cell),
        }
    }

    /// The cell's row, column and box.
    #[inline]
    pub(crate) fn units_of(&self, cell: Cell) -> [Unit; 3] {
        [Unit::row_of(cell), Unit::column_of(cell), self.box_of(cell)]
    }

    /// The units that hold all of these cells.
    #[inline]
    pub(crate) fn units_holding(&self, cells: CellSet) -> impl Iterator<Item = Unit> {
        let of_first = cells.first().into_iter().flat_map(|cell| self.units_of(cell));
        of_first.filter(move |&unit| cells.is_subset(self.cells_of(unit)))
    }

    /// The other cells that share a unit with the cell.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    #[inline]
    pub(crate) const fn regions(&self) -> &Regions {
        &self.regions
    }
}

// Everything else follows from the units.
impl PartialEq for Geometry {
    fn eq(&self, other: &Geometry) -> bool {
        std::ptr::eq(self, other) || self.unit_cells == other.unit_cells
    }
}

impl Eq for Geometry {}

impl Hash for Geometry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = if self.is_standard { "" } else { " with boxes of its own" };
        write!(f, "{size}x{size}{shape}", size = self.digits.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells, digits, geometry};

    #[test]
    fn every_cell_of_the_standard_grid_has_twenty_peers() {
        let standard = Geometry::standard();
        assert!(Cell::all().all(|cell| standard.peers(cell).len() == 20));
        assert!(standard.units().all(|unit| standard.cells_of(unit).len() == 9));
        assert_eq!((standard.units().count(), standard.total()), (27, 405));
    }

    #[test]
    fn cells_can_share_a_line_and_a_box() {
        let shared = Geometry::standard().units_holding(cells("r4c7 r4c9"));
        assert_eq!(shared.map(|unit| unit.to_string()).collect::<Vec<_>>(), ["row 4", "box 6"]);
    }

    #[test]
    fn a_small_jigsaw_has_its_own_cells_digits_and_peers() {
        let jigsaw = geometry("aaab acbb ccdb cddd");
        assert!(!jigsaw.is_standard() && jigsaw != Geometry::standard());
        assert_eq!((jigsaw.cells().len(), jigsaw.digits()), (16, digits("1234")));
        assert_eq!((jigsaw.units().count(), jigsaw.unit_total(), jigsaw.total()), (12, 10, 40));
        assert_eq!(jigsaw.peers(cell("r2c2")), cells("r1c2 r2c1 r2c3 r2c4 r3c1 r3c2 r4c1 r4c2"));
        assert_eq!(jigsaw.peers(cell("r5c1")), CellSet::EMPTY);
    }
}
