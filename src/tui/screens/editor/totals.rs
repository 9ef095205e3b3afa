//! Finding a mistyped sum by adding up: each row, column and box makes 45, and the grid 405.

use std::fmt;

use crate::puzzle::{Cage, CellSet, Puzzle, Unit, UnitKind};

/// The cells of the cages that have sums and lie wholly in the region, and the total of those sums.
pub(super) fn summed(puzzle: &Puzzle, region: CellSet) -> (CellSet, usize) {
    let inside = |cage: &&Cage| cage.cells().is_subset(region);
    let sums =
        puzzle.cages().iter().filter(inside).filter_map(|cage| Some((cage.cells(), cage.sum()?)));
    sums.fold((CellSet::EMPTY, 0), |(all, total), (cells, sum)| {
        (all | cells, total + usize::from(sum))
    })
}

/// Whole units whose cages cannot add up to what the units must.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Miss {
    pub(super) region: CellSet,
    name: String,
    total: usize,
    /// Its cells that are in no cage with a sum.
    open: usize,
}

impl Miss {
    /// The miss over the whole grid, if there is one.
    pub(super) fn of_grid(puzzle: &Puzzle) -> Option<Miss> {
        Miss::of(puzzle, CellSet::ALL, "the grid".to_owned())
    }

    /// The smallest box or run of lines that cages fill exactly, and with the wrong total.
    pub(super) fn narrowest(puzzle: &Puzzle) -> Option<Miss> {
        let misses = regions().filter_map(|(region, name)| Miss::of(puzzle, region, name));
        misses.filter(|miss| miss.open == 0).min_by_key(|miss| miss.region.len())
    }

    fn of(puzzle: &Puzzle, region: CellSet, name: String) -> Option<Miss> {
        let (covered, total) = summed(puzzle, region);
        let miss = Miss { region, name, total, open: (region - covered).len() };
        let reachable = total + miss.open..=total + 9 * miss.open;
        (!reachable.contains(&miss.due())).then_some(miss)
    }

    fn due(&self) -> usize {
        self.region.len() / 9 * usize::from(Unit::SUM)
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Miss { name, total, open, .. }, due) = (self, self.due());
        write!(f, "the cages in {name} add up to {total}, ")?;
        match open {
            0 => write!(f, "not {due}"),
            _ => write!(f, "and the rest cannot make that {due}"),
        }
    }
}

/// Each unit, and each run of two to eight rows or columns, with its name.
fn regions() -> impl Iterator<Item = (CellSet, String)> {
    let run = |kind: UnitKind, first: usize, last: usize| {
        let cells = (first..=last).map(|number| Unit::new(kind, number).cells()).collect();
        (cells, format!("{} {} to {}", kind.plural(), first + 1, last + 1))
    };
    let spans = (1..8).flat_map(|more| (0..9 - more).map(move |first| (first, first + more)));
    let runs = spans.flat_map(move |(first, last)| {
        [UnitKind::Row, UnitKind::Column].map(|kind| run(kind, first, last))
    });
    Unit::all().map(|unit| (unit.cells(), unit.to_string())).chain(runs)
}
