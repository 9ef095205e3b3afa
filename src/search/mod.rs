//! Exact solving: backtracking, and integer programming.

mod answer;
mod ilp;
mod simple;

pub use answer::Solutions;
pub(crate) use answer::{Attempt, Improper};
pub(crate) use ilp::{lp_text, solve_by_ilp};

use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::{Candidate, Puzzle, Solution};

/// Finds the puzzle's solution and proves it the only one, or finds two, or proves there is none.
pub fn solve(puzzle: &Puzzle) -> Solutions {
    solve_until(puzzle, &Cancel::NEVER).unwrap_or(Solutions::None)
}

/// Like [`solve`], but gives up when told to.
pub(crate) fn solve_until(puzzle: &Puzzle, cancel: &Cancel) -> Result<Solutions, Cancelled> {
    simple::solve(puzzle, None, 2, cancel)
}

/// Whether some solution does not have this digit in this cell. When a given is taken from a
/// proper puzzle, this tells whether it was needed, at less cost than counting solutions.
pub(crate) fn has_solution_without(puzzle: &Puzzle, excluded: Candidate) -> bool {
    simple::solve(puzzle, Some(excluded), 1, &Cancel::NEVER) != Ok(Solutions::None)
}

/// The puzzle's only solution, or the reason why it has no such thing.
pub(crate) fn unique_solution(puzzle: &Puzzle, cancel: &Cancel) -> Result<Solution, Improper> {
    match solve_until(puzzle, cancel)? {
        Solutions::None => Err(Improper::unsolvable(puzzle)),
        Solutions::One(solution) => Ok(solution),
        Solutions::Multiple(first, second) => Err(Improper::Multiple(Box::new([first, second]))),
    }
}

/// Like [`solve_until`], and counts the guesses.
pub(crate) fn solve_by_backtracking(puzzle: &Puzzle, cancel: &Cancel) -> Attempt {
    Attempt { solutions: solve_until(puzzle, cancel), guesses: 0 }
}
