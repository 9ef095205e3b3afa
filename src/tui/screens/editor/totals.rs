//! Finding a mistyped sum by adding up: each row, column and box makes 45, and the grid 405.

use std::fmt;

use crate::puzzle::{Balance, CellSet, Puzzle, Region, Survey, UnitKind};

/// The cells of the cages that have sums, and the total of those sums.
pub(super) fn summed(puzzle: &Puzzle) -> (CellSet, i16) {
    let all = Survey::of_sums(puzzle).enclosed(puzzle.geometry().cells());
    (all.cells, all.sum)
}

/// Whole units whose cages cannot add up to what the units must.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Miss {
    pub(super) region: CellSet,
    words: String,
}

impl Miss {
    /// The miss over the whole grid, if there is one, and then the smallest box or run of lines that
    /// cages fill exactly and with the wrong total.
    pub(super) fn find(puzzle: &Puzzle) -> Vec<Miss> {
        let (survey, geometry) = (Survey::of_sums(puzzle), puzzle.geometry());
        let is_missed = |balance: &Balance| {
            let open = balance.innies.len() as i16;
            !(open..=open * geometry.digits().len() as i16).contains(&balance.difference)
        };
        let is_easily_added = |region: &&Region| region.kind != UnitKind::Box || region.size() == 1;
        let regions = geometry.regions().all().iter().filter(is_easily_added);
        let balances = regions.map(|region| survey.border(region).balance(CellSet::EMPTY));
        let (whole, parts): (Vec<_>, Vec<_>) =
            balances.filter(is_missed).partition(|it| it.region.cells == geometry.cells());
        let filled = parts.iter().filter(|part| part.innies.is_empty());
        let narrowest = filled.min_by_key(|part| (part.region.size(), part.region.units().next()));
        let whole = whole.first().map(|whole| Miss::new(whole, "the grid"));
        whole.into_iter().chain(narrowest.map(|part| Miss::new(part, part.region))).collect()
    }

    fn new(balance: &Balance, name: impl fmt::Display) -> Miss {
        let due = balance.region.total;
        let fault = if balance.innies.is_empty() { "not" } else { "and the rest cannot make that" };
        let words =
            format!("the cages in {name} add up to {}, {fault} {due}", due - balance.difference);
        Miss { region: balance.region.cells, words }
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
