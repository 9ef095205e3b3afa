//! The rows, columns, boxes and digits that are finished.

use std::fmt;

use crate::puzzle::{CellSet, Conflict, Digit, Grid, Puzzle, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Milestone {
    Unit(Unit, CellSet),
    /// It is placed in every row.
    Digit(Digit),
}

impl Milestone {
    /// Those that are full and break no rule. The solution has no say, or this would give it away.
    pub(super) fn reached(puzzle: &Puzzle, grid: &Grid) -> Vec<Milestone> {
        let (geometry, digits) = (puzzle.geometry(), puzzle.geometry().digits());
        let units = geometry.units().map(|unit| Milestone::Unit(unit, geometry.cells_of(unit)));
        let all = units.chain(digits.iter().map(Milestone::Digit));
        let filled = grid.filled();
        let mut full: Vec<_> =
            all.filter(|it| (it.cells(grid) & filled).len() == digits.len()).collect();
        if !full.is_empty() {
            let conflicts = Conflict::find_all(puzzle, grid);
            let broken: CellSet = conflicts.iter().map(|conflict| conflict.cells).collect();
            full.retain(|it| !it.cells(grid).intersects(broken));
        }
        full
    }

    pub(super) fn cells(self, grid: &Grid) -> CellSet {
        match self {
            Milestone::Unit(_, cells) => cells,
            Milestone::Digit(digit) => grid.cells_holding(digit),
        }
    }

    pub(super) fn unit(self) -> Option<Unit> {
        if let Milestone::Unit(unit, _) = self { Some(unit) } else { None }
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Milestone::Unit(unit, _) => unit.fmt(f),
            Milestone::Digit(digit) => write!(f, "the {digit}s"),
        }
    }
}
