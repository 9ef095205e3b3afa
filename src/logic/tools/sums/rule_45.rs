//! What the 45-rule's variants share: they differ in their regions and in how many cells they take.

use std::ops::RangeInclusive;

use super::{account, sum_steps};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::puzzle::{Balance, CellSet, Region};

/// Offers what follows from the innies, and from the outies, where their number is in `sizes`.
pub(in crate::logic) fn find(
    position: &Position,
    regions: &[Region],
    sizes: RangeInclusive<usize>,
    findings: &mut Findings,
) {
    let survey = position.survey();
    for region in regions {
        let border = survey.border(region);
        let sums = [border.innie_sum(*sizes.end()), border.outie_sum(*sizes.end())];
        for balance in sums.iter().flatten() {
            if sizes.contains(&balance.cells().len()) {
                offer(position, findings, balance);
            }
        }
    }
}

/// Offers the candidates that are in no way of meeting the balance.
pub(in crate::logic) fn offer(position: &Position, findings: &mut Findings, balance: &Balance) {
    if is_affected(position, balance, findings.changed()) {
        let opening = || account::of_balance(position, balance);
        sum_steps::offer(position, findings, &balance.sum_set(), effort(balance), opening);
    }
}

/// The fewest cells come first, then the shortest sum.
pub(in crate::logic) fn effort(balance: &Balance) -> Effort {
    (8 * balance.cells().len() + 2 * balance.region.size() + balance.cages) as Effort
}

/// Whether the balance could tell anything new, now that these cells have changed. A digit placed
/// anywhere may have altered which cells it is about.
pub(in crate::logic) fn is_affected(
    position: &Position,
    balance: &Balance,
    changed: CellSet,
) -> bool {
    let placed = changed - position.open();
    let near = |cell| {
        let cage = position.puzzle().cage_of(cell);
        cage.map_or(CellSet::only(cell), |cage| cage.cells()).intersects(balance.region.cells)
    };
    changed.intersects(balance.cells()) || placed.iter().any(near)
}
