//! Exact solving: backtracking, and integer programming.

mod answer;
mod backtrack;
#[cfg(feature = "app")]
mod ilp;
#[cfg(test)]
mod samples;

pub use answer::Solutions;
pub(crate) use answer::{Attempt, Improper};
pub(crate) use backtrack::{
    has_solution_without, random_solution, solve_by_backtracking, solve_within,
};
#[cfg(feature = "app")]
pub(crate) use ilp::{lp_text, solve_by_ilp};

use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::{Puzzle, Solution};

/// Finds the puzzle's solution and proves it the only one, or finds two, or proves there is none.
///
/// ```
/// use ninefold::{Puzzle, Solutions, solve};
///
/// let blank = Puzzle::new([], [])?;
/// assert!(matches!(solve(&blank), Solutions::Multiple(..)));
/// # Ok::<(), ninefold::CageError>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Solutions {
    // Only cancelling makes a search end without an answer.
    solve_until(puzzle, &Cancel::NEVER).unwrap_or(Solutions::None)
}

/// Like [`solve`], but gives up when told to.
pub(crate) fn solve_until(puzzle: &Puzzle, cancel: &Cancel) -> Result<Solutions, Cancelled> {
    solve_by_backtracking(puzzle, cancel).solutions
}

/// The puzzle's only solution, or the reason why it has no such thing.
pub(crate) fn unique_solution(puzzle: &Puzzle, cancel: &Cancel) -> Result<Solution, Improper> {
    if puzzle.drawn().is_some() {
        return Err(Improper::UnknownRules);
    }
    match solve_until(puzzle, cancel)? {
        Solutions::None => Err(Improper::unsolvable(puzzle)),
        Solutions::One(solution) => Ok(solution),
        Solutions::Multiple(first, second) => Err(Improper::Multiple(Box::new([first, second]))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::puzzle;

    fn refusal(puzzle: &Puzzle) -> String {
        unique_solution(puzzle, &Cancel::NEVER).unwrap_err().to_string()
    }

    #[test]
    fn clashing_givens_are_named() {
        assert_eq!(
            refusal(&puzzle("7.......7", &[])),
            "the puzzle has no solution, because its givens clash: two 7s in row 1 (r1c1 and r1c9)"
        );
        assert_eq!(refusal(&puzzle("12345678.........9", &[])), "the puzzle has no solution");
    }

    #[test]
    fn two_solutions_are_told_apart() {
        let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5";
        assert_eq!(
            refusal(&puzzle(givens, &[])),
            "the puzzle has more than one solution: two of them differ in \
             r1c7, r1c8, r5c7, r5c8, r9c7 and r9c8 (r1c7 can be 1 or 9)"
        );
    }

    #[test]
    fn a_cancelled_search_has_no_verdict() {
        let cancel = Cancel::on_request();
        cancel.cancel();
        for puzzle in [puzzle("", &[]), puzzle("", &[(3, "r1c1 r1c2")])] {
            assert_eq!(unique_solution(&puzzle, &cancel), Err(Improper::Cancelled));
        }
    }
}
