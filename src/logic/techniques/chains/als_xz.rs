//! ALS-XZ: two almost locked sets cannot both hold x, so one of them needs all its other digits.
//!
//! A digit z that both have is then in one of them. With two such digits x, each set lacks one of
//! them, and both sets are locked.

use super::almost_locked::AlmostLocked;
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{agreeing, removal};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::techniques::patterns::wording::in_boxes;
use crate::puzzle::{CandidateSet, DigitSet};
use crate::words::{and_list, joined, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let sets = AlmostLocked::all(position);
    for (index, a) in sets.iter().enumerate() {
        for b in &sets[index + 1..] {
            let shared = a.exposed & b.exposed;
            if shared.len() < 2 {
                continue;
            }
            let effort = (a.cells.len() + b.cells.len()) as Effort;
            if !findings.wants(effort) {
                break;
            }
            let restricted = a.restricted(b, position);
            // Two single cells are a naked pair or nothing.
            if restricted.is_empty() || effort == 2 {
                continue;
            }
            let removed = removals(a, b, restricted);
            findings.offer(effort, Effect::Remove(removed), || {
                explain(position, [a, b], restricted, &removed)
            });
        }
    }
}

fn removals(a: &AlmostLocked, b: &AlmostLocked, restricted: DigitSet) -> CandidateSet {
    let mut removed = CandidateSet::EMPTY;
    let both_locked = restricted.len() > 1;
    for digit in a.exposed | b.exposed {
        removed[digit] = match (both_locked, restricted.contains(digit)) {
            (true, false) => a.seen(digit) | b.seen(digit),
            (true, true) | (false, false) => a.seen(digit) & b.seen(digit),
            (false, true) => continue,
        };
    }
    removed
}

fn explain(
    position: &Position,
    [a, b]: [&AlmostLocked; 2],
    restricted: DigitSet,
    removed: &CandidateSet,
) -> Reasoning {
    let cells = a.cells | b.cells;
    let digits = restricted | removed.digits();
    let [first, second] = [a, b].map(|set| format!("{} ({})", joined(set.cells, " "), set.digits));
    let argument = if restricted.len() > 1 {
        format!(
            "Only one set can hold each of {}, so each takes one of those and all its other digits",
            and_list(restricted)
        )
    } else {
        format!(
            "Their {restricted}s see each other, so one set lacks {restricted} and must hold {}",
            and_list(removed.digits())
        )
    };
    let seen = if restricted.len() > 1 {
        String::new()
    } else {
        let sees = agreeing(removed.cells().len(), "sees", "see");
        format!(", which {sees} every {} in both", or_list(removed.digits()))
    };
    Reasoning {
        name: (restricted.len() > 1).then_some("doubly linked ALS-XZ"),
        whereabouts: in_boxes(cells),
        cells: b.cells,
        other_cells: a.cells - b.cells,
        digits,
        keys: CandidateSet::of(cells, digits) & *position.all_candidates(),
        premises: CandidateSet::of(cells, DigitSet::ALL),
        text: format!(
            "The sets {first} and {second} can each spare only one digit. {argument}. So {}{seen}.",
            removal(removed)
        ),
        ..Reasoning::default()
    }
}
