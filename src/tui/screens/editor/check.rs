//! What is known of the puzzle so far: what anyone can see at once, and then what a worker finds.

use std::time::Duration;

use super::totals::Miss;
use crate::cancel::Cancelled;
use crate::logic::{Grade, Position, Rating, rate};
use crate::puzzle::{CellSet, Conflict, Puzzle, Solution};
use crate::search::{Solutions, solve_until};
use crate::tui::task::{Task, Workers};

/// A half-typed killer can be far harder than any finished one.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) enum Check {
    Clashes(Vec<Conflict>),
    /// The widest first.
    Misses(Vec<Miss>),
    Solving(Task<Result<Solutions, Cancelled>>),
    /// The search ran out of time.
    Undecided,
    NoSolution,
    Several([Solution; 2]),
    Grading(Solution, Task<Result<Rating, Cancelled>>),
    Graded(Solution, Rating),
}

impl Check {
    pub(super) fn start(puzzle: &Puzzle, workers: &Workers) -> Check {
        let conflicts = Conflict::find_all(puzzle, puzzle.givens());
        if !conflicts.is_empty() {
            return Check::Clashes(conflicts);
        }
        if puzzle.has_cages() {
            let misses = Miss::find(puzzle);
            if !misses.is_empty() {
                return Check::Misses(misses);
            }
        }
        let puzzle = puzzle.clone();
        Check::Solving(
            workers.spawn(move |cancel| solve_until(&puzzle, &cancel.or_after(PATIENCE))),
        )
    }

    /// Takes in what a worker has found about the puzzle that it was started on.
    pub(super) fn advance(&mut self, puzzle: &Puzzle, workers: &Workers) {
        *self = match self {
            Check::Solving(task) => match task.take() {
                None => return,
                Some(Err(Cancelled)) => Check::Undecided,
                Some(Ok(Solutions::None)) => Check::NoSolution,
                Some(Ok(Solutions::Multiple(first, second))) => Check::Several([first, second]),
                Some(Ok(Solutions::One(solution))) => {
                    let puzzle = puzzle.clone();
                    let task = workers.spawn(move |cancel| {
                        let start = Position::new(&puzzle, puzzle.givens()).known_unique();
                        rate(start, Grade::Extreme, cancel)
                    });
                    Check::Grading(solution, task)
                }
            },
            Check::Grading(solution, task) => match task.take() {
                Some(Ok(rating)) => Check::Graded(*solution, rating),
                _ => return,
            },
            _ => return,
        };
    }

    /// The one solution, once that is proved.
    pub(super) fn solution(&self) -> Option<Solution> {
        match self {
            Check::Grading(solution, _) | Check::Graded(solution, _) => Some(*solution),
            _ => None,
        }
    }

    /// Whether the puzzle is known to have no solution, or several.
    pub(super) fn is_improper(&self) -> bool {
        matches!(self, Check::Clashes(_) | Check::Misses(_) | Check::NoSolution | Check::Several(_))
    }

    /// The cells to look at, to mend the puzzle.
    pub(super) fn suspects(&self, puzzle: &Puzzle) -> CellSet {
        match self {
            Check::Clashes(conflicts) => conflicts.iter().map(|conflict| conflict.cells).collect(),
            Check::Misses(misses) => {
                let regions = misses.iter().map(|miss| miss.region);
                regions.filter(|&region| region != puzzle.geometry().cells()).collect()
            }
            Check::Several([first, second]) => first.differences(second),
            _ => CellSet::EMPTY,
        }
    }
}
