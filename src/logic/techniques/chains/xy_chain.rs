//! XY-chain: a chain of cells with two candidates, which starts and ends on the same digit.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::TwoCandidateCells, &[Shape::Open], |chain| {
        chain.start().digit == chain.end().digit
    });
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::XyChain;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_both_ends_lose_their_digit() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .only("r5c5", "34")
            .only("r5c9", "14");
        assert_eq!(sketch.effects(XyChain), ["r1c9-1 r5c1-1"]);
    }

    #[test]
    fn a_third_candidate_breaks_the_chain() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .only("r5c5", "345")
            .only("r5c9", "14");
        assert!(sketch.steps(XyChain).is_empty());
    }

    #[test]
    fn the_ends_must_share_their_digit() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .only("r5c5", "34")
            .only("r5c9", "45");
        assert!(sketch.steps(XyChain).is_empty());
    }
}
