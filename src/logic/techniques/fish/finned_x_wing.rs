//! Finned x-wing: an x-wing but for a few more places, the fins. It holds for cells that see them.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::finned_fish::{self, Body};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 2, Body::Whole, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::FinnedXWing;
    use crate::logic::tools::finned_fish::ones_in;

    #[test]
    fn cells_of_a_cover_line_that_see_the_fin_lose_the_digit() {
        let sketch = ones_in(&[(1, "15"), (5, "156")]);
        assert_eq!(sketch.effects(FinnedXWing)[0], "r4c5-1 r6c5-1");
        assert_eq!(
            sketch.text(FinnedXWing),
            "In rows 1 and 5, 1 fits only columns 1 and 5, but for the fin r5c6. Either the fin \
             is 1, or those rows supply the 1s of those columns. So remove 1 from r4c5 and r6c5, \
             which see the fin."
        );
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        assert!(ones_in(&[(1, "15"), (5, "1569")]).steps(FinnedXWing).is_empty());
    }

    #[test]
    fn a_sashimi_fish_is_not_one() {
        let sketch = ones_in(&[(1, "15"), (5, "16")]);
        assert!(sketch.steps(FinnedXWing).is_empty());
    }
}
