//! Which of the 45-rule's sums are worth a search's while.

use crate::puzzle::{Balance, CellSet, Puzzle, Region, SumSet, Survey, UnitKind};

/// Longer sums rule out too little to pay for checking them.
const MOST_CELLS: usize = 5;
/// Sums of digits that must all differ rule out more, so they may be longer.
const MOST_DISTINCT_CELLS: usize = 7;

/// The innies, the outies and the shortest mix of both, of each region where they are few.
/// The shortest sums come first.
pub(super) fn derived_sums(puzzle: &Puzzle) -> Vec<SumSet> {
    let is_useful = |region: &&Region| region.kind != UnitKind::Box || region.size() <= 2;
    let is_worth_checking = |sum: &SumSet| match sum.cells.len() {
        0 => sum.sum != 0,
        1..=MOST_CELLS => true,
        _ => sum.acts_as_cage(puzzle),
    };
    let (survey, mut sums) = (Survey::of_sums(puzzle), Vec::new());
    for region in puzzle.geometry().regions().all().iter().filter(is_useful) {
        let border = survey.border(region);
        let innies = border.innie_sum(MOST_DISTINCT_CELLS);
        let is_short = (border.loose() | border.outies).len() <= MOST_DISTINCT_CELLS;
        let outies = is_short.then(|| border.balance(border.outies));
        for balance in [&innies, &outies, &border.shortest(MOST_CELLS)].into_iter().flatten() {
            sums.extend(Some(normalised(balance)).filter(is_worth_checking));
        }
    }
    sums.sort_by_cached_key(|sum| (sum.cells.len(), sum.added(), sum.subtracted, sum.sum));
    sums.dedup();
    sums
}

/// The sum with the larger side added, so that equal sums compare equal.
fn normalised(balance: &Balance) -> SumSet {
    let sum = balance.sum_set();
    let weight = |side: CellSet| (side.len(), side);
    if weight(sum.added()) >= weight(sum.subtracted) { sum } else { sum.negated() }
}
