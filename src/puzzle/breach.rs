//! Whether the digits so far break a clue, and how to say so.

use super::cell::{CellSet, PerCell};
use super::clue::Clue;
use super::definition::Puzzle;
use super::demand::{Demand, Term};
use super::digit::DigitSet;
use super::grid::Grid;
use super::narrowing::Options;
use super::variant::Constraint;
use crate::words::spelled;

/// The filled cells that break a clue, and what is wrong, for each breach in the grid. A repeat
/// within a unit is left to the unit.
pub(super) fn breaches(puzzle: &Puzzle, grid: &Grid) -> Vec<(CellSet, String)> {
    let digits = puzzle.geometry().digits();
    let options = PerCell::from_fn(|cell| grid[cell].map_or(digits, DigitSet::only));
    let (filled, mut found) = (grid.filled(), Vec::new());
    for constraints in puzzle.constraints().chunk_by(|a, b| a.clue == b.clue) {
        let (clue, before) = (&puzzle.clues()[constraints[0].clue], found.len());
        for constraint in constraints.iter().filter(|it| it.cells.intersects(filled)) {
            if let Demand::Distinct(cells) = constraint.demand {
                for digit in grid.digits_in(cells) {
                    let holders = grid.cells_holding(digit) & cells;
                    if holders.len() > 1 && puzzle.geometry().units_holding(holders).count() == 0 {
                        let count = spelled(holders.len());
                        found.push((holders, format!("{count} {digit}s break {clue}")));
                    }
                }
            } else if constraint.demand.narrow(&mut options.clone()).is_err() {
                found.push((constraint.cells & filled, describe(clue, constraint, grid)));
            }
        }
        // A clue for the whole grid would be a puzzle of its own.
        let cells = clue.cell_set() & filled;
        if found.len() == before && !cells.is_empty() && !can_be_finished(constraints, options) {
            found.push((cells, format!("{clue} cannot be finished")));
        }
    }
    found
}

fn can_be_finished(constraints: &[Constraint], mut options: Options) -> bool {
    loop {
        let before = options;
        let mut others = constraints.iter().filter(|it| !matches!(it.demand, Demand::Distinct(_)));
        if others.any(|constraint| constraint.demand.narrow(&mut options).is_err()) {
            return false;
        } else if options == before {
            return true;
        }
    }
}

fn describe(clue: &Clue, constraint: &Constraint, grid: &Grid) -> String {
    if !constraint.cells.is_subset(grid.filled()) {
        return format!("{clue} cannot be finished");
    }
    match &constraint.demand {
        Demand::Pair(cells, _) => {
            let asked = (clue.kind.pair_words)(clue, *cells);
            format!("{clue} is broken: it says that {asked}")
        }
        Demand::Sum { terms, total } => {
            let side = |sign: i16| -> i16 {
                let part =
                    |term: &Term| (sign * term.weight).max(0) * i16::from(grid.value(term.cell));
                terms.iter().map(part).sum()
            };
            format!("{clue} adds up to {}, not {}", side(1), side(-1) + total)
        }
        _ => format!("{clue} is broken"),
    }
}
