//! Hidden rectangle: opposite a corner that has only the two digits, one of them is confined to the
//! rectangle in both the row and the column. The other digit there would complete the rectangle.

use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::{Argument, Rectangle};
use crate::puzzle::{CellSet, DigitSet};
use crate::words::and_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        for corner in rectangle.cells {
            let [row, column, _] = position.geometry().units_of(corner);
            let neighbours = rectangle.cells & (position.cells_of(row) ^ position.cells_of(column));
            let Some(opposite) = (rectangle.floor() - neighbours).without(corner).first() else {
                continue;
            };
            for (held, lost) in rectangle.digits_both_ways() {
                let Some(premises) = rectangle.confines(position, held, &[row, column]) else {
                    continue;
                };
                let removed =
                    position.candidates_among(CellSet::only(corner), DigitSet::only(lost));
                rectangle.offer(position, findings, 3, removed, || Argument {
                    helpers: CellSet::EMPTY,
                    units: vec![row, column],
                    premises,
                    text: format!(
                        "With {lost} in {corner}, {row} and {column} could put {held} only in {}, \
                         and {opposite} would be {lost}, completing the swap. So {}",
                        and_list(neighbours),
                        removal(&removed)
                    ),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::HiddenRectangle;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_far_corner_loses_the_other_digit() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .confined("1", "row 4", "r4c1 r4c2")
            .confined("1", "column 2", "r1c2 r4c2");
        assert_eq!(sketch.effects(HiddenRectangle), ["r4c2-2"]);
    }

    #[test]
    fn both_lines_must_confine_the_digit() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .confined("1", "row 4", "r4c1 r4c2")
            .confined("1", "column 2", "r1c2 r4c2 r9c2");
        assert!(sketch.steps(HiddenRectangle).is_empty());
    }

    #[test]
    fn the_near_corner_must_have_nothing_more() {
        let sketch = Sketch::blank()
            .only("r1c1", "123")
            .confined("1", "row 4", "r4c1 r4c2")
            .confined("1", "column 2", "r1c2 r4c2");
        assert!(sketch.steps(HiddenRectangle).is_empty());
    }
}
