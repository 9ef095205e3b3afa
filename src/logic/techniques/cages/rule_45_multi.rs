//! The 45-rule over two to four adjacent rows or columns.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    rule_45::find(position, position.geometry().regions().runs_of_lines(), 1..=3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Rule45Multi;
    use crate::logic::testing::Sketch;

    const INSIDE: [(u8, &str); 2] = [
        (40, "r1c2 r1c3 r1c4 r1c5 r2c1 r2c2 r2c3 r2c4"),
        (42, "r1c6 r1c7 r1c8 r1c9 r2c5 r2c6 r2c7 r2c8"),
    ];

    #[test]
    fn innies_of_different_rows_may_repeat() {
        let sketch = Sketch::killer("", &INSIDE).only("r1c1 r2c9", "347");
        assert_eq!(sketch.effects(Rule45Multi), ["r1c1-37 r2c9-37"]);
        assert!(sketch.text(Rule45Multi).starts_with("Rows 1 and 2 add up to 2 × 45 = 90."));
    }

    #[test]
    fn rows_that_are_not_adjacent_are_no_region() {
        let apart = INSIDE.map(|(sum, cells)| (sum, cells.replace("r2", "r8")));
        let apart = apart.each_ref().map(|(sum, cells)| (*sum, cells.as_str()));
        assert!(Sketch::killer("", &apart).effects(Rule45Multi).is_empty());
    }
}
