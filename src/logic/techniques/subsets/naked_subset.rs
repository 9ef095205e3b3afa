//! Naked pairs and triples: cells of a unit that hold only as many digits as there are cells.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::subset::find_naked;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_naked(position, 2, findings);
    find_naked(position, 3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::NakedSubset;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_pair_clears_its_unit() {
        let sketch = Sketch::classic("...45678.").only("r1c1 r1c9", "12");
        assert_eq!(sketch.effects(NakedSubset), ["r1c2-12 r1c3-12"]);
        assert_eq!(
            sketch.text(NakedSubset),
            "In row 1, the two cells r1c1 and r1c9 can hold only 1 and 2, so they use those \
             digits up: remove 1 and 2 from r1c2 and r1c3."
        );
    }

    #[test]
    fn a_triple_needs_no_cell_with_all_three_digits() {
        let two = Sketch::classic("..56.78.9").only("r1c1", "12").only("r1c5", "23");
        assert_eq!(two.clone().only("r1c8", "13").effects(NakedSubset), ["r1c2-123"]);
        assert!(two.only("r1c8", "14").effects(NakedSubset).is_empty());
    }

    #[test]
    fn cells_that_share_no_unit_are_no_pair() {
        assert!(Sketch::blank().only("r1c1 r2c4", "12").effects(NakedSubset).is_empty());
    }
}
