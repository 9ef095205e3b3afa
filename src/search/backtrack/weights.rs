//! Learning where to guess: in the cell with the most failures for each of its digits.

use super::board::{Board, Spot};
use super::constraints::{Constraints, Failure};

/// The blame that the cells of a failed cage or sum share. A failed guess gets 1.
const CONSTRAINT_BLAME: f32 = 5.0;
/// Each failure counts for so much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.001;
/// Weights are scaled down once a failure counts for this much, long before they overflow.
const HEAVIEST: f32 = 1e15;

pub(super) struct Weights {
    of_spot: [f32; Spot::COUNT],
    next_failure: f32,
}

impl Weights {
    /// Before any failure, cells in small cages and sums weigh most.
    pub(super) fn new(constraints: &Constraints) -> Weights {
        let mut weights = Weights { of_spot: [1.0; Spot::COUNT], next_failure: 1.0 };
        for spots in constraints.scopes() {
            weights.share(2.0 * CONSTRAINT_BLAME / spots.len() as f32, spots);
        }
        weights
    }

    /// The cell to guess in, unless each has only one digit.
    #[inline(always)]
    pub(super) fn choose(&self, board: &Board) -> Option<Spot> {
        const SHARES: [f32; 17] = {
            let mut shares = [0.0; 17];
            let mut digits = 2;
            while digits < shares.len() {
                shares[digits] = 1.0 / digits as f32;
                digits += 1;
            }
            shares
        };
        let (mut best, mut best_score) = (None, 0.0);
        for spot in Spot::ALL {
            let score = self.of_spot[spot.index()] * SHARES[board[spot].count_ones() as usize];
            if score > best_score {
                (best, best_score) = (Some(spot), score);
            }
        }
        best
    }

    /// Blames the cell of the last guess, and the cells where the board went wrong.
    pub(super) fn blame(&mut self, guessed: Spot, failure: &Failure, board: &Board) {
        self.share(1.0, &[guessed]);
        match failure {
            Failure::Constraint(spots) => self.share(CONSTRAINT_BLAME, spots),
            Failure::Units => {
                for spot in Spot::ALL.into_iter().filter(|&spot| board[spot] == 0) {
                    self.share(1.0, &[spot]);
                }
            }
        }
        fade(&mut self.of_spot, &mut self.next_failure);
    }

    fn share(&mut self, blame: f32, spots: &[Spot]) {
        for spot in spots {
            self.of_spot[spot.index()] += self.next_failure * blame / spots.len() as f32;
        }
    }
}

/// Makes the next failure count for more than those before it.
#[inline]
pub(super) fn fade(weights: &mut [f32], next_failure: &mut f32) {
    *next_failure *= GROWTH;
    if *next_failure > HEAVIEST {
        *next_failure /= HEAVIEST;
        // No weight may reach zero, or its cell would pass for solved.
        weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1.0 / HEAVIEST));
    }
}
