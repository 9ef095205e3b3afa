//! A puzzle frozen part of the way through.

use crate::logic::Position;
use crate::puzzle::{Cage, Candidate, CandidateSet, CellSet, Clue, Grid, Puzzle, Solution};

/// A position that owns its puzzle, and knows the only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Solution,
    /// The cells that hold a digit, givens included.
    pub(super) filled: CellSet,
    /// The candidates that the digits allow, but that earlier steps have ruled out.
    pub(super) removed: CandidateSet,
}

impl Situation {
    pub(super) fn of(position: &Position, solution: Solution) -> Situation {
        let (puzzle, grid) = (position.puzzle(), position.grid());
        let removed = *Position::new(puzzle, grid).all_candidates() - *position.all_candidates();
        Situation { puzzle: puzzle.clone(), solution, filled: grid.filled(), removed }
    }

    pub(crate) fn position(&self) -> Position<'_> {
        let grid = digits_at(&self.solution, self.filled);
        let mut position = Position::new(&self.puzzle, &grid).known_unique();
        position.remove(&self.removed);
        position
    }

    pub(super) fn is_true(&self, candidate: Candidate) -> bool {
        self.solution.digit(candidate.cell) == candidate.digit
    }
}

/// The puzzle with these givens, cages and clues, whose digits and sums are the solution's.
pub(super) fn puzzle_over(
    solution: &Solution,
    givens: CellSet,
    cages: impl IntoIterator<Item = CellSet>,
    clues: Vec<Clue>,
) -> Option<Puzzle> {
    let full = solution.to_grid();
    let cage = |cells: CellSet| Cage::new(cells, Some(full.sum_of(cells).into())).ok();
    let cages = cages.into_iter().map(cage).collect::<Option<_>>()?;
    let puzzle =
        Puzzle::variant(solution.size(), digits_at(solution, givens), cages, clues).ok()?;
    puzzle.keeps_its_clues(&full).then_some(puzzle)
}

fn digits_at(solution: &Solution, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| cells.contains(cell).then(|| solution.digit(cell)))
}
