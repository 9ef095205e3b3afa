//! Digit that a clue must hold: every filling uses it, so it leaves the cells that see all its places.

use crate::logic::findings::Findings;
use crate::logic::phrases::{removal, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::needs::Needy;
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet};
use crate::words::{and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    Needy::each(position, findings, offer);
}

fn offer(clue: &Needy, findings: &mut Findings) {
    let position = clue.position;
    let places = |digit| position.places(digit) & clue.open;
    let seen = |digit| position.puzzle().common_peers(places(digit));
    let targets = |digit| (seen(digit) & position.places(digit)) - clue.open;
    let would_tell = |&digit: &Digit| !targets(digit).is_empty();
    let mut required =
        clue.required(position.digits_among(clue.open).iter().filter(would_tell).collect());
    while let Some(first) = required.first() {
        // The digits that are held within one unit are one thought.
        let is_all_it_does = |cells: CellSet| {
            move |&digit: &Digit| (places(digit) | targets(digit)).is_subset(cells)
        };
        let unit = position.geometry().units_holding(places(first) | targets(first)).next();
        let digits: DigitSet = match unit {
            Some(unit) => required.iter().filter(is_all_it_does(position.cells_of(unit))).collect(),
            None => DigitSet::only(first),
        };
        required -= digits;
        let mut removed = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| removed[digit] = targets(digit));
        findings.offer(clue.effort, Effect::Remove(removed), || {
            let conclusion = match unit {
                Some(unit) => {
                    let held = if clue.open.is_subset(position.cells_of(unit)) {
                        format!("All its open cells lie in {unit}")
                    } else {
                        format!("It has room for {} only in {unit}", and_list(digits))
                    };
                    format!("{held}: {}", removal(&removed) + ".")
                }
                None => format!(
                    "That is in {}. {}.",
                    or_list(places(first)),
                    seeing(targets(first), places(first), first)
                ),
            };
            Reasoning {
                units: Vec::from_iter(unit),
                text: format!("{}. {conclusion}", clue.why_required(digits)),
                ..clue.pattern(&removed)
            }
        });
    }
}
