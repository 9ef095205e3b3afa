//! Jellyfish: a digit's places in four rows lie in four columns, or the reverse.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::fish;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    fish::find(position, 4, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Jellyfish;
    use crate::logic::testing::Sketch;

    #[test]
    fn four_rows_clear_four_columns_but_not_five() {
        let three = Sketch::blank().confined("5", "row 1", "r1c1 r1c3");
        let three = three.confined("5", "row 4", "r4c3 r4c5").confined("5", "row 5", "r5c5 r5c7");
        let steps = three.clone().confined("5", "row 9", "r9c1 r9c7").steps(Jellyfish);
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].eliminations().len(), 20);
        assert!(three.confined("5", "row 9", "r9c1 r9c8").steps(Jellyfish).is_empty());
    }
}
