//! What a sum rules out when its digits may repeat: those that are too large or too small.

use super::board::{Board, Contradiction, Spot};
use crate::puzzle::SumSet;

pub(super) struct BoundsRule {
    /// How many of its cells are added.
    added: usize,
    total: i32,
}

impl BoundsRule {
    pub(super) fn new(sum: &SumSet) -> BoundsRule {
        BoundsRule { added: sum.added().len(), total: sum.sum.into() }
    }

    /// The spots are those of the added cells, and then those of the subtracted ones.
    #[inline(always)]
    pub(super) fn apply(&self, board: &mut Board, spots: &[Spot]) -> Result<(), Contradiction> {
        let (added, subtracted) = spots.split_at(self.added);
        let (mut least, mut most) = (0, 0);
        for &spot in added {
            least += lowest(board[spot]);
            most += highest(board[spot]);
        }
        for &spot in subtracted {
            least -= highest(board[spot]);
            most -= lowest(board[spot]);
        }
        let (rise, fall) = (self.total - least, most - self.total);
        match rise.min(fall) {
            ..0 => return Err(Contradiction),
            // No cell's digits span more than this.
            8.. => return Ok(()),
            _ => {}
        }
        for &spot in added {
            board[spot] = trimmed(board[spot], rise, fall);
        }
        for &spot in subtracted {
            board[spot] = trimmed(board[spot], fall, rise);
        }
        Ok(())
    }
}

#[inline(always)]
fn lowest(digits: u16) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline(always)]
fn highest(digits: u16) -> i32 {
    (u16::BITS - digits.leading_zeros()) as i32
}

/// The digits at most `rise` above the lowest and at most `fall` below the highest.
#[inline(always)]
fn trimmed(digits: u16, rise: i32, fall: i32) -> u16 {
    let up_to = |digit: i32| (1 << digit.clamp(0, 9)) - 1;
    digits & up_to(lowest(digits) + rise) & !up_to(highest(digits) - fall - 1)
}
