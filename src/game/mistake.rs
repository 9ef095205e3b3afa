//! What the player has got wrong, judged against the solution.

use super::bag::Bag;
use super::board::Board;
use super::cage_tools::Sum;
use super::edit::Edit;
use super::state::Game;
use crate::order::Order;
use crate::puzzle::{Candidate, Cell, CellSet, Conflict, DigitSet};

/// Something on the board that stands between the player and the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    WrongDigit(Candidate),
    /// The cell's true digit was removed from its notes.
    RuledOut(Candidate),
    /// The true combination was struck out.
    Struck(Sum, Bag),
}

impl Mistake {
    pub(crate) fn cells(self) -> CellSet {
        match self {
            Mistake::WrongDigit(candidate) | Mistake::RuledOut(candidate) => {
                CellSet::only(candidate.cell)
            }
            Mistake::Struck(sum, _) => sum.cells(),
        }
    }
}

/// The answer to "am I still all right?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// A rule is broken, for anyone to see.
    Broken(Conflict),
    /// No rule is broken yet, but so many digits are wrong.
    Unsolvable(usize),
    /// The digits are right, but the marks rule out something true.
    MarksMislead,
    Solvable,
}

impl Game {
    pub(crate) fn check(&self) -> Verdict {
        if let Some(conflict) = self.conflicts().into_iter().next() {
            return Verdict::Broken(conflict);
        }
        match self.wrong_cells().len() {
            0 if self.mistakes().is_empty() => Verdict::Solvable,
            0 => Verdict::MarksMislead,
            wrong => Verdict::Unsolvable(wrong),
        }
    }

    /// The cells whose entry is not the solution's.
    pub(crate) fn wrong_cells(&self) -> CellSet {
        self.wrong_digits(self.board()).map(|wrong| wrong.cell).collect()
    }

    /// Every mistake, with the one that the others most likely follow from first.
    pub(crate) fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = self.mistakes_on(self.board()).collect();
        mistakes.order_by_key(|&mistake| {
            let made_after = self.history.last_time(|board| !shows(board, mistake));
            (!matches!(mistake, Mistake::WrongDigit(_)), made_after)
        });
        mistakes
    }

    /// How many moves ago the board was last free of mistakes.
    pub(crate) fn moves_since_correct(&self) -> usize {
        self.moves_made() - self.last_correct()
    }

    /// Returns to the last position without a mistake, as a move that can be undone.
    pub(crate) fn rewind_to_correct(&mut self) -> bool {
        self.make([Edit::Rewind(self.last_correct())])
    }

    /// Takes back this one mistake, and leaves the rest of the board as it is.
    pub(crate) fn mend(&mut self, mistake: Mistake) -> bool {
        self.make(match mistake {
            Mistake::WrongDigit(_) => self.clearing(mistake.cells()),
            Mistake::RuledOut(truth) => {
                vec![Edit::Note(mistake.cells(), DigitSet::only(truth.digit))]
            }
            Mistake::Struck(sum, digits) => vec![sum.striking(digits, false)],
        })
    }

    fn last_correct(&self) -> usize {
        self.history.last_time(|board| self.mistakes_on(board).next().is_none())
    }

    fn wrong_digits(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        let entries = Cell::all().filter_map(|cell| Some(Candidate::new(cell, board[cell].entry?)));
        entries.filter(|entry| self.answer()[entry.cell].is_some_and(|truth| truth != entry.digit))
    }

    fn mistakes_on(&self, board: &Board) -> impl Iterator<Item = Mistake> {
        let truths =
            Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.answer()[cell]?)));
        let is_open = |cell| self.puzzle().given(cell).or(board[cell].entry).is_none();
        let ruled_out = truths.filter(move |truth| is_open(truth.cell)).map(Mistake::RuledOut);
        let pins = Cell::all().flat_map(|cell| board[cell].pins()).copied().map(Sum::Pinned);
        let sums = self.puzzle().cages().iter().copied().map(Sum::Cage).chain(pins);
        let truth = |sum: Sum| sum.cells().iter().filter_map(|cell| self.answer()[cell]).collect();
        let unfinished = sums.filter(move |sum| sum.cells().iter().any(is_open));
        let struck = unfinished.map(move |sum| Mistake::Struck(sum, truth(sum)));
        let in_marks = ruled_out.chain(struck).filter(|&mistake| shows(board, mistake));
        self.wrong_digits(board).map(Mistake::WrongDigit).chain(in_marks)
    }
}

fn shows(board: &Board, mistake: Mistake) -> bool {
    match mistake {
        Mistake::WrongDigit(entry) => board[entry.cell].entry == Some(entry.digit),
        Mistake::RuledOut(truth) => board[truth.cell].ruled_out.contains(truth.digit),
        Mistake::Struck(sum, digits) => sum.is_struck(digits, board),
    }
}
