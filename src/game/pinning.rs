//! Pinned sums: what the 45-rule gives, kept on the board as cages of the player's own.

use std::cmp::Reverse;
use std::fmt;

use super::bag::Bag;
use super::cage_tools::{CageOptions, Combination, Sum};
use super::edit::{Edit, PinnedSum};
use super::state::Game;
use crate::order::Order;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, PerCell, SumSet, Survey};

/// More combinations than this tell a player nothing, and fit no panel.
const MOST_LISTED: usize = 24;

/// `13 in r23c3`
impl fmt::Display for PinnedSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.sum, self.cells.packed())
    }
}

impl Game {
    /// The oldest first, so that a new one changes no other's place.
    pub(crate) fn pins(&self) -> Vec<PinnedSum> {
        let mut pins =
            Vec::from_iter(Cell::all().flat_map(|cell| self.board()[cell].pins()).copied());
        let age =
            |&pin: &PinnedSum| self.history.line().position(|it| it.edits() == [Edit::Pin(pin)]);
        pins.order_by_key(|pin| Reverse(age(pin)));
        pins
    }

    /// What a selection offers to pin. Whole units give their innies and their outies. Other cells
    /// give their own sum, if cages, pinned sums or the 45-rule in some region settle it.
    pub(crate) fn sums_to_pin(&self, selection: CellSet) -> Vec<PinnedSum> {
        if self.puzzle().drawn().is_some() {
            return Vec::new();
        }
        let totals = self.totals(selection);
        let pin = |cells, more: u16, less| Some(PinnedSum { cells, sum: more.checked_sub(less)? });
        let (caged, whole) = (totals.cage_total, totals.unit_total);
        let sums = match (whole, totals.loose.is_empty(), totals.beyond_units.is_empty()) {
            (0, true, _) => [pin(selection, caged, 0), None],
            (0, false, _) => [self.sum_of_exactly(selection), None],
            (_, true, _) => [pin(totals.beyond_units, caged, whole), None],
            (_, false, true) => [
                pin(totals.loose, whole, caged).filter(|_| caged > 0),
                totals.crossing.and_then(|(cells, total)| pin(cells, caged + total, whole)),
            ],
            (_, false, false) => [None; 2],
        };
        let (cages, filled) = (self.puzzle().cages(), self.grid().filled());
        let is_a_cage = |pin: &PinnedSum| {
            cages.iter().any(|cage| cage.cells() == pin.cells && cage.sum().is_some())
        };
        let is_news = |pin: &PinnedSum| !pin.cells.is_subset(filled) && !is_a_cage(pin);
        sums.into_iter().flatten().filter(is_news).collect()
    }

    fn sum_of_exactly(&self, cells: CellSet) -> Option<PinnedSum> {
        let (survey, pins) = (Survey::of_sums(self.puzzle()), self.pins());
        let by_regions = self.puzzle().geometry().regions().all().iter().flat_map(|region| {
            let border = survey.border(region);
            [border.innie_sum(cells.len()), border.outie_sum(cells.len())]
        });
        let by_regions = by_regions.flatten().map(|it| (it.cells(), it.difference.unsigned_abs()));
        // A pinned sum splits the cages that it lies in.
        let by_splitting = pins.iter().filter_map(|pin| {
            let around = survey.enclosed(survey.crossing(pin.cells) | pin.cells);
            let rest = (around.cells - pin.cells, around.sum.cast_unsigned().checked_sub(pin.sum)?);
            pin.cells.is_subset(around.cells).then_some(rest)
        });
        let (_, sum) = by_regions.chain(by_splitting).find(|&(found, _)| found == cells)?;
        Some(PinnedSum { cells, sum })
    }

    /// Pins the sum, or unpins it if it is pinned.
    pub(crate) fn toggle_pin(&mut self, pin: PinnedSum) -> bool {
        self.make([if self.pins().contains(&pin) { Edit::Unpin(pin) } else { Edit::Pin(pin) }])
    }

    pub(crate) fn options(&self, sum: Sum, by_notes: bool) -> Option<CageOptions> {
        match sum {
            Sum::Cage(cage) => self.cage_options(&cage, by_notes),
            Sum::Pinned(pin) => self.pin_options(pin, by_notes),
        }
    }

    /// As [`Game::cage_options`] does for a cage. `None` if there are too many to list.
    fn pin_options(&self, pin: PinnedSum, by_notes: bool) -> Option<CageOptions> {
        let (puzzle, grid, notes) = (self.puzzle(), self.grid(), self.notes());
        let sum = pin.sum.cast_signed() - grid.sum_of(pin.cells).cast_signed();
        let left = SumSet::new(pin.cells - grid.filled(), sum);
        let options = PerCell::from_fn(|cell| match left.cells.contains(cell) {
            true if by_notes && !notes[cell].is_empty() => {
                puzzle.allowed_digits(&grid, cell) & notes[cell]
            }
            true => puzzle.allowed_digits(&grid, cell),
            false => DigitSet::EMPTY,
        });
        let listed = left.listed(puzzle, &options).filter(|all| all.len() <= MOST_LISTED)?;
        let combination = |rest: Vec<Digit>| {
            let whole: Bag =
                pin.cells.iter().filter_map(|it| grid[it]).chain(rest.clone()).collect();
            let struck = Sum::Pinned(pin).is_struck(whole, self.board());
            Combination { whole, rest: Bag::from_iter(rest), struck }
        };
        let combinations = listed.into_iter().map(combination).collect();
        Some(CageOptions { left: sum, open: left.cells.len(), combinations })
    }
}
