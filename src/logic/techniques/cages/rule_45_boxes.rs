//! The 45-rule over two to four adjacent boxes.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    rule_45::find(position, position.geometry().regions().groups_of_boxes(), 1..=3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Rule45Boxes;
    use crate::logic::testing::Sketch;

    const CAGES: [(u8, &str); 3] = [
        (30, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6"),
        (31, "r2c1 r2c2 r2c3 r2c4 r2c5 r2c6"),
        (22, "r3c1 r3c2 r3c3 r3c4 r3c5"),
    ];

    #[test]
    fn two_boxes_add_up_to_90() {
        assert_eq!(
            Sketch::killer("", &CAGES).text(Rule45Boxes),
            "Boxes 1 and 2 add up to 2 × 45 = 90. The cages inside them make 30 + 31 + 22 = 83, so \
             r3c6, the one cell left over, is 90 − 83 = 7."
        );
    }

    #[test]
    fn four_innies_are_too_many() {
        let cages = [CAGES[0], CAGES[1], (17, "r3c3 r3c4")];
        assert!(Sketch::killer("", &cages).effects(Rule45Boxes).is_empty());
    }
}
