//! What a sum rules out when its digits may repeat: those that are too large or too small.

use super::board::{Board, Contradiction, Slot};
use crate::puzzle::SumSet;

pub(super) struct BoundsRule {
    added: Vec<Slot>,
    subtracted: Vec<Slot>,
    total: i32,
}

impl BoundsRule {
    pub(super) fn new(sum: &SumSet) -> BoundsRule {
        BoundsRule {
            added: Slot::all_of(sum.added()).collect(),
            subtracted: Slot::all_of(sum.subtracted).collect(),
            total: sum.sum.into(),
        }
    }

    #[inline(always)]
    pub(super) fn apply(&self, board: &mut Board) -> Result<(), Contradiction> {
        let (mut least, mut most) = (0, 0);
        for &slot in &self.added {
            least += lowest(board[slot]);
            most += highest(board[slot]);
        }
        for &slot in &self.subtracted {
            least -= highest(board[slot]);
            most -= lowest(board[slot]);
        }
        let (rise, fall) = (self.total - least, most - self.total);
        match rise.min(fall) {
            ..0 => return Err(Contradiction),
            // No cell's digits span more than this.
            8.. => return Ok(()),
            _ => {}
        }
        for &slot in &self.added {
            board[slot] = trimmed(board[slot], rise, fall);
        }
        for &slot in &self.subtracted {
            board[slot] = trimmed(board[slot], fall, rise);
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
