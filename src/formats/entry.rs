//! A puzzle with whatever came with it: a title, an author, a player's progress.

use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet, Grid, PerCell, Puzzle};

/// One puzzle of the input. Its title and author are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) puzzle: Puzzle,
    /// The line on which it starts, counted from 1.
    pub(crate) line: usize,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) progress: Option<Box<Progress>>,
}

/// What a player has written on a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The player's digits, without the givens.
    pub(crate) entries: Grid,
    /// Empty where the format has none.
    pub(crate) notes: PerCell<DigitSet>,
}

impl Entry {
    #[inline]
    pub(crate) fn new(puzzle: Puzzle) -> Entry {
        Entry { puzzle, line: 1, title: None, author: None, progress: None }
    }

    /// The position as given: every digit, and the candidates that the notes rule out.
    /// A cell without notes rules out nothing.
    pub(crate) fn position(&self) -> (Grid, CandidateSet) {
        let digits = self.digits();
        let mut ruled_out = CandidateSet::EMPTY;
        for cell in !digits.filled() {
            let notes = self.notes(cell);
            if !notes.is_empty() {
                ruled_out
                    .add(CellSet::only(cell), self.puzzle.allowed_digits(&digits, cell) - notes);
            }
        }
        (digits, ruled_out)
    }

    /// The givens and the player's digits together.
    pub(super) fn digits(&self) -> Grid {
        let entry = |cell| self.progress.as_ref().and_then(|progress| progress.entries[cell]);
        Grid::from_fn(|cell| self.puzzle.given(cell).or_else(|| entry(cell)))
    }

    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        self.progress.as_ref().map_or(DigitSet::EMPTY, |progress| progress.notes[cell])
    }
}
