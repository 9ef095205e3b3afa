//! The 45-rule with four or five innies or outies, in any region.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    rule_45::find(position, position.geometry().regions().near(), 4..=5, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Rule45Large;
    use crate::logic::testing::Sketch;

    #[test]
    fn five_innies_are_the_most() {
        let five = Sketch::killer("", &[(30, "r1c1 r1c2 r1c3 r1c4")]);
        assert_eq!(
            five.effects(Rule45Large),
            ["r1c5-6789 r1c6-6789 r1c7-6789 r1c8-6789 r1c9-6789"]
        );
        assert!(Sketch::killer("", &[(24, "r1c3 r1c4 r1c5")]).effects(Rule45Large).is_empty());
    }
}
