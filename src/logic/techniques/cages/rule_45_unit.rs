//! The 45-rule in one unit: its innies, or its outies, are at most three cells with a known sum.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    rule_45::find(position, position.geometry().regions().single_units(), 1..=3, findings);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Rule45Unit;
    use crate::logic::testing::Sketch;
    use crate::puzzle::notation::{cells, puzzle};
    use crate::puzzle::{Cage, Grid, Puzzle};

    const INSIDE: [(u8, &str); 3] =
        [(17, "r1c1 r1c2 r1c3"), (10, "r2c1 r2c2 r2c3"), (12, "r3c2 r3c3")];

    fn box_1(givens: &str, crossing: (u8, &str)) -> Sketch {
        Sketch::killer(givens, &[&INSIDE[..], &[crossing]].concat())
    }

    #[test]
    fn one_innie_and_one_outie_are_placed() {
        let sketch = box_1("", (8, "r3c1 r4c1"));
        assert_eq!(sketch.effects(Rule45Unit), ["r3c1=6", "r4c1=2"]);
        assert_eq!(
            sketch.text(Rule45Unit),
            "Box 1 adds up to 45. The cages inside it make 17 + 10 + 12 = 39, so r3c1, the one \
             cell left over, is 45 − 39 = 6."
        );
    }

    #[test]
    fn placed_digits_are_accounted_for() {
        let givens = format!("{}1", ".".repeat(36));
        assert_eq!(
            box_1(&givens, (9, "r3c1 r4c1 r5c1")).steps(Rule45Unit)[1].text(),
            "Box 1 adds up to 45. The cages over it make 17 + 10 + 9 + 12 = 48; less the 1 at \
             r5c1, that is 47, so r4c1, the one cell sticking out, is 47 − 45 = 2."
        );
    }

    #[test]
    fn four_outies_are_too_many() {
        assert_eq!(box_1("", (16, "r3c1 r4c1 r5c1 r6c1 r7c1")).effects(Rule45Unit), ["r3c1=6"]);
    }

    #[test]
    fn outies_that_do_not_see_each_other_may_repeat() {
        let cages =
            [(10, "r1c1 r1c2 r1c3 r1c4"), (18, "r2c1 r2c2 r2c3"), (19, "r3c1 r3c2 r3c3 r4c1")];
        let sketch = Sketch::killer("", &cages);
        assert_eq!(sketch.effects(Rule45Unit), ["r1c4-23456789 r4c1-23456789"]);
    }

    #[test]
    fn a_cell_without_a_sum_is_an_innie_and_leaves_no_outie_sum() {
        let cages = [INSIDE[0], INSIDE[1], (14, "r3c2 r3c3 r3c4")];
        let uncaged = puzzle("", &cages);
        let sumless = [uncaged.cages(), &[Cage::new(cells("r3c1 r4c1"), None).unwrap()]].concat();
        for puzzle in [Puzzle::with_cages(Grid::BLANK, sumless).unwrap(), uncaged] {
            let steps = Sketch::of(puzzle).only("r3c1 r3c2", "1245").steps(Rule45Unit);
            assert!(!steps.is_empty());
            assert!(steps.iter().all(|step| step.reasoning.cells == cells("r3c1 r3c2 r3c3")));
        }
    }
}
