//! Sashimi swordfish: a finned swordfish in which a line has only one place besides its fins.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::finned_fish::{self, Body};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 3, Body::Sashimi, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SashimiSwordfish;
    use crate::logic::tools::finned_fish::ones_in;

    #[test]
    fn the_corner_beside_the_fins_may_be_missing() {
        let sketch = ones_in(&[(1, "15"), (9, "18"), (5, "468")]);
        assert_eq!(sketch.effects(SashimiSwordfish), ["r4c5-1 r6c5-1"]);
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        assert!(ones_in(&[(1, "15"), (9, "18"), (5, "46798")]).steps(SashimiSwordfish).is_empty());
    }
}
