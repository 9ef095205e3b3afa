//! Starved clue: a candidate outside a clue sees the digit in every way of filling it.

use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::needs::Needy;
use crate::puzzle::{CandidateSet, CellSet, DigitSet};
use crate::words::{agreeing, and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    Needy::each(position, findings, offer);
}

fn offer(clue: &Needy, findings: &mut Findings) {
    let position = clue.position;
    for digit in clue.required(position.digits_among(clue.open)) {
        let places = position.places(digit) & clue.open;
        let seen_from = |cell| position.puzzle().peers(cell) & places;
        let mut outside = position.places(digit) - clue.open;
        while let Some(seen) = outside.first().map(seen_from) {
            let targets: CellSet = outside.iter().filter(|&cell| seen_from(cell) == seen).collect();
            outside -= targets;
            if seen.len() < 2 || !clue.has_in(seen, digit) {
                continue;
            }
            let removed = CandidateSet::of(targets, DigitSet::only(digit));
            findings.offer(clue.effort, Effect::Remove(removed), || {
                let reason = match clue.fillings() {
                    Some(fillings) => format!("On {}, {fillings}. Each way", clue.strand),
                    None => format!("Every way to fill {}", clue.strand),
                };
                Reasoning {
                    text: format!(
                        "{reason} has {digit} in {}. {} {} those cells, so {digit} there would leave it no filling: {}.",
                        or_list(seen),
                        and_list(targets),
                        agreeing(targets.len(), "sees", "see"),
                        removal(&removed)
                    ),
                    ..clue.pattern(&removed)
                }
            });
        }
    }
}
