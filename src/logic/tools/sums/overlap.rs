//! A digit that a set of cells must hold, and can hold in only one unit, leaves the rest of it.

use super::premises;
use super::sum_set::{Options, common_digits};
use super::sum_words::combinations_left;
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, SumSet, Unit};
use crate::words::and_list;

/// For each unit, what leaves it if the cells must hold the `required` digits.
pub(in crate::logic) fn pushed_out(
    position: &Position,
    cells: CellSet,
    required: DigitSet,
) -> Vec<(Unit, CandidateSet)> {
    let mut found: Vec<(Unit, CandidateSet)> = Vec::new();
    for digit in required {
        for unit in position.geometry().units_holding(position.places(digit) & cells) {
            let targets = position.places_in(unit, digit) - cells;
            if targets.is_empty() {
                continue;
            }
            match found.iter_mut().find(|(known, _)| *known == unit) {
                Some((_, removed)) => removed[digit] = targets,
                None => found.push((unit, CandidateSet::of(targets, DigitSet::only(digit)))),
            }
        }
    }
    found
}

/// "hold 8 and 9 in row 1: remove …", with the reason if some of the cells lie elsewhere.
pub(in crate::logic) fn conclusion(
    position: &Position,
    cells: CellSet,
    unit: Unit,
    removed: &CandidateSet,
) -> String {
    let digits = and_list(removed.digits());
    let held = if cells.is_subset(position.cells_of(unit)) {
        format!("hold the {digits} of {unit}")
    } else {
        format!("hold {digits}, which they can take only in {unit}")
    };
    format!("{held}: {}.", removal(removed))
}

/// Offers the overlaps of a set that acts as a cage. `opening` says where its sum comes from.
pub(in crate::logic) fn offer(
    position: &Position,
    findings: &mut Findings,
    set: &SumSet,
    effort: Effort,
    opening: impl Fn() -> Reasoning,
) {
    if !findings.wants(effort) || set.cells.single().is_some() {
        return;
    }
    let required = common_digits(set.combinations(position.by_cell()));
    for (unit, removed) in pushed_out(position, set.cells, required) {
        findings.offer(effort, Effect::Remove(removed), || {
            let digits = removed.digits();
            let still_required = |options: &Options| {
                (set.cells - position.cells_of(unit))
                    .iter()
                    .all(|cell| !options[cell].intersects(digits))
                    && digits.is_subset(common_digits(set.combinations(options)))
            };
            let mut opening = opening();
            opening.units.retain(|&known| known != unit);
            opening.units.push(unit);
            let ways =
                combinations_left(position, set, |combination| digits.is_subset(combination));
            Reasoning {
                digits,
                keys: position.candidates_among(set.cells, digits),
                premises: premises::needed(position, set.cells, still_required),
                text: format!(
                    "{} {ways}. So they {}",
                    opening.text,
                    conclusion(position, set.cells, unit, &removed)
                ),
                ..opening
            }
        });
    }
}
