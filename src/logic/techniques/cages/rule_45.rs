//! What the 45-rule's variants share: they differ in their regions and in how many cells they take.

use std::ops::RangeInclusive;

use super::border::{Balance, Survey};
use super::region::Region;
use super::{account, sum_steps};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

/// Offers what follows from the innies, and from the outies, where their number is in `sizes`.
pub(super) fn find(
    position: &Position,
    regions: &'static [Region],
    sizes: RangeInclusive<usize>,
    findings: &mut Findings,
) {
    let survey = Survey::new(position);
    for region in regions {
        let border = survey.border(region);
        let sums = [border.innie_sum(*sizes.end()), border.outie_sum(*sizes.end())];
        for balance in sums.iter().flatten() {
            if sizes.contains(&(balance.innies | balance.outies).len()) {
                offer(position, findings, balance);
            }
        }
    }
}

/// Offers the candidates that are in no way of meeting the balance.
pub(super) fn offer(position: &Position, findings: &mut Findings, balance: &Balance) {
    if balance.is_affected(position, findings.changed()) {
        let opening = || account::of_balance(position, balance);
        sum_steps::offer(position, findings, &balance.sum_set(), balance.effort(), opening);
    }
}
