//! Swordfish: a digit's places in three rows lie in three columns, or the reverse.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::fish;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    fish::find(position, 3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Swordfish;
    use crate::logic::testing::Sketch;

    #[test]
    fn three_columns_clear_three_rows_but_not_four() {
        let two = Sketch::blank().confined("5", "column 1", "r1c1 r4c1");
        let two = two.confined("5", "column 4", "r4c4 r7c4");
        let steps = two.clone().confined("5", "column 7", "r1c7 r7c7").steps(Swordfish);
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].eliminations().len(), 18);
        assert!(steps[0].eliminations().iter().all(|lost| lost.cell.row() % 3 == 0));
        assert!(two.confined("5", "column 7", "r1c7 r8c7").steps(Swordfish).is_empty());
    }
}
