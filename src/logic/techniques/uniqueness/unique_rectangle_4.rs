//! Unique rectangle type 4: one side must hold one of the two digits, so it cannot hold the other.

use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::{Argument, Rectangle};
use crate::puzzle::{CellSet, DigitSet};
use crate::words::{and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        for unit in rectangle.roof_units(position) {
            for (held, lost) in rectangle.digits_both_ways() {
                let Some(premises) = rectangle.confines(position, held, &[unit]) else { continue };
                let removed = position.candidates_among(rectangle.roof, DigitSet::only(lost));
                rectangle.offer(position, findings, 2, removed, || Argument {
                    helpers: CellSet::EMPTY,
                    units: vec![unit],
                    premises,
                    text: format!(
                        "{} have nothing else, and {unit} needs its {held} in {}, so the other of \
                         those is not {lost}: {}",
                        and_list(rectangle.floor()),
                        or_list(rectangle.roof),
                        removal(&removed)
                    ),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::UniqueRectangle4;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_roof_that_must_hold_one_digit_loses_the_other() {
        let sketch = Sketch::blank().only("r1c1 r1c2", "12").confined("1", "row 4", "r4c1 r4c2");
        assert_eq!(sketch.effects(UniqueRectangle4), ["r4c1-2 r4c2-2"]);
    }

    #[test]
    fn another_place_for_the_digit_spoils_it() {
        let sketch =
            Sketch::blank().only("r1c1 r1c2", "12").confined("1", "row 4", "r4c1 r4c2 r4c9");
        assert!(sketch.steps(UniqueRectangle4).is_empty());
    }
}
