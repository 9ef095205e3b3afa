//! Unique rectangle type 6: two opposite corners have other candidates, and one of the two digits
//! is an x-wing on the rectangle. In either of those corners, it would be in both.

use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::{Argument, Rectangle};
use crate::puzzle::{CellSet, DigitSet, UnitKind, named_units};
use crate::words::and_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let has_diagonal_roof =
        |found: &Rectangle| found.roof.len() == 2 && !found.has_side_roof(position);
    for rectangle in Rectangle::all(position).into_iter().filter(has_diagonal_roof) {
        for (digit, other) in rectangle.digits_both_ways() {
            let x_wing = [UnitKind::Row, UnitKind::Column].into_iter().find_map(|kind| {
                let lines = rectangle.lines(position, kind);
                Some((rectangle.confines(position, digit, &lines)?, lines))
            });
            let Some((premises, lines)) = x_wing else { continue };
            let removed = position.candidates_among(rectangle.roof, DigitSet::only(digit));
            rectangle.offer(position, findings, 2, removed, || Argument {
                helpers: CellSet::EMPTY,
                premises,
                text: format!(
                    "In {}, {digit} fits only these cells, so it is in both of {} or neither. Both \
                     would make the others {other}: {}",
                    named_units(&lines),
                    and_list(rectangle.roof),
                    removal(&removed)
                ),
                units: lines,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::UniqueRectangle6;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_digit_of_the_x_wing_leaves_the_roof() {
        let sketch = Sketch::blank()
            .only("r1c1 r4c2", "12")
            .confined("1", "row 1", "r1c1 r1c2")
            .confined("1", "row 4", "r4c1 r4c2");
        assert_eq!(sketch.effects(UniqueRectangle6), ["r1c2-1 r4c1-1"]);
    }

    #[test]
    fn one_line_is_not_enough() {
        let sketch = Sketch::blank().only("r1c1 r4c2", "12").confined("1", "row 1", "r1c1 r1c2");
        assert!(sketch.steps(UniqueRectangle6).is_empty());
    }
}
