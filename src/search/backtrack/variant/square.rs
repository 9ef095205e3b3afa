//! The rows, columns and square boxes of a 9x9, handed to the classic search's vector code.

use super::state::State;
use crate::puzzle::{Cell, CellSet, DigitSet, Options};
use crate::search::backtrack::board::{Board, Spot};
use crate::search::backtrack::lanes::{Lanes, Task, Vector};
use crate::search::backtrack::rules;

/// By plane and lane.
static CELLS: [[Cell; 16]; 9] = {
    let (mut cells, mut index) = ([[Cell::FIRST; 16]; 9], 0);
    while index < 81 {
        let spot = Spot::ALL[index].index();
        cells[spot / 16][spot % 16] = Cell::from_index(index);
        index += 1;
    }
    cells
};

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
            let mut empty = CellSet::EMPTY;
            for (plane, cells) in CELLS.iter().enumerate() {
                let [all, left] = [&Board::OPEN, board].map(|board| &board.0[plane]);
                let lanes =
                    V::from_plane(all).occupied_lanes() ^ V::from_plane(left).occupied_lanes();
                empty |= each(lanes).map(|lane| cells[lane]).collect();
            }
            return Err(empty);
        }
        for (plane, cells) in CELLS.iter().enumerate() {
            let differences = V::from_plane(&before.0[plane]) ^ V::from_plane(&board.0[plane]);
            for lane in each(differences.occupied_lanes()) {
                let cell = cells[lane];
                state.options[cell] = DigitSet::from_bits(board.0[plane][lane]);
                state.changed.insert(cell);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn each(mut lanes: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
