//! Alternating inference chain: strong and weak links in turn, in cells and in units alike.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::Plain, &[Shape::Open], |_| true);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Aic;
    use crate::logic::testing::Sketch;

    #[test]
    fn an_end_loses_the_digit_of_the_other_end_that_it_sees() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .confined("2", "column 5", "r1c5 r5c5")
            .confined("3", "row 5", "r5c5 r5c1");
        assert_eq!(sketch.effects(Aic), ["r5c1-1"]);
        let notation = &sketch.steps(Aic)[0].reasoning.notation;
        let both_ways = [
            "(1=2)r1c1 - (2)r1c5 = (2-3)r5c5 = (3)r5c1 => r5c1<>1",
            "(3)r5c1 = (3-2)r5c5 = (2)r1c5 - (2=1)r1c1 => r5c1<>1",
        ];
        assert!(both_ways.contains(&notation.as_str()), "{notation}");
    }

    #[test]
    fn the_ends_must_see_each_other() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .confined("2", "column 5", "r1c5 r5c5")
            .confined("3", "row 5", "r5c5 r5c2");
        assert!(sketch.steps(Aic).is_empty());
    }

    #[test]
    fn a_candidate_that_follows_from_its_own_denial_is_placed() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "column 1", "r1c1 r5c1")
            .confined("2", "column 5", "r1c5 r5c5")
            .confined("3", "row 5", "r5c5 r5c1");
        assert!(sketch.effects(Aic).contains(&"r1c1=1".to_owned()));
    }
}
