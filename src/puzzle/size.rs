//! How many rows a grid has.

use std::fmt;

use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

/// From 4x4 to 9x9, as it displays. A small grid sits in the top left of the 9x9 numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Size(u8);

impl Size {
    pub(crate) const STANDARD: Size = Size(9);

    pub(crate) const fn new(side: usize) -> Option<Size> {
        if 4 <= side && side <= 9 { Some(Size(side as u8)) } else { None }
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Size> {
        (4..=9).map(Size)
    }

    #[inline]
    pub(crate) const fn side(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        // Every ninth bit.
        const FIRST_COLUMN: u128 = CellSet::ALL.bits() / 0x1ff;
        let columns = FIRST_COLUMN * ((1 << self.0) - 1);
        CellSet::from_bits(columns & ((1 << (9 * self.0)) - 1))
    }

    #[inline]
    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    pub(crate) const fn highest(self) -> Digit {
        Digit::from_index(self.side() - 1)
    }

    /// The height and width of its usual boxes. A 5x5 and a 7x7 have none.
    pub(crate) const fn box_shape(self) -> Option<[usize; 2]> {
        match self.0 {
            9 => Some([3, 3]),
            4 | 6 | 8 => Some([2, self.side() / 2]),
            _ => None,
        }
    }

    /// Its usual boxes, in reading order.
    pub(crate) fn boxes(self) -> Option<Vec<CellSet>> {
        let [height, width] = self.box_shape()?;
        let mut boxes = vec![CellSet::EMPTY; self.side()];
        for cell in self.cells() {
            boxes[cell.row() / height * height + cell.column() / width].insert(cell);
        }
        Some(boxes)
    }

    /// The cell so many rows down and columns right, if it is on this grid.
    pub(crate) fn offset(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        cell.offset(down, right).filter(|&cell| self.cells().contains(cell))
    }

    /// The cells from `start` to the edge, in steps of so many rows and columns.
    pub(crate) fn ray(self, start: Cell, down: isize, right: isize) -> Vec<Cell> {
        let cells = std::iter::successors(Some(start), |&cell| self.offset(cell, down, right));
        cells.take(self.side()).collect()
    }

    /// Each cell with the one that each of these steps leads to.
    pub(crate) fn pairs(self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for cell in self.cells() {
            let others = steps.iter().filter_map(|&(down, right)| self.offset(cell, down, right));
            pairs.extend(others.map(|other| [cell, other]));
        }
        pairs
    }

    /// Each two cells that share a side, in reading order.
    pub(crate) fn walls(self) -> Vec<[Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::cells;

    #[test]
    fn a_six_by_six_has_boxes_two_high_and_three_wide() {
        let size = Size::new(6).unwrap();
        assert_eq!(size.boxes().unwrap()[3], cells("r3c4 r3c5 r3c6 r4c4 r4c5 r4c6"));
        assert_eq!((size.cells().len(), size.digits().sum(), size.walls().len()), (36, 21, 60));
        assert_eq!(Size::STANDARD.cells(), CellSet::ALL);
    }
}
