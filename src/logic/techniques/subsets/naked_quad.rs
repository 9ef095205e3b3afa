//! Naked quad: four cells of a unit that hold only four digits.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::subset::find_naked;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_naked(position, 4, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::NakedQuad;
    use crate::logic::testing::Sketch;

    #[test]
    fn four_cells_use_up_four_digits() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c2", "23")
            .only("r1c4", "34")
            .only("r1c7", "14")
            .only("r1c3 r1c5 r1c6 r1c8", "56789");
        assert_eq!(sketch.effects(NakedQuad), ["r1c9-1234"]);
    }

    #[test]
    fn a_fifth_digit_spoils_it() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c2", "23")
            .only("r1c4", "34")
            .only("r1c7", "145");
        assert!(sketch.steps(NakedQuad).is_empty());
    }
}
