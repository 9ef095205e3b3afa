//! The rows, columns and square boxes of a 9x9, handed to the classic search's vector code.

use super::state::State;
use crate::puzzle::{Cell, CellSet, DigitSet, Options};
use crate::search::backtrack::board::{Board, Spot};
use crate::search::backtrack::lanes::{Lanes, Task, Vector};
use crate::search::backtrack::rules;

pub(super) fn laid_out(options: &Options) -> Board {
    let mut board = Board::OPEN;
    for index in 0..81 {
        board[Spot::ALL[index]] = options.0[index].bits();
    }
    board
}

pub(super) struct SettleSquare<'a, 'b> {
    pub(super) state: &'a mut State<'b>,
    pub(super) board: &'a mut Board,
    /// Where the board is behind the state.
    pub(super) changed: CellSet,
}

impl Task for SettleSquare<'_, '_> {
    /// On failure, the cells that have no digit left.
    type Output = Result<(), CellSet>;

    #[inline(always)]
    fn run<V: Vector, Widest: Lanes>(self) -> Result<(), CellSet> {
        let SettleSquare { state, board, changed } = self;
        for cell in changed {
            board[Spot::of(cell)] = state.options[cell].bits();
        }
        let before = *board;
        if rules::settle::<V>(std::slice::from_mut(board)) == 0 {
            return Err(Cell::all().filter(|&cell| board[Spot::of(cell)] == 0).collect());
        }
        for plane in 0..9 {
            let differences = V::from_plane(&before.0[plane]) ^ V::from_plane(&board.0[plane]);
            let mut lanes = differences.occupied_lanes();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let cell =
                    Cell::from_index((lane / 4 * 3 + plane / 3) * 9 + lane % 4 * 3 + plane % 3);
                state.options[cell] = DigitSet::from_bits(board.0[plane][lane]);
                state.changed |= CellSet::only(cell);
            }
        }
        Ok(())
    }
}
