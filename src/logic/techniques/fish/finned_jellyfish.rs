//! Finned jellyfish: a jellyfish but for a few more places, the fins. It holds for cells that see
//! them.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::finned_fish::{self, Body};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 4, Body::Whole, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::FinnedJellyfish;
    use crate::logic::tools::finned_fish::ones_in;

    #[test]
    fn cells_of_a_cover_line_that_see_the_fin_lose_the_digit() {
        let sketch = ones_in(&[(1, "15"), (2, "28"), (9, "12"), (5, "568")]);
        assert_eq!(sketch.effects(FinnedJellyfish)[0], "r4c5-1 r6c5-1");
    }

    #[test]
    fn fins_in_two_boxes_spoil_it() {
        assert!(
            ones_in(&[(1, "15"), (2, "28"), (9, "12"), (5, "5679")])
                .steps(FinnedJellyfish)
                .is_empty()
        );
    }

    #[test]
    fn a_sashimi_fish_is_not_one() {
        assert!(
            ones_in(&[(1, "15"), (2, "28"), (9, "12"), (5, "68")])
                .steps(FinnedJellyfish)
                .is_empty()
        );
    }
}
