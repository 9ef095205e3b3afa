//! Hidden pairs and triples: digits that fit only as many cells of a unit.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::subset::find_hidden;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_hidden(position, 2, findings);
    find_hidden(position, 3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::HiddenSubset;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_pair_clears_its_cells() {
        let sketch = Sketch::blank().confined("12", "row 1", "r1c1 r1c9");
        assert_eq!(sketch.effects(HiddenSubset), ["r1c1-3456789 r1c9-3456789"]);
    }

    #[test]
    fn three_digits_need_three_cells_not_four() {
        let two = Sketch::blank().confined("1", "box 1", "r1c1 r2c2");
        let two = two.confined("2", "box 1", "r2c2 r3c3");
        let triple = two.clone().confined("3", "box 1", "r1c1 r3c3");
        assert_eq!(triple.effects(HiddenSubset), ["r1c1-456789 r2c2-456789 r3c3-456789"]);
        assert!(two.confined("3", "box 1", "r1c1 r3c2").effects(HiddenSubset).is_empty());
    }

    #[test]
    fn a_cage_is_not_a_unit() {
        let sketch = Sketch::killer("", &[(20, "r1c1 r1c2 r1c3 r1c4")]).without("r1c3 r1c4", "12");
        assert!(sketch.effects(HiddenSubset).is_empty());
    }
}
