//! Listed digits: some digits that a quadruple lists fit only as many of its cells, and fill them.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::about;
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{CandidateSet, CellSet, Demand, DigitSet};
use crate::words::{and_list, capitalised, spelled};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (clue, constraint) in stirred(position, findings.changed()) {
        let Demand::Holds { cells, digits } = &constraint.demand else { continue };
        let mut missing = digits.clone();
        for held in cells.iter().filter_map(|cell| position.grid()[cell]) {
            missing.iter().position(|&it| it == held).map(|place| missing.remove(place));
        }
        let open = *cells & position.open();
        for choice in 1..1_u32 << missing.len() {
            let chosen =
                || missing.iter().enumerate().filter(|(n, _)| choice >> n & 1 == 1).map(|it| *it.1);
            let places = chosen().map(|digit| position.places(digit)).collect::<CellSet>() & open;
            if places.len() != chosen().count() {
                continue;
            }
            let digits: DigitSet = chosen().collect();
            let removed = position.candidates_among(places, !digits);
            let effort = if places == open { 1 } else { places.len() as Effort + 1 };
            findings.offer(effort, Effect::Remove(removed), || {
                let room = match places.len() {
                    1 => format!("which fits only {}", and_list(places)),
                    count if places == open => {
                        format!("and has only {} open cells", spelled(count))
                    }
                    _ => format!("which fit only {}", and_list(places)),
                };
                Reasoning {
                    digits,
                    keys: position.candidates_among(places, digits),
                    premises: CandidateSet::of(open - places, digits),
                    text: format!(
                        "{} needs {}, {room}: {}",
                        capitalised(clue),
                        and_list(chosen()),
                        outcome(position, &removed)
                    ),
                    ..about(position, Strand::of(position.puzzle(), constraint), places, &removed)
                }
            });
        }
    }
}
