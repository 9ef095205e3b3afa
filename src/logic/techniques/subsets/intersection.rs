//! Pointing and claiming: a digit's places in a box lie in one line, or the reverse.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::counting::locked_segments;
use crate::puzzle::{CandidateSet, Digit, DigitSet, Unit, UnitKind};
use crate::words::and_list;

const POINTING: Effort = 0;
const CLAIMING: Effort = 1;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for digit in Digit::all() {
        let places = position.places(digit);
        let mut offer = |effort, source: Unit, target: Unit| {
            let cells = (places & position.cells_of(target)) - position.cells_of(source);
            let removed = CandidateSet::of(cells, DigitSet::only(digit));
            let explain = || explain(position, digit, [source, target], &removed);
            findings.offer(effort, Effect::Remove(removed), explain);
        };
        for line in [UnitKind::Row, UnitKind::Column] {
            let [pointing, claiming] = locked_segments(position.geometry(), places, line);
            for start in pointing {
                offer(
                    POINTING,
                    position.geometry().box_of(start),
                    position.geometry().unit_of(line, start),
                );
            }
            for start in claiming {
                offer(
                    CLAIMING,
                    position.geometry().unit_of(line, start),
                    position.geometry().box_of(start),
                );
            }
        }
    }
}

fn explain(
    position: &Position,
    digit: Digit,
    [source, target]: [Unit; 2],
    removed: &CandidateSet,
) -> Reasoning {
    let cells = position.places_in(source, digit);
    let digits = DigitSet::only(digit);
    Reasoning {
        name: Some(if source.kind() == UnitKind::Box { "pointing" } else { "claiming" }),
        whereabouts: format!("in {source}"),
        cells,
        units: vec![source, target],
        digits,
        keys: CandidateSet::of(cells, digits),
        premises: CandidateSet::of(position.open_in(source) - position.cells_of(target), digits),
        text: format!(
            "In {source}, {digit} fits only {}, which lie in {target}. One of them is the {digit} \
             of {target}, so {}.",
            and_list(cells),
            removal(removed)
        ),
        ..Reasoning::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Intersection;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_box_points_along_a_line() {
        let sketch = Sketch::classic("...1234").confined("5", "box 1", "r1c1 r1c3");
        assert_eq!(sketch.effects(Intersection), ["r1c8-5 r1c9-5"]);
        assert_eq!(sketch.steps(Intersection)[0].name(), "pointing");
    }

    #[test]
    fn a_line_claims_a_box() {
        let sketch = Sketch::blank().confined("5", "column 1", "r1c1 r3c1");
        assert_eq!(sketch.effects(Intersection), ["r1c2-5 r1c3-5 r2c2-5 r2c3-5 r3c2-5 r3c3-5"]);
        assert_eq!(sketch.steps(Intersection)[0].name(), "claiming");
    }

    #[test]
    fn places_out_of_line_point_nowhere() {
        let sketch = Sketch::blank().confined("5", "box 1", "r1c1 r1c3 r2c2");
        assert!(sketch.effects(Intersection).is_empty());
    }
}
