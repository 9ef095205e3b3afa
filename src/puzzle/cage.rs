//! A killer cage, and what can be wrong with one.

use std::fmt;

use super::cell::{Cell, CellSet};
use super::combinations::{combinations, sum_range};
use super::digit::DigitSet;
use crate::words::counted;

/// One to nine cells in which no digit repeats, and which may have to reach a sum.
///
/// It displays as a player finds it on the board: `the 17 cage at r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    cells: CellSet,
    anchor: Cell,
    sum: Option<u8>,
}

/// Why cells and a sum are not a cage, or cages not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CageError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("a cage has no cells")]
    Empty,
    #[error("the cage at {anchor} has {size} cells, but without a repeat it can have at most 9")]
    TooLarge { anchor: Cell, size: usize },
    #[error(
        "the cage at {anchor} cannot add up to {sum}: with {} its sum is {}",
        counted(*.size, "cell"),
        reachable_sums(*.size)
    )]
    UnreachableSum { anchor: Cell, size: usize, sum: u32 },
    #[error("{0} is in two cages, and overlapping cages are not supported")]
    Overlap(Cell),
}

fn reachable_sums(size: usize) -> String {
    match sum_range(size).into_inner() {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("from {least} to {most}"),
    }
}

impl CageError {
    pub(super) fn overlap(cell: Cell) -> CageError {
        CageError(Fault::Overlap(cell))
    }
}

impl Cage {
    /// A cage of these cells, which need not touch.
    ///
    /// # Errors
    /// If there are no cells or more than nine, or so many different digits cannot reach the sum.
    pub fn new(cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> Result<Cage, CageError> {
        let cells: CellSet = cells.into_iter().collect();
        let anchor = cells.first().ok_or(CageError(Fault::Empty))?;
        let size = cells.len();
        if size > 9 {
            return Err(CageError(Fault::TooLarge { anchor, size }));
        }
        let reachable = |sum| {
            let reached = u8::try_from(sum).ok().filter(|sum| sum_range(size).contains(sum));
            reached.ok_or(CageError(Fault::UnreachableSum { anchor, size, sum }))
        };
        Ok(Cage { cells, anchor, sum: sum.map(reachable).transpose()? })
    }

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// What its digits must add up to, if it says.
    #[inline]
    pub const fn sum(&self) -> Option<u8> {
        self.sum
    }

    #[inline]
    pub(crate) const fn cells(&self) -> CellSet {
        self.cells
    }

    pub(crate) fn can_be_filled_from(&self, digits: DigitSet) -> bool {
        let size = self.cells.len();
        let is_reached = |sum| combinations(size, sum).iter().any(|set| set.is_subset(digits));
        size <= digits.len() && self.sum.is_none_or(is_reached)
    }

    /// Its first cell in reading order, where the sum is written. No two cages of a puzzle share it.
    #[inline]
    pub(crate) const fn anchor(&self) -> Cell {
        self.anchor
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sum {
            Some(sum) => write!(f, "the {sum} cage at {}", self.anchor),
            None => write!(f, "the cage at {}", self.anchor),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::cells;

    #[test]
    fn an_unreachable_sum_is_refused_with_the_reachable_ones() {
        let refusal = |sum| Cage::new(cells("r1c2 r1c3"), Some(sum)).unwrap_err().to_string();
        assert_eq!(
            refusal(18),
            "the cage at r1c2 cannot add up to 18: with 2 cells its sum is from 3 to 17"
        );
        assert!(refusal(256 + 10).contains("266"));
    }

    #[test]
    fn a_cage_has_one_to_nine_cells() {
        assert!(Cage::new([], None).is_err());
        assert!(Cage::new(Cell::all().take(9), Some(45)).is_ok());
        assert!(Cage::new(Cell::all().take(10), None).is_err());
    }
}
