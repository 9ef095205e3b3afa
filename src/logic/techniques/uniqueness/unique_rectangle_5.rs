//! Unique rectangle type 5: two opposite corners, or three, have the same one other candidate.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::Rectangle;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        if rectangle.roof.len() > 1 && !rectangle.has_side_roof(position) {
            rectangle.offer_single_extra(position, findings);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::UniqueRectangle5;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_two_opposite_corners_lose_their_extra_digit() {
        let sketch = Sketch::blank().only("r1c1 r4c2", "12").only("r1c2 r4c1", "123");
        assert_eq!(sketch.effects(UniqueRectangle5), ["r2c1-3 r3c1-3 r5c2-3 r6c2-3"]);
    }

    #[test]
    fn three_corners_may_have_it() {
        let sketch = Sketch::blank().only("r1c1", "12").only("r1c2 r4c1 r4c2", "123");
        assert_eq!(sketch.effects(UniqueRectangle5), ["r5c2-3 r6c2-3"]);
    }

    #[test]
    fn a_roof_along_one_side_is_type_2() {
        let sketch = Sketch::blank().only("r1c1 r1c2", "12").only("r4c1 r4c2", "123");
        assert!(sketch.steps(UniqueRectangle5).is_empty());
    }
}
