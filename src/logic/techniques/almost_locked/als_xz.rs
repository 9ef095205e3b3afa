//! ALS-XZ: two almost locked sets cannot both hold x, so one of them needs all its other digits.
//!
//! A digit z that both have is then in one of them. With two such digits x, each set lacks one of
//! them, and both sets are locked.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{in_boxes, removal};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::chains::almost_locked::AlmostLocked;
use crate::logic::tools::chains::telling::introduction;
use crate::puzzle::{CandidateSet, DigitSet};
use crate::words::{agreeing, and_list, or_list};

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
    let sets = vec![a.named('A', digits), b.named('B', digits)];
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
        whereabouts: in_boxes(position.geometry(), cells),
        cells: b.cells,
        other_cells: a.cells - b.cells,
        digits,
        keys: CandidateSet::of(cells, digits) & *position.all_candidates(),
        premises: CandidateSet::of(cells, DigitSet::ALL),
        text: format!("{}{argument}. So {}{seen}.", introduction(&sets), removal(removed)),
        sets,
        ..Reasoning::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::AlsXz;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_the_shared_digit_in_both_sets_lose_it() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "13")
            .only("r2c5", "34")
            .only("r3c5", "24");
        assert_eq!(sketch.effects(AlsXz)[0], "r1c4-2 r1c6-2 r3c1-2 r3c2-2 r3c3-2");
    }

    #[test]
    fn every_place_of_the_restricted_digit_must_be_seen() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "13")
            .only("r2c5", "134")
            .only("r3c5", "24");
        assert!(sketch.steps(AlsXz).is_empty());
    }

    #[test]
    fn two_restricted_digits_lock_both_sets() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c4", "13")
            .only("r1c5", "23")
            .without("r1c2 r1c3 r1c6 r1c7 r1c8", "123")
            .without("r2c4 r2c5 r2c6 r3c4 r3c5", "3");
        assert_eq!(sketch.effects(AlsXz)[0], "r1c9-123 r3c6-3");
    }
}
