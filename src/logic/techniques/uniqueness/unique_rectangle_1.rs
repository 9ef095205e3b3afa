//! Unique rectangle type 1: only one corner has other candidates, so it holds one of those.

use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::{Argument, Rectangle};
use crate::puzzle::{CandidateSet, CellSet};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        let Some(corner) = rectangle.roof.single() else { continue };
        let removed = position.candidates_among(rectangle.roof, rectangle.digits);
        rectangle.offer(position, findings, 1, removed, || Argument {
            helpers: CellSet::EMPTY,
            units: Vec::new(),
            premises: CandidateSet::EMPTY,
            text: format!(
                "Only {corner} has any other candidate, so it must hold one: {}",
                removal(&removed)
            ),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::cancel::Cancel;
    use crate::logic::Technique::UniqueRectangle1;
    use crate::logic::testing::Sketch;
    use crate::logic::{Position, instances};

    #[test]
    fn the_fourth_corner_loses_both_digits() {
        let sketch = Sketch::blank().only("r1c1 r1c2 r4c1", "12");
        assert_eq!(sketch.effects(UniqueRectangle1), ["r4c2-12"]);
        assert_eq!(
            sketch.text(UniqueRectangle1),
            "If r1c1, r1c2, r4c1 and r4c2 held only 1 and 2, those could swap, giving two \
             solutions. Only r4c2 has any other candidate, so it must hold one: \
             remove 1 and 2 from r4c2."
        );
    }

    #[test]
    fn corners_in_four_boxes_cannot_swap() {
        let sketch = Sketch::blank().only("r1c1 r1c4 r4c1", "12");
        assert!(sketch.steps(UniqueRectangle1).is_empty());
    }

    #[test]
    fn a_given_corner_cannot_swap() {
        let sketch = Sketch::classic("1").only("r1c2 r4c1", "2");
        assert!(sketch.steps(UniqueRectangle1).is_empty());
    }

    #[test]
    fn a_killer_is_left_alone() {
        let sketch = Sketch::killer("", &[(10, "r9c8 r9c9")]).only("r1c1 r1c2 r4c1", "12");
        assert!(sketch.steps(UniqueRectangle1).is_empty());
    }

    #[test]
    fn a_puzzle_not_known_to_have_one_solution_is_left_alone() {
        let sketch = Sketch::blank().only("r1c1 r1c2 r4c1", "12");
        let known = sketch.position();
        let mut unknown = Position::new(known.puzzle(), known.grid());
        unknown.remove(&(*unknown.all_candidates() - *known.all_candidates()));
        assert!(instances(&unknown, UniqueRectangle1, &Cancel::NEVER).unwrap().is_empty());
    }
}
