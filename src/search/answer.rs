//! What a search finds, and why a puzzle may be unfit to play.

use crate::cancel::Cancelled;
use crate::puzzle::{Conflict, Puzzle, Solution};
use crate::words::{and_list, counted};

/// How many solutions a puzzle has: none, one, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// No grid keeps every rule.
    None,
    /// This grid does, and no other.
    One(Solution),
    /// These two grids do, and perhaps others.
    Multiple(Solution, Solution),
}

impl Solutions {
    /// The count once one more solution is known.
    #[must_use]
    pub(super) fn and(self, next: Solution) -> Solutions {
        match self {
            Solutions::None => Solutions::One(next),
            Solutions::One(first) => Solutions::Multiple(first, next),
            Solutions::Multiple(..) => self,
        }
    }
}

/// What a search found, and how hard it had to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) solutions: Result<Solutions, Cancelled>,
    /// How often it had to try something that it could not deduce.
    pub(crate) guesses: u64,
}

/// Why a puzzle was not shown to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Improper {
    #[error("the puzzle has no solution, because its givens clash: {0}")]
    Clash(Conflict),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution: {}", where_they_differ(.0))]
    Multiple(Box<[Solution; 2]>),
    #[error("ninefold does not know this puzzle's rules")]
    UnknownRules,
    #[error("the work on the puzzle was stopped before it had an answer")]
    Cancelled,
}

impl Improper {
    /// The plainest reason why a puzzle that has no solution has none.
    pub(crate) fn unsolvable(puzzle: &Puzzle) -> Improper {
        let conflicts = Conflict::find_all(puzzle, puzzle.givens());
        conflicts.into_iter().next().map_or(Improper::NoSolution, Improper::Clash)
    }
}

impl From<Cancelled> for Improper {
    fn from(_: Cancelled) -> Improper {
        Improper::Cancelled
    }
}

fn where_they_differ([first, second]: &[Solution; 2]) -> String {
    const MOST_NAMED: usize = 8;
    let cells = first.differences(second);
    let Some(cell) = cells.first() else { return String::new() };
    let places = match cells.len() {
        ..=MOST_NAMED => and_list(cells),
        count => counted(count, "cell"),
    };
    let (one, other) = (first.digit(cell), second.digit(cell));
    format!(
        "two of them differ in {places} ({cell} can be {} or {})",
        one.min(other),
        one.max(other)
    )
}
