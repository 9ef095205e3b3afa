//! The shape of a grid: its cells, its digits, its units, and which cells see each other.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::cell::{Cell, CellSet, PerCell};
use super::digit::{Digit, DigitSet};
use super::drawn::Drawn;
use super::region::Regions;
use super::size::Size;
use super::unit::{Unit, UnitKind};

/// A square of rows and columns, cut into boxes. A grid of fewer than nine rows sits in the top
/// left of the 9x9 numbering.
pub(crate) struct Geometry {
    size: Size,
    cells: CellSet,
    digits: DigitSet,
    units: Vec<Unit>,
    /// By [`Unit::index`]. A unit that the grid lacks has no cells.
    unit_cells: [CellSet; Unit::MOST],
    box_of: PerCell<Unit>,
    peers: PerCell<CellSet>,
    regions: Arc<Regions>,
    has_square_boxes: bool,
}

impl Geometry {
    /// The grid of a classic or a killer.
    #[inline]
    pub(crate) fn standard() -> &'static Geometry {
        static STANDARD: LazyLock<Geometry> =
            LazyLock::new(|| Geometry::new(&Size::STANDARD.boxes().unwrap_or_default()));
        &STANDARD
    }

    /// The grid of these boxes, which must tile a square and each have as many cells as its side.
    pub(super) fn new(boxes: &[CellSet]) -> Geometry {
        let size = Size::new(boxes.len()).unwrap_or(Size::STANDARD);
        let (cells, digits) = (size.cells(), size.digits());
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
        let mut peers = PerCell([CellSet::EMPTY; 81]);
        for cell in cells {
            let own = [Unit::row_of(cell), Unit::column_of(cell), box_of[cell]];
            peers[cell] = own.iter().map(|unit| unit_cells[unit.index()].without(cell)).collect();
        }
        // They take long to work out, and a generator makes many geometries with the usual boxes.
        static USUAL: [OnceLock<Arc<Regions>>; 10] = [const { OnceLock::new() }; 10];
        let regions = || Arc::new(Regions::new(digits, |unit| unit_cells[unit.index()]));
        let is_usual = size.boxes().is_some_and(|usual| usual == boxes);
        let regions =
            if is_usual { USUAL[size.side()].get_or_init(regions).clone() } else { regions() };
        let has_square_boxes = is_usual && size == Size::STANDARD;
        Geometry {
            size,
            cells,
            digits,
            units,
            unit_cells,
            box_of,
            peers,
            regions,
            has_square_boxes,
        }
    }

    /// The grid of a puzzle whose rules we do not know. Its units are those that are certain, and
    /// it has no regions, since nothing says what they add up to.
    pub(super) fn of_drawn(size: Size, drawn: &Drawn) -> Geometry {
        let mut unit_cells = [CellSet::EMPTY; Unit::MOST];
        for cell in size.cells() {
            unit_cells[Unit::row_of(cell).index()].insert(cell);
            unit_cells[Unit::column_of(cell).index()].insert(cell);
        }
        let lines = |kind| (0..size.side()).map(move |number| Unit::new(kind, number));
        let lines = lines(UnitKind::Row).chain(lines(UnitKind::Column));
        let mut units: Vec<Unit> = lines.filter(|_| drawn.has_lines).collect();
        let mut box_of = PerCell::from_fn(Unit::row_of);
        for (number, &cells) in drawn.boxes.iter().enumerate() {
            let unit = Unit::new(UnitKind::Box, number);
            cells.iter().for_each(|cell| box_of[cell] = unit);
            unit_cells[unit.index()] = cells;
            units.push(unit);
        }
        let peers = PerCell::from_fn(|cell| {
            let groups = units.iter().map(|unit| unit_cells[unit.index()]);
            groups.filter(|group| group.contains(cell)).map(|group| group.without(cell)).collect()
        });
        Geometry {
            size,
            cells: size.cells(),
            digits: drawn.digits,
            units,
            unit_cells,
            box_of,
            peers,
            regions: Arc::default(),
            has_square_boxes: Some(&drawn.boxes) == Size::STANDARD.boxes().as_ref(),
        }
    }

    /// Makes these cells see each other. If they hold every digit, and there is a kind and a
    /// number for them, they are a unit too.
    pub(super) fn add_group(&mut self, cells: CellSet, kind: Option<UnitKind>) {
        cells.iter().for_each(|cell| self.peers[cell] |= cells.without(cell));
        let Some(kind) = kind.filter(|_| cells.len() == self.size.side()) else { return };
        let number = match kind {
            UnitKind::Diagonal => usize::from(!cells.contains(Cell::FIRST)),
            _ => self.units_of_kind(kind).count(),
        };
        if number < 9 && !self.unit_cells.contains(&cells) {
            self.units.push(Unit::new(kind, number));
            self.unit_cells[Unit::new(kind, number).index()] = cells;
        }
    }

    /// Whether it is a 9x9 with square boxes, which the fastest code is laid out for. It may have
    /// further units and peers.
    #[inline]
    pub(crate) const fn has_square_boxes(&self) -> bool {
        self.has_square_boxes
    }

    #[inline]
    pub(crate) const fn size(&self) -> Size {
        self.size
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

    pub(crate) const fn highest(&self) -> Digit {
        Digit::from_index(self.digits.bounds()[1] as usize - 1)
    }

    /// What the digits of a unit add up to: the 45 of the 45-rule.
    pub(crate) const fn unit_total(&self) -> u8 {
        self.digits.sum()
    }

    /// What the digits of the whole grid add up to.
    pub(crate) const fn total(&self) -> u32 {
        self.digits.len() as u32 * self.unit_total() as u32
    }

    /// The units that rules add to the rows, columns and boxes.
    #[inline]
    pub(crate) fn added_units(&self) -> &[Unit] {
        self.units.get(UnitKind::ALL.len() * self.size.side()..).unwrap_or_default()
    }

    /// The rows, then the columns, then the boxes, then any that rules add.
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

    /// In a puzzle that is played as drawn, a cell in no box has its row for one.
    #[inline]
    pub(crate) fn box_of(&self, cell: Cell) -> Unit {
        self.box_of[cell]
    }

    /// The unit of this kind, which must be one of [`UnitKind::ALL`], that holds the cell.
    #[inline]
    pub(crate) fn unit_of(&self, kind: UnitKind, cell: Cell) -> Unit {
        match kind {
            UnitKind::Row => Unit::row_of(cell),
            UnitKind::Column => Unit::column_of(cell),
            _ => {
                debug_assert_eq!(kind, UnitKind::Box);
                self.box_of(cell)
            }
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
        let added = self.added_units().iter().copied().filter(move |_| !cells.is_empty());
        of_first.chain(added).filter(move |&unit| cells.is_subset(self.cells_of(unit)))
    }

    /// The other cells that share a unit with the cell, or that a rule keeps from its digit.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    #[inline]
    pub(crate) fn regions(&self) -> &Regions {
        &self.regions
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = if self.has_square_boxes { "" } else { " with boxes of its own" };
        write!(f, "{size}x{size}{shape}", size = self.digits.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells, digits, puzzle};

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
        let puzzle = puzzle("", &[]).on("aaab acbb ccdb cddd");
        let jigsaw = puzzle.geometry();
        assert!(!jigsaw.has_square_boxes());
        assert_eq!((jigsaw.cells().len(), jigsaw.digits()), (16, digits("1234")));
        assert_eq!((jigsaw.units().count(), jigsaw.unit_total(), jigsaw.total()), (12, 10, 40));
        assert_eq!(jigsaw.peers(cell("r2c2")), cells("r1c2 r2c1 r2c3 r2c4 r3c1 r3c2 r4c1 r4c2"));
        assert_eq!(jigsaw.peers(cell("r5c1")), CellSet::EMPTY);
    }
}
