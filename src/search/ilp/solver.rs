//! Handing the model to microlp, and checking what comes back.

use std::collections::HashMap;
use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem, SolveOutcome};

use super::demands::model_of;
use super::model::{Bound, Model, Variable, holds};
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::{Cell, Conflict, Grid, Puzzle, Solution};
use crate::search::answer::{Attempt, Solutions};

/// The solver runs for so long between looks at the request to stop.
const SLICE: Duration = Duration::from_millis(20);
/// How far from 0 or 1 rounding errors may take a binary variable.
const TOLERANCE: f64 = 1e-5;

/// The solver library failed, or gave an answer that is not a solution.
#[derive(Debug, thiserror::Error)]
pub(crate) enum IlpError {
    #[error("the integer programming solver failed")]
    Solver(#[from] microlp::Error),
    #[error("the integer programming solver did not put one whole digit in {0}")]
    NotOneDigit(Cell),
    #[error("the integer programming solver changed the given in {0}")]
    ChangedGiven(Cell),
    #[error("the integer programming solver broke a rule: {0}")]
    BrokenRule(Conflict),
    #[error("the integer programming solver repeated a solution that was cut off")]
    Repeated,
}

/// Solves the model, then cuts that solution off and solves again to learn if there is another.
/// Each node of the branch and bound counts as a guess.
pub(crate) fn solve_by_ilp(puzzle: &Puzzle, cancel: &Cancel) -> Result<Attempt, IlpError> {
    let mut model = model_of(puzzle);
    let (mut solutions, mut guesses) = (Solutions::None, 0);
    while !matches!(solutions, Solutions::Multiple(..)) {
        let (problem, columns) = translate(&model);
        let point = match branch_and_bound(problem, cancel, &mut guesses) {
            Ok(Ok(point)) => point,
            Ok(Err(Cancelled)) => return Ok(Attempt { solutions: Err(Cancelled), guesses }),
            Err(microlp::Error::Infeasible) => break,
            Err(error) => return Err(error.into()),
        };
        let solution = checked(puzzle, |variable| point.var_value(columns[&variable]))?;
        if solutions == Solutions::One(solution) {
            return Err(IlpError::Repeated);
        }
        solutions = solutions.and(solution);
        model.cut_off(&solution);
    }
    Ok(Attempt { solutions: Ok(solutions), guesses })
}

fn translate(model: &Model) -> (Problem, HashMap<Variable, microlp::Variable>) {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let columns: HashMap<_, _> =
        model.variables.iter().map(|&variable| (variable, problem.add_binary_var(0.0))).collect();
    for constraint in &model.constraints {
        let terms = constraint.terms.iter().map(|(factor, it)| (columns[it], f64::from(*factor)));
        let (comparison, total) = match constraint.bound {
            Bound::Exactly(total) => (ComparisonOp::Eq, total),
            Bound::AtMost(total) => (ComparisonOp::Le, total),
            Bound::AtLeast(total) => (ComparisonOp::Ge, total),
        };
        problem.add_constraint(terms, comparison, total.into());
    }
    (problem, columns)
}

/// Runs the solver in slices, so that it stops on request and leaves nothing running.
fn branch_and_bound(
    mut problem: Problem,
    cancel: &Cancel,
    nodes: &mut u64,
) -> Result<Result<microlp::Solution, Cancelled>, microlp::Error> {
    if cancel.is_cancelled() {
        return Ok(Err(Cancelled));
    }
    problem.set_time_limit(SLICE);
    let earlier_nodes = *nodes;
    let mut outcome = problem.solve()?;
    loop {
        *nodes = earlier_nodes + outcome.stats().nodes_solved;
        match outcome {
            SolveOutcome::Solution(point) => return Ok(Ok(point)),
            SolveOutcome::Interrupted(_) if cancel.is_cancelled() => return Ok(Err(Cancelled)),
            SolveOutcome::Interrupted(_) => outcome = outcome.resume()?,
        }
    }
}

/// The solution that these values spell, if they are whole and keep every rule.
fn checked(puzzle: &Puzzle, value: impl Fn(Variable) -> f64) -> Result<Solution, IlpError> {
    let (mut grid, size) = (Grid::BLANK, puzzle.size());
    for cell in size.cells() {
        let is = |digit, whole: f64| (value(holds(cell, digit)) - whole).abs() < TOLERANCE;
        let mut present = size.digits().iter().filter(|&digit| !is(digit, 0.0));
        grid[cell] = present.next().filter(|&digit| is(digit, 1.0) && present.next().is_none());
    }
    let Some(solution) = Solution::from_grid(&grid).filter(|it| it.size() == size) else {
        return Err(IlpError::NotOneDigit(
            (size.cells() - grid.filled()).first().unwrap_or(Cell::FIRST),
        ));
    };
    if let Some(cell) = puzzle.givens().filled().iter().find(|&c| grid[c] != puzzle.given(c)) {
        return Err(IlpError::ChangedGiven(cell));
    }
    match Conflict::find_all(puzzle, &grid).into_iter().next() {
        Some(conflict) => Err(IlpError::BrokenRule(conflict)),
        None => Ok(solution),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::depth::cases;
    use crate::puzzle::Candidate;
    use crate::puzzle::notation::{cell, puzzle};
    use crate::search::samples::{checked_count, count_plainly, for_each_variant, random_puzzle};

    #[test]
    fn it_counts_solutions_like_plain_trial() {
        let mut counts_seen = [false; 3];
        for (givens, with_cages) in [(36, false), (34, true)] {
            for seed in 0..cases(48).into() {
                let puzzle = random_puzzle(seed, givens, with_cages);
                let solutions = solve_by_ilp(&puzzle, &Cancel::NEVER).unwrap().solutions.unwrap();
                let count = checked_count(solutions, &puzzle);
                assert_eq!(count, count_plainly(&puzzle), "seed {seed}");
                counts_seen[count] = true;
            }
        }
        assert_eq!(counts_seen, [true; 3]);
    }

    #[test]
    fn it_agrees_with_the_plain_check_of_each_rule() {
        let solve =
            |puzzle: &Puzzle| solve_by_ilp(puzzle, &Cancel::NEVER).unwrap().solutions.unwrap();
        for_each_variant(cases(12).into(), &solve);
    }

    /// The values of a valid grid whose first row is 123456789.
    fn valid(variable: Variable) -> f64 {
        let Variable::Holds(Candidate { cell, digit }) = variable else { unreachable!() };
        f64::from((cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 == digit.index())
    }

    #[test]
    fn a_fractional_answer_is_an_error() {
        let halved = |variable| match variable {
            Variable::Holds(candidate) if candidate.cell == cell("r2c3") => valid(variable) / 2.0,
            _ => valid(variable),
        };
        assert!(checked(&puzzle("", &[]), valid).is_ok());
        let error = checked(&puzzle("", &[]), halved).unwrap_err();
        assert!(error.to_string().ends_with("one whole digit in r2c3"));
    }

    #[test]
    fn a_wrong_answer_is_an_error() {
        let error = |puzzle| checked(&puzzle, valid).unwrap_err().to_string();
        assert!(error(puzzle("13", &[])).ends_with("changed the given in r1c2"));
        assert!(error(puzzle("", &[(4, "r1c1 r1c2")])).contains("adds up to 3, not 4"));
    }
}
