//! Turbot fish: any two conjugate pairs of a digit, with an end of each seeing the other.
//!
//! Skyscrapers and kites are turbot fish too, but the solver has taken those by now.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::turbot;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, |_, _| true);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::TurbotFish;
    use crate::logic::testing::Sketch;

    #[test]
    fn one_pair_may_lie_in_a_box() {
        let sketch =
            Sketch::blank().confined("1", "row 1", "r1c2 r1c8").confined("1", "box 7", "r8c3 r9c2");
        assert_eq!(sketch.effects(TurbotFish), ["r8c8-1"]);
    }

    #[test]
    fn the_pairs_must_be_joined() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c4 r1c7").confined(
            "1",
            "column 1",
            "r2c1 r7c1",
        );
        assert!(sketch.steps(TurbotFish).is_empty());
    }

    #[test]
    fn a_cage_can_join_them() {
        let sketch = Sketch::killer("", &[(10, "r1c4 r2c1")])
            .confined("1", "row 1", "r1c4 r1c7")
            .confined("1", "column 1", "r2c1 r7c1");
        assert_eq!(sketch.effects(TurbotFish), ["r7c7-1"]);
    }
}
