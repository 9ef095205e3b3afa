//! Unique rectangle type 2: the two corners of one side have the same one other candidate.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::rectangle::Rectangle;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position).into_iter().filter(|it| it.has_side_roof(position)) {
        rectangle.offer_single_extra(position, findings);
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::UniqueRectangle2;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_the_roof_lose_its_extra_digit() {
        let sketch = Sketch::blank()
            .only("r1c1 r2c1", "12")
            .only("r1c4 r2c4", "123")
            .without("r4c4 r5c4 r6c4 r7c4 r8c4 r1c5 r2c5 r3c5 r1c6 r2c6", "3");
        assert_eq!(sketch.effects(UniqueRectangle2), ["r3c4-3 r3c6-3 r9c4-3"]);
    }

    #[test]
    fn two_extra_digits_spoil_it() {
        let sketch =
            Sketch::blank().only("r1c1 r1c2", "12").only("r4c1", "123").only("r4c2", "124");
        assert!(sketch.steps(UniqueRectangle2).is_empty());
    }
}
