//! Sashimi x-wing: a finned x-wing in which a line has only one place besides its fins.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::finned_fish::{self, Body};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 2, Body::Sashimi, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SashimiXWing;
    use crate::logic::tools::finned_fish::ones_in;

    #[test]
    fn the_corner_beside_the_fins_may_be_missing() {
        let sketch = ones_in(&[(1, "15"), (5, "416")]);
        assert_eq!(sketch.effects(SashimiXWing), ["r4c5-1 r6c5-1"]);
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        assert!(ones_in(&[(1, "15"), (5, "46791")]).steps(SashimiXWing).is_empty());
    }
}
