//! Finned jellyfish: a jellyfish but for a few more places, the fins. It holds for cells that see them.

use super::finned_fish::{self, Body};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 4, Body::Whole, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::FinnedJellyfish;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_of_a_cover_line_that_see_the_fin_lose_the_digit() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "row 2", "r2c2 r2c8")
            .confined("1", "row 9", "r9c1 r9c2")
            .confined("1", "row 5", "r5c5 r5c6 r5c8");
        assert_eq!(sketch.effects(FinnedJellyfish)[0], "r4c5-1 r6c5-1");
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "row 2", "r2c2 r2c8")
            .confined("1", "row 9", "r9c1 r9c2")
            .confined("1", "row 5", "r5c5 r5c6 r5c7 r5c9");
        assert!(sketch.steps(FinnedJellyfish).is_empty());
    }

    #[test]
    fn a_sashimi_fish_is_not_one() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "row 2", "r2c2 r2c8")
            .confined("1", "row 9", "r9c1 r9c2")
            .confined("1", "row 5", "r5c6 r5c8");
        assert!(sketch.steps(FinnedJellyfish).is_empty());
    }
}
