//! W-wing: two cells {x,y} each see one end of a conjugate pair of x, so one of them is y.

use crate::logic::findings::Findings;
use crate::logic::phrases::seeing;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::conjugate::Conjugate;
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::words::{and_list, capitalised};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let mut cells = position.two_candidate_cells().iter();
    while let Some(a) = cells.next() {
        let digits = position.candidates(a);
        // Twins that see each other are a naked pair.
        let is_twin =
            |&b: &Cell| position.candidates(b) == digits && !position.puzzle().peers(a).contains(b);
        for b in cells.clone().filter(is_twin) {
            for (x, y) in digits.iter().zip(digits.iter().rev()) {
                offer(position, findings, [a, b], x, y);
            }
        }
    }
}

fn offer(position: &Position, findings: &mut Findings, [a, b]: [Cell; 2], x: Digit, y: Digit) {
    let puzzle = position.puzzle();
    let wings = CellSet::from_iter([a, b]);
    let targets = puzzle.common_peers(wings) & position.places(y);
    if targets.is_empty() {
        return;
    }
    let digits = position.candidates(a);
    let removed = CandidateSet::of(targets, DigitSet::only(y));
    for pair in Conjugate::all(position, x) {
        let joins =
            |&[p, q]: &[Cell; 2]| puzzle.peers(a).contains(p) && puzzle.peers(b).contains(q);
        let Some([p, q]) = pair.both_ways().into_iter().find(joins) else { continue };
        findings.offer(4, Effect::Remove(removed), || Reasoning {
            whereabouts: format!("at the cells that have only {}", and_list(digits)),
            cells: wings,
            other_cells: pair.cells(),
            units: vec![pair.unit],
            digits,
            keys: CandidateSet::of(wings, digits)
                | CandidateSet::of(pair.cells(), DigitSet::only(x)),
            premises: CandidateSet::of(wings, !digits) | pair.premises(position),
            text: format!(
                "{a} and {b} are each {x} or {y}. {}. If {p} is {x}, then {a} is {y}; if {q} is \
                 {x}, then {b} is {y}. So {a} or {b} is {y}. {}.",
                capitalised(pair),
                seeing(targets, wings, y)
            ),
            ..Reasoning::default()
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::WWing;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_cells_that_see_both_twins_lose_the_unlinked_digit() {
        let sketch = Sketch::blank().only("r1c1 r5c5", "12").confined("1", "row 9", "r9c1 r9c5");
        assert_eq!(sketch.effects(WWing), ["r1c5-2 r5c1-2"]);
        assert_eq!(
            sketch.text(WWing),
            "r1c1 and r5c5 are each 1 or 2. Row 9 has 1 only in r9c1 and r9c5. If r9c1 is 1, \
             then r1c1 is 2; if r9c5 is 1, then r5c5 is 2. So r1c1 or r5c5 is 2. Remove 2 from \
             r1c5 and r5c1, which see both."
        );
    }

    #[test]
    fn each_twin_must_see_an_end_of_the_pair() {
        let sketch = Sketch::blank().only("r1c1 r5c5", "12").confined("1", "row 9", "r9c1 r9c6");
        assert!(sketch.steps(WWing).is_empty());
    }
}
