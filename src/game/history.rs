//! The board and the moves that led to it: undo, redo and bookmarks.

use std::sync::Arc;

use super::board::{Board, Square};
use super::edit::{Edit, Move};
use crate::puzzle::{Cell, CellSet};

/// The squares that a move changed, as they were before it. They are shared, so that a long game
/// is cheap to clone for a worker.
type Overwritten = Arc<[(Cell, Square)]>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    board: Board,
    /// The moves made, followed by those that were undone and can be redone.
    moves: Vec<Move>,
    /// One for each move made.
    overwritten: Vec<Overwritten>,
    /// Each is a count of moves, in ascending order.
    bookmarks: Vec<usize>,
}

impl History {
    /// Makes the first `made` of the moves.
    pub(super) fn replay(moves: Vec<Move>, made: usize, bookmarks: Vec<usize>) -> History {
        let mut history = History { moves, bookmarks, ..History::default() };
        for _ in 0..made {
            history.redo();
        }
        history
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn made(&self) -> usize {
        self.overwritten.len()
    }

    pub(super) fn bookmarks(&self) -> &[usize] {
        &self.bookmarks
    }

    /// The moves that made this board, last first, without those that a rewind has skipped.
    pub(super) fn line(&self) -> impl Iterator<Item = &Move> {
        let mut left = self.made();
        std::iter::from_fn(move || {
            let last = &self.moves[left.checked_sub(1)?];
            let rewound = last.edits().iter().rev().find_map(|edit| match edit {
                Edit::Rewind(moves) => Some(*moves),
                _ => None,
            });
            left = rewound.unwrap_or(left - 1);
            Some(last)
        })
    }

    /// Makes the move. One that changes nothing is not recorded, and so keeps the redo list.
    pub(super) fn make(&mut self, next: Move) -> bool {
        let overwritten = self.apply(&next);
        if overwritten.is_empty() {
            return false;
        }
        let made = self.made();
        self.moves.truncate(made);
        self.bookmarks.retain(|&bookmark| bookmark <= made);
        self.moves.push(next);
        self.overwritten.push(overwritten);
        true
    }

    /// Takes back the last move, and returns the cells that changed.
    pub(super) fn undo(&mut self) -> Option<CellSet> {
        let overwritten = self.overwritten.pop()?;
        self.board.restore(&overwritten);
        Some(cells_of(&overwritten))
    }

    /// Makes the last undone move again, and returns the cells that changed.
    pub(super) fn redo(&mut self) -> Option<CellSet> {
        let next = self.moves.get(self.made())?.clone();
        let overwritten = self.apply(&next);
        let cells = cells_of(&overwritten);
        self.overwritten.push(overwritten);
        Some(cells)
    }

    /// Bookmarks the position, or removes its bookmark. Returns whether it now has one.
    pub(super) fn toggle_bookmark(&mut self) -> bool {
        // Returning to a bookmark is a move, so the same board can stand at a later count.
        let standing_on = self.last_bookmark().filter(|&at| self.board_after(at) == self.board);
        let made = self.made();
        match standing_on {
            Some(at) => self.bookmarks.retain(|&bookmark| bookmark != at),
            None => self.bookmarks.insert(self.bookmarks.partition_point(|&at| at < made), made),
        }
        standing_on.is_none()
    }

    fn last_bookmark(&self) -> Option<usize> {
        self.bookmarks.iter().copied().rfind(|&at| at <= self.made())
    }

    /// Returns to the latest bookmark whose board differs from this one, as a move. The later
    /// bookmarks go, since they are on the line that is being left.
    pub(super) fn return_to_bookmark(&mut self) -> bool {
        let behind = |&at: &usize| at < self.made() && self.board_after(at) != self.board;
        let Some(at) = self.bookmarks.iter().copied().rfind(behind) else { return false };
        self.bookmarks.retain(|&bookmark| bookmark <= at);
        self.make(Move::from_iter([Edit::Rewind(at)]))
    }

    /// The count of moves after which the board last passed the test; 0 if it never did.
    pub(super) fn last_time(&self, test: impl Fn(&Board) -> bool) -> usize {
        let mut board = self.board.clone();
        let mut made = self.made();
        while made > 0 && !test(&board) {
            made -= 1;
            board.restore(&self.overwritten[made]);
        }
        made
    }

    fn board_after(&self, moves: usize) -> Board {
        if moves == 0 {
            return Board::default();
        }
        let mut board = self.board.clone();
        self.overwritten.iter().skip(moves).rev().for_each(|squares| board.restore(squares));
        board
    }

    fn apply(&mut self, next: &Move) -> Overwritten {
        let touched: CellSet = next.edits().iter().map(|edit| edit.cells()).collect();
        let mut before: Vec<_> = touched.iter().map(|c| (c, self.board[c].clone())).collect();
        for &edit in next.edits() {
            match edit {
                Edit::Rewind(moves) => {
                    self.board.restore(&before);
                    self.board = self.board_after(moves);
                }
                _ => self.board.apply(edit),
            }
        }
        before.retain(|(cell, square)| self.board[*cell] != *square);
        before.into()
    }
}

fn cells_of(overwritten: &Overwritten) -> CellSet {
    overwritten.iter().map(|&(cell, _)| cell).collect()
}
