//! Hidden quad: four digits that fit only four cells of a unit.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::subset::find_hidden;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_hidden(position, 4, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::HiddenQuad;
    use crate::logic::testing::Sketch;

    #[test]
    fn four_digits_fill_four_cells() {
        let sketch = Sketch::blank().confined("1234", "row 1", "r1c1 r1c2 r1c4 r1c7");
        assert_eq!(sketch.effects(HiddenQuad), ["r1c1-56789 r1c2-56789 r1c4-56789 r1c7-56789"]);
    }

    #[test]
    fn a_fifth_place_spoils_it() {
        let sketch = Sketch::blank().confined("123", "row 1", "r1c1 r1c2 r1c4 r1c7").confined(
            "4",
            "row 1",
            "r1c1 r1c2 r1c4 r1c7 r1c9",
        );
        assert!(sketch.steps(HiddenQuad).is_empty());
    }
}
