//! X-chain: a chain on one digit. One of its ends holds the digit, so no cell that sees both does.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::OneDigit, &[Shape::Open], |_| true);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::XChain;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_both_ends_lose_the_digit() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c4")
            .confined("1", "row 4", "r4c4 r4c7")
            .confined("1", "row 7", "r7c7 r7c2");
        assert_eq!(sketch.effects(XChain), ["r2c2-1 r3c2-1 r8c1-1 r9c1-1"]);
        assert_eq!(
            sketch.text(XChain),
            "Suppose that r1c1 is not 1. r1c1 is not 1, so r1c4 is: row 1 has no other 1. r1c4 \
             is 1, so r4c4 is not: they share column 4. r4c4 is not 1, so r4c7 is: row 4 has no \
             other 1. r4c7 is 1, so r7c7 is not: they share column 7. r7c7 is not 1, so r7c2 is: \
             row 7 has no other 1. By the chain, if r1c1 is not 1 then r7c2 is 1. So r1c1 or \
             r7c2 is 1. Remove 1 from r2c2, r3c2, r8c1 and r9c1, which see both."
        );
    }

    #[test]
    fn a_weak_link_cannot_stand_in_for_a_strong_one() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c4")
            .confined("1", "row 4", "r4c4 r4c7 r4c9")
            .confined("1", "row 7", "r7c7 r7c2");
        assert!(sketch.steps(XChain).is_empty());
    }

    #[test]
    fn a_cage_makes_a_weak_link() {
        let sketch = Sketch::killer("", &[(10, "r4c7 r7c8")])
            .confined("1", "row 1", "r1c1 r1c4")
            .confined("1", "row 4", "r4c4 r4c7")
            .confined("1", "row 7", "r7c8 r7c2");
        assert_eq!(sketch.effects(XChain), ["r2c2-1 r3c2-1 r8c1-1 r9c1-1"]);
    }

    #[test]
    fn the_shortest_chain_comes_first_and_marks_its_nodes_false_and_true_in_turn() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c4")
            .confined("1", "row 4", "r4c4 r4c7")
            .confined("1", "row 7", "r7c7 r7c2")
            .confined("2", "row 1", "r1c1 r1c4")
            .confined("2", "row 5", "r5c1 r5c5");
        let steps = sketch.steps(XChain);
        assert_eq!(steps.iter().map(|step| step.reasoning.links.len()).collect::<Vec<_>>(), [4, 6]);
        let links = steps[0].reasoning.links.iter();
        let marks: Vec<String> =
            links.map(|link| format!("{:?} {:?}", link.on, link.off)).collect();
        assert_eq!(marks, ["{} {r1c4=2}", "{r1c1=2} {}", "{} {r5c1=2}", "{r5c5=2} {}"]);
    }
}
