//! The state of a search: the digits that each cell may still hold, laid out for vectors.
//!
//! The board is nine *planes*, one for each position inside a box. A plane has a 16-bit *lane*
//! for each box, and the lane has a bit for each digit. So r5c7, which is at position 3 of its
//! box, in band 1 and stack 2, is lane 6 of plane 3:
//!
//! ```text
//!   the plane of each cell              the lane of each box
//!
//!   0 1 2 | 0 1 2 | 0 1 2                       stack 0   1   2
//!   3 4 5 | 3 4 5 | 3 4 5               band 0        0   1   2  (3)
//!   6 7 8 | 6 7 8 | 6 7 8               band 1        4   5   6  (7)
//!   ------+-------+------               band 2        8   9  10 (11)
//!   0 1 2 | 0 1 2 | 0 1 2                           (12  13  14  15)
//!   3 4 5 | 3 4 5 |[3]4 5
//!   ...                                 The lanes in brackets stay empty.
//! ```
//!
//! A plane fills a 256-bit register. Combining planes bit by bit applies a rule to every digit of
//! every box at once, and turning a plane's lanes lines each box up with the next one along.

use std::ops::{Index, IndexMut};

use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, PerCell, Solution};

pub(super) const LANES: usize = 16;

pub(super) const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// Each lane holds the bits of a [`DigitSet`].
pub(super) type Plane = [u16; LANES];

/// The lane of the box in this band and stack.
#[inline(always)]
pub(super) const fn lane(band: usize, stack: usize) -> usize {
    band * 4 + stack
}

/// Where a cell is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot(u8);

impl Spot {
    /// How many there are, the empty lanes included.
    pub(super) const COUNT: usize = 9 * LANES;

    /// Those of the 81 cells, in reading order.
    pub(super) const ALL: [Spot; 81] = {
        let mut spots = [Spot(0); 81];
        let mut index = 0;
        while index < 81 {
            let (row, column) = (index / 9, index % 9);
            let plane = row % 3 * 3 + column % 3;
            spots[index] = Spot((plane * LANES + lane(row / 3, column / 3)) as u8);
            index += 1;
        }
        spots
    };

    #[inline(always)]
    pub(super) const fn of(cell: Cell) -> Spot {
        Spot::ALL[cell.index()]
    }

    pub(super) fn all_of(cells: CellSet) -> impl Iterator<Item = Spot> {
        cells.iter().map(Spot::of)
    }

    /// Its place when the planes are laid end to end.
    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The board has no solution.
pub(super) struct Contradiction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Board(pub(super) [Plane; 9]);

impl Board {
    /// Every digit in every cell.
    pub(super) const OPEN: Board = {
        const ALL: u16 = ALL_DIGITS;
        Board([[ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, 0, 0, 0, 0]; 9])
    };

    #[inline(always)]
    pub(super) fn new(givens: &Grid) -> Board {
        // A table, since a branch on each cell would be mispredicted.
        const BITS: [u16; 16] = [511, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut board = Board::OPEN;
        for index in 0..81 {
            let cell = Cell::from_index(index);
            board[Spot::of(cell)] = BITS[usize::from(givens[cell].map_or(0, Digit::get) % 16)];
        }
        board
    }

    /// The digits of a board that has one in each cell.
    #[inline(always)]
    pub(super) fn solution(&self) -> Solution {
        let mut digits = PerCell([Digit::from_index(0); 81]);
        for index in 0..81 {
            let cell = Cell::from_index(index);
            digits[cell] = Digit::from_index(self[Spot::of(cell)].trailing_zeros() as usize);
        }
        Solution::standard(digits)
    }
}

impl Index<Spot> for Board {
    type Output = u16;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &u16 {
        &self.0.as_flattened()[spot.index()]
    }
}

impl IndexMut<Spot> for Board {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut u16 {
        &mut self.0.as_flattened_mut()[spot.index()]
    }
}
