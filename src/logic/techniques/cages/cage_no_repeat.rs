//! Cage no-repeat: a digit's places in a unit lie in one cage, so it leaves the cage's other cells.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{Cage, CandidateSet, Digit, DigitSet, Unit};
use crate::words::and_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let puzzle = position.puzzle();
    for unit in puzzle.geometry().units() {
        for digit in Digit::all() {
            let places = position.places_in(unit, digit);
            let cage = places.first().and_then(|first| puzzle.cage_of(first));
            if let Some(cage) = cage.filter(|cage| places.is_subset(cage.cells())) {
                let removed =
                    position.candidates_among(cage.cells() - places, DigitSet::only(digit));
                let explain = || explain(position, unit, cage, digit, &removed);
                findings.offer(places.len() as Effort, Effect::Remove(removed), explain);
            }
        }
    }
}

fn explain(
    position: &Position,
    unit: Unit,
    cage: &Cage,
    digit: Digit,
    removed: &CandidateSet,
) -> Reasoning {
    let (cells, digits) = (position.places_in(unit, digit), DigitSet::only(digit));
    Reasoning {
        whereabouts: format!("in {unit}"),
        cells,
        units: vec![unit],
        cages: vec![*cage],
        digits,
        keys: CandidateSet::of(cells, digits),
        premises: CandidateSet::of(position.open_in(unit) - cage.cells(), digits),
        text: format!(
            "In {unit}, {digit} fits only {}, inside {cage}. So that cage has its {digit} there, \
             and cannot repeat it: {}.",
            and_list(cells),
            removal(removed)
        ),
        ..Reasoning::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::CageNoRepeat;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_digit_locked_in_a_cage_leaves_its_other_cells() {
        let sketch = Sketch::killer("", &[(20, "r1c3 r1c4 r2c4 r3c4")]);
        let locked = sketch.clone().confined("5", "row 1", "r1c3 r1c4");
        assert_eq!(locked.effects(CageNoRepeat), ["r2c4-5 r3c4-5"]);
        assert!(sketch.confined("5", "row 1", "r1c3 r1c4 r1c5").effects(CageNoRepeat).is_empty());
    }
}
