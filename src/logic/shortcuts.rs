//! Getting past the routine: the position after the singles, or just before the hard step.

use super::grade::Grade;
use super::position::Position;
use super::solver::Solver;
use super::technique::Technique;
use crate::cancel::Cancel;

/// The position once every single is placed, and every one that those open.
pub(crate) fn after_singles(position: Position) -> Position {
    let mut solver = Solver::new(position);
    while solver.place_singles() > 0 {}
    solver.position().clone()
}

/// The position where the steps of lower grades run out, if the rest of the puzzle needs more than
/// singles. Looking up a cage's combinations counts as lower than any other step beyond singles.
pub(crate) fn before_the_hard_step(position: Position) -> Option<Position> {
    let ends = Grade::ALL.iter().filter(|&&grade| grade < Grade::Extreme);
    let mut ends: Vec<Technique> = ends.map(|&grade| *Technique::of_grade(grade).end()).collect();
    ends.insert(1, Technique::CageCombinations);
    let (mut solver, mut stuck) = (Solver::new(position), None);
    for last in ends {
        while let Ok(Some(_)) = solver.sweep(last, &Cancel::NEVER) {}
        if solver.position().open().is_empty() {
            break;
        }
        stuck = Some(solver.position().clone());
    }
    stuck
}
