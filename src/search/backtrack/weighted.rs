//! The search for killers, and for the rare classics that the quicker search gets stuck on.
//!
//! It guesses where it has failed most. Its first guesses come before it has learnt anything and
//! yet shape the whole tree, so while it is getting nowhere it starts again, ever less often.

use super::board::{Board, Spot};
use super::constraints::Constraints;
use super::findings::Findings;
use super::lanes::{Lanes, Task, Vector};
use super::restarts::Restarts;
use super::weights::Weights;
use crate::puzzle::Puzzle;

pub(super) struct WeightedSearch<'a, 'b> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) start: &'a Board,
    pub(super) findings: &'a mut Findings<'b>,
}

/// A part of the tree that is still to be searched.
struct Branch {
    parent: Board,
    /// The branch narrows this cell of its parent to these digits.
    spot: Spot,
    digits: u16,
    /// Its part of the whole tree, if the digits of each guess had equal parts.
    size: f64,
}

impl Task for WeightedSearch<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, Widest: Lanes>(self) {
        let constraints = Constraints::new(self.puzzle);
        let mut weights = Weights::new(&constraints);
        let spot = Spot::default();
        let whole_tree = |root: Board| Branch { parent: root, spot, digits: root[spot], size: 1.0 };
        let (mut branches, mut restarts) = (vec![whole_tree(*self.start)], Restarts::new());
        // The start, once it is settled. That is done in the loop, since `settle` is very large and
        // each call of it is compiled anew for every set of instructions.
        let mut root = None;
        while let Some(Branch { parent, spot, digits, size }) = branches.pop() {
            let mut board = parent;
            board[spot] = digits;
            let outcome = constraints.settle::<V>(&mut board, root.is_some().then_some(&parent));
            let root = root.get_or_insert(board);
            if let Err(failure) = outcome {
                weights.blame(spot, &failure, &board);
                if restarts.is_due_after_failure(size) {
                    branches = vec![whole_tree(*root)];
                }
            } else if let Some(spot) = weights.choose(&board) {
                if self.findings.guess().is_break() {
                    return;
                }
                let others = board[spot] & (board[spot] - 1);
                let part = size / f64::from(board[spot].count_ones());
                branches.push(Branch { parent: board, spot, digits: others, size: size - part });
                branches.push(Branch {
                    parent: board,
                    spot,
                    digits: board[spot] ^ others,
                    size: part,
                });
            } else if self.findings.solved(board.solution()).is_break() {
                return;
            }
        }
    }
}
