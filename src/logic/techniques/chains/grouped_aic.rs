//! Grouped chain or loop: some nodes are a digit in any of several cells, which lie where a box
//! meets a line or, failing that, in an almost locked set.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::tools::chains::chain::Chain;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let shapes = [Shape::Loop, Shape::Open];
    offer_chains(position, findings, Links::Groups, &shapes, Chain::is_grouped);
    if findings.wants(Effort::MAX) {
        offer_chains(position, findings, Links::Sets, &shapes, Chain::has_set);
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::GroupedAic;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_group_where_a_box_meets_a_line_is_one_node() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c2 r1c3 r1c7").confined(
            "1",
            "column 1",
            "r2c1 r3c1 r7c1",
        );
        assert_eq!(sketch.effects(GroupedAic), ["r7c7-1"]);
        assert_eq!(
            sketch.text(GroupedAic),
            "Suppose that r1c7 is not 1. r1c7 is not 1, so r1c2 or r1c3 is: row 1 has no other \
             1. r1c2 or r1c3 is 1, so r2c1 and r3c1 are not: they share box 1. r2c1 and r3c1 are \
             not 1, so r7c1 is: column 1 has no other 1. By the chain, if r1c7 is not 1 then \
             r7c1 is 1. So r1c7 or r7c1 is 1. Remove 1 from r7c7, which sees both."
        );
    }

    #[test]
    fn a_group_must_lie_in_one_box() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c2 r1c4 r1c7").confined(
            "1",
            "column 1",
            "r2c1 r3c1 r7c1",
        );
        assert!(sketch.steps(GroupedAic).is_empty());
    }

    #[test]
    fn an_almost_locked_set_is_a_strong_link() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .confined("3", "row 5", "r5c5 r5c9")
            .only("r9c9", "13");
        assert_eq!(sketch.effects(GroupedAic)[0], "r1c9-1 r9c1-1");
    }

    #[test]
    fn a_plain_chain_is_not_one() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c4")
            .confined("1", "row 4", "r4c4 r4c7")
            .confined("1", "row 7", "r7c7 r7c2");
        assert!(sketch.steps(GroupedAic).is_empty());
    }
}
