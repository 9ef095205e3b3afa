//! Grading and explaining a puzzle: search proves it proper, and then logic alone solves it.

use std::iter::FusedIterator;

use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Grade, Position, Rating, Solver, Step, rate};
use crate::puzzle::Puzzle;
use crate::search::{Improper, unique_solution};

/// Why a puzzle cannot be graded or explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// No grid keeps every rule.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// Logic cannot choose between its solutions.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
}

impl AnalysisError {
    /// For a search that was left to run to its end.
    fn of(improper: Improper) -> AnalysisError {
        match improper {
            Improper::Multiple(_) => AnalysisError::MultipleSolutions,
            _ => AnalysisError::NoSolution,
        }
    }
}

/// Solves the puzzle as a person would, and tells what that took.
///
/// ```
/// use ninefold::{Grade, Kind, Request};
///
/// let puzzle = ninefold::generate(&Request::new(Kind::Classic, Grade::Hard), 1)?;
/// assert_eq!(ninefold::grade(&puzzle)?.grade(), Some(Grade::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the puzzle has no solution, or several.
pub fn grade(puzzle: &Puzzle) -> Result<Rating, AnalysisError> {
    grade_until(puzzle, Grade::Extreme, &Cancel::NEVER).map_err(AnalysisError::of)
}

/// Like [`grade`], but with the techniques up to `limit` only, and giving up when told to.
pub(crate) fn grade_until(
    puzzle: &Puzzle,
    limit: Grade,
    cancel: &Cancel,
) -> Result<Rating, Improper> {
    unique_solution(puzzle, cancel)?;
    Ok(rate_proper(puzzle, limit, cancel)?)
}

/// Like [`grade_until`], for a puzzle that is already known to have one solution.
pub(crate) fn rate_proper(
    puzzle: &Puzzle,
    limit: Grade,
    cancel: &Cancel,
) -> Result<Rating, Cancelled> {
    rate(start(puzzle), limit, cancel)
}

/// The steps of the solution that [`grade`] rates, each worked out when it is asked for.
///
/// ```
/// use ninefold::{Grade, Kind, Request};
///
/// let puzzle = ninefold::generate(&Request::new(Kind::Killer, Grade::Medium), 1)?;
/// let placed = ninefold::explain(&puzzle)?.flat_map(|step| step.placements());
/// assert_eq!(placed.count(), 81);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the puzzle has no solution, or several.
pub fn explain(puzzle: &Puzzle) -> Result<Steps<'_>, AnalysisError> {
    unique_solution(puzzle, &Cancel::NEVER).map_err(AnalysisError::of)?;
    Ok(Steps::from_proper(start(puzzle), &Cancel::NEVER))
}

fn start(proper: &Puzzle) -> Position<'_> {
    Position::new(proper, proper.givens()).known_unique()
}

/// The steps of a human solution. They end when the grid is full, or when no technique applies.
#[derive(Clone, Debug)]
pub struct Steps<'p> {
    solver: Solver<'p>,
    cancel: Cancel,
}

impl<'p> Steps<'p> {
    /// From a position on the way to a puzzle's only solution. They end early when told to.
    pub(crate) fn from_proper(position: Position<'p>, cancel: &Cancel) -> Steps<'p> {
        Steps { solver: Solver::new(position.known_unique()), cancel: cancel.clone() }
    }

    /// Whether the steps so far have filled the grid.
    pub fn is_solved(&self) -> bool {
        self.solver.position().open().is_empty()
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.solver.told_step(Grade::Extreme, &self.cancel).ok()?
    }
}

impl FusedIterator for Steps<'_> {}
