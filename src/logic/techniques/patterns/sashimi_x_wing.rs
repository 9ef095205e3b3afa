//! Sashimi x-wing: a finned x-wing in which a line has only one place besides its fins.

use super::finned_fish::{self, Body};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 2, Body::Sashimi, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SashimiXWing;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_corner_beside_the_fins_may_be_missing() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c1 r1c5").confined(
            "1",
            "row 5",
            "r5c4 r5c1 r5c6",
        );
        assert_eq!(sketch.effects(SashimiXWing), ["r4c5-1 r6c5-1"]);
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c1 r1c5").confined(
            "1",
            "row 5",
            "r5c4 r5c6 r5c7 r5c9 r5c1",
        );
        assert!(sketch.steps(SashimiXWing).is_empty());
    }
}
