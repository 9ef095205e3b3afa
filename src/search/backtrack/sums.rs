//! Which of the 45-rule's sums are worth a search's while.

use crate::order::Order;
use crate::puzzle::{Balance, CellSet, Puzzle, Region, SumSet, Survey, UnitKind};

/// Longer sums rule out too little to pay for checking them.
const MOST_CELLS: usize = 5;
/// Sums of digits that must all differ rule out more, so they may be longer.
const MOST_DISTINCT_CELLS: usize = 7;

/// The innies, the outies and the shortest mix of both, of each region where they are few.
/// The shortest sums come first.
pub(super) fn derived_sums(puzzle: &Puzzle) -> Vec<SumSet> {
    let is_useful = |region: &&Region| region.kind != UnitKind::Box || region.size() <= 2;
    let is_worth_adding = |cells: CellSet| match cells.len() {
        ..=MOST_CELLS => true,
        size => size <= MOST_DISTINCT_CELLS && SumSet::new(cells, 0).acts_as_cage(puzzle),
    };
    let (survey, mut sums) = (Survey::of_sums(puzzle), Vec::new());
    for region in puzzle.geometry().regions().all().iter().filter(is_useful) {
        let border = survey.border(region);
        // Each way to balance is named by the outies that it takes, and is added up only once.
        let innies = is_worth_adding(border.innies).then_some(CellSet::EMPTY);
        let outies = Some(border.outies).filter(|&all| match border.loose() {
            CellSet::EMPTY => !all.is_empty() && is_worth_adding(all),
            loose => !all.is_empty() && (loose | all).len() <= MOST_CELLS,
        });
        let mixed =
            border.fewest(MOST_CELLS).filter(|&some| !some.is_empty() && some != border.outies);
        for taken in [innies, outies, mixed].into_iter().flatten() {
            let sum = normalised(&border.balance(taken));
            sums.extend((!sum.cells.is_empty() || sum.sum != 0).then_some(sum));
        }
    }
    sums.order_by_key(|sum| (sum.cells.len(), sum.added(), sum.subtracted, sum.sum));
    sums.dedup();
    sums
}

/// The sum with the larger side added, so that equal sums compare equal.
fn normalised(balance: &Balance) -> SumSet {
    let sum = balance.sum_set();
    let weight = |side: CellSet| (side.len(), side);
    if weight(sum.added()) >= weight(sum.subtracted) { sum } else { sum.negated() }
}
