//! Alternating inference loop: a chain whose ends exclude each other, so every weak link is strong.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::Plain, &[Shape::Loop], |_| true);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::AicLoop;
    use crate::logic::testing::Sketch;

    #[test]
    fn every_weak_link_becomes_strong() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("2", "column 5", "r1c5 r5c5")
            .confined("3", "row 5", "r5c5 r5c1")
            .confined("4", "column 1", "r1c1 r5c1");
        assert_eq!(
            sketch.effects(AicLoop),
            ["r1c1-2356789 r1c5-3456789 r5c1-1256789 r5c5-1456789"]
        );
    }

    #[test]
    fn an_open_chain_is_not_one() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("2", "column 5", "r1c5 r5c5")
            .confined("3", "row 5", "r5c5 r5c1")
            .confined("4", "column 1", "r2c1 r5c1");
        assert!(sketch.steps(AicLoop).is_empty());
    }
}
