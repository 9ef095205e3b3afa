//! Unique rectangle type 3: one corner of a side holds one of that side's other candidates, so the
//! side counts as a single cell in a naked subset.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::{Argument, Rectangle};
use crate::logic::tools::selection::selections;
use crate::puzzle::CandidateSet;
use crate::words::{and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        let (roof, extras) = (rectangle.roof, rectangle.extras(position));
        // With one other candidate it is type 2.
        for unit in rectangle.roof_units(position).filter(|_| extras.len() > 1) {
            for others in selections(position, position.cells_of(unit) - roof) {
                let digits = others.digits | extras;
                if digits.len() != others.size + 1 {
                    continue;
                }
                let seeing_all = position.puzzle().common_peers(roof | others.cells);
                let removed = position.candidates_among(seeing_all, digits);
                rectangle.offer(position, findings, others.size as Effort, removed, || Argument {
                    helpers: others.cells,
                    units: vec![unit],
                    premises: CandidateSet::of(roof, !(rectangle.digits | extras))
                        | CandidateSet::of(others.cells, !digits),
                    text: format!(
                        "So {} is {}, and with {} it uses up {} in {unit}: {}",
                        or_list(roof),
                        or_list(extras),
                        and_list(others.cells),
                        and_list(digits),
                        removal(&removed)
                    ),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::UniqueRectangle3;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_roof_makes_a_naked_pair_with_another_cell() {
        let sketch = Sketch::blank()
            .only("r1c1 r1c2", "12")
            .only("r4c1", "123")
            .only("r4c2", "124")
            .only("r4c5", "34")
            .without("r4c3 r4c4 r4c6 r4c7", "34");
        assert_eq!(sketch.effects(UniqueRectangle3), ["r4c8-34 r4c9-34"]);
    }

    #[test]
    fn the_other_cell_must_have_nothing_more() {
        let sketch = Sketch::blank()
            .only("r1c1 r1c2", "12")
            .only("r4c1", "123")
            .only("r4c2", "124")
            .only("r4c5", "345");
        assert!(sketch.steps(UniqueRectangle3).is_empty());
    }
}
