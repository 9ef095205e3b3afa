//! Rules that a grid breaks, as anyone can see without solving it.

use std::fmt;

use super::breach::{Breach, breaches};
use super::cage::Cage;
use super::cell::{Cell, CellSet};
use super::combinations::combinations;
use super::definition::Puzzle;
use super::digit::Digit;
use super::grid::Grid;
use super::unit::Unit;
use crate::words::{and_list, counted, spelled};

/// A broken rule. It displays with its place named: `two 7s in row 3 (r3c1 and r3c8)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    /// The filled cells that break the rule.
    pub(crate) cells: CellSet,
    rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Rule {
    RepeatInUnit(Unit, Digit),
    RepeatInCage(Cage, Digit),
    /// The cage's digits make `placed`, and no digits in its `open` cells bring that to `sum`.
    Sum {
        cage: Cage,
        sum: u8,
        placed: u16,
        open: usize,
    },
    /// That of the clue at this place in [`Puzzle::clues`], in these words.
    Clue(usize, String),
}

impl Conflict {
    /// Every rule of the puzzle that the grid breaks.
    pub(crate) fn find_all(puzzle: &Puzzle, grid: &Grid) -> Vec<Conflict> {
        let (filled, geometry) = (grid.filled(), puzzle.geometry());
        let mut conflicts = Vec::new();
        for digit in Digit::all() {
            let holders = grid.cells_holding(digit);
            let in_cages =
                puzzle.cages().iter().map(|&c| (c.cells(), Rule::RepeatInCage(c, digit)));
            let in_units = geometry
                .units()
                .map(|unit| (geometry.cells_of(unit), Rule::RepeatInUnit(unit, digit)));
            for (group, rule) in in_cages.chain(in_units) {
                if (holders & group).len() > 1 {
                    conflicts.push(Conflict { cells: holders & group, rule });
                }
            }
        }
        for &cage in puzzle.cages() {
            let Some(sum) = cage.sum() else { continue };
            let (placed, open) = (grid.sum_of(cage.cells()), (cage.cells() - filled).len());
            let unused = geometry.digits() - grid.digits_in(cage.cells());
            let reachable = sum.checked_sub(placed as u8).is_some_and(|rest| {
                combinations(open, rest).iter().any(|digits| digits.is_subset(unused))
            });
            if !reachable {
                let rule = Rule::Sum { cage, sum, placed, open };
                conflicts.push(Conflict { cells: cage.cells() & filled, rule });
            }
        }
        if !puzzle.is_standard() {
            for Breach { clue, cells, words } in breaches(puzzle, grid) {
                conflicts.push(Conflict { cells, rule: Rule::Clue(clue, words) });
            }
        }
        conflicts
    }

    /// The cage whose rule is broken, if it is a cage's.
    pub(crate) fn cage(&self) -> Option<Cage> {
        match self.rule {
            Rule::RepeatInUnit(..) | Rule::Clue(..) => None,
            Rule::RepeatInCage(cage, _) | Rule::Sum { cage, .. } => Some(cage),
        }
    }

    /// The place in [`Puzzle::clues`] of the clue that is broken, if it is a clue's rule.
    pub(crate) fn clue(&self) -> Option<usize> {
        if let Rule::Clue(clue, _) = self.rule { Some(clue) } else { None }
    }

    /// In words for a player whose cursor is on `cursor`: `two 7s in this cage`.
    pub(crate) fn seen_from(&self, cursor: Cell) -> String {
        match self.cage() {
            Some(cage) if cage.cells().contains(cursor) => {
                self.describe(|_| "this cage".to_owned())
            }
            _ => self.describe(Cage::to_string),
        }
    }

    fn describe(&self, name: impl Fn(&Cage) -> String) -> String {
        let count = spelled(self.cells.len());
        match self.rule {
            Rule::Clue(_, ref words) => words.clone(),
            Rule::RepeatInUnit(unit, digit) => format!("{count} {digit}s in {unit}"),
            Rule::RepeatInCage(cage, digit) => format!("{count} {digit}s in {}", name(&cage)),
            Rule::Sum { cage, sum, placed, open: 0 } => {
                format!("{} adds up to {placed}, not {sum}", name(&cage))
            }
            Rule::Sum { cage, sum, placed, open } => {
                let (name, open) = (name(&cage), counted(open, "cell"));
                format!("{name} has {placed} with {open} to go, so it cannot make {sum}")
            }
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.describe(Cage::to_string), and_list(self.cells))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, grid, puzzle};

    fn broken_rules(start: &str) -> Vec<String> {
        let puzzle = puzzle("", &[(17, "r1c3 r1c4 r2c4")]);
        let conflicts = Conflict::find_all(&puzzle, &grid(start));
        conflicts.iter().map(|conflict| conflict.seen_from(cell("r1c3"))).collect()
    }

    #[test]
    fn repeats_are_named_by_their_place() {
        assert_eq!(broken_rules("7.......7"), ["two 7s in row 1"]);
        assert_eq!(broken_rules("..7.........7"), ["two 7s in this cage"]);
    }

    #[test]
    fn a_wrong_sum_is_named_as_soon_as_it_is_certain() {
        assert_eq!(broken_rules("..98........2"), ["this cage adds up to 19, not 17"]);
        assert_eq!(
            broken_rules("..98"),
            ["this cage has 17 with 1 cell to go, so it cannot make 17"]
        );
        assert_eq!(broken_rules("..73").len(), 1, "the last cell would repeat the 7");
        assert!(broken_rules("..97").is_empty());
    }
}
