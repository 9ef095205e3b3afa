//! X-wing: a digit's places in two rows lie in two columns, or the reverse.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::fish;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    fish::find(position, 2, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::XWing;
    use crate::logic::testing::Sketch;

    #[test]
    fn two_rows_clear_two_columns() {
        let sketch = Sketch::blank().confined("5", "row 1", "r1c2 r1c7");
        let sketch = sketch.confined("5", "row 4", "r4c2 r4c7");
        let sketch = sketch.confined("5", "column 2", "r1c2 r4c2 r9c2");
        assert_eq!(
            sketch.confined("5", "column 7", "r1c7 r4c7 r8c7").text(XWing),
            "In rows 1 and 4, 5 fits only columns 2 and 7. Those two rows each need one 5, so they \
             supply the 5s of those two columns: remove 5 from r8c7 and r9c2."
        );
    }

    #[test]
    fn a_third_place_spoils_it() {
        let sketch = Sketch::blank().confined("5", "row 1", "r1c2 r1c7");
        assert!(sketch.confined("5", "row 4", "r4c2 r4c7 r4c8").effects(XWing).is_empty());
    }
}
