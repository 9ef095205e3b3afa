//! Innie/outie difference: two cages cross, one by a single innie and the other by a single outie.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let survey = position.survey();
    for region in position.geometry().regions().plain() {
        let border = survey.border(region);
        if !border.loose().is_empty() || border.crossing().take(3).count() != 2 {
            continue;
        }
        for cage in border.crossing() {
            let (innies, outies) = (border.innies - cage, border.outies & cage);
            if innies.single().is_some() && outies.single().is_some() {
                rule_45::offer(position, findings, &border.balance(outies));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::InnieOutieDifference;
    use crate::logic::testing::Sketch;

    /// Row 1, with the innie r1c1 and an outie.
    fn row_1(sum: u8, outie: &str) -> Sketch {
        let reaching_out = format!("r1c6 r1c7 r1c8 r1c9 {outie}");
        let cages = [(15, "r1c1 r2c1 r3c1"), (20, "r1c2 r1c3 r1c4 r1c5"), (sum, &reaching_out)];
        Sketch::killer("", &cages)
    }

    #[test]
    fn the_difference_bounds_both_cells() {
        let sketch = row_1(18, "r2c9");
        assert_eq!(sketch.effects(InnieOutieDifference), ["r1c1-1234567 r2c9-3456789"]);
        let text = sketch.text(InnieOutieDifference);
        assert!(text.contains("r1c1 (left over) is 45 − 38 = 7 more than r2c9 (sticking out)"));
    }

    #[test]
    fn a_difference_of_zero_is_legal() {
        let sketch = row_1(25, "r2c9");
        assert!(sketch.effects(InnieOutieDifference).is_empty());
        assert_eq!(sketch.without("r1c1", "4").effects(InnieOutieDifference), ["r2c9-4"]);
    }

    #[test]
    fn two_outies_are_too_many() {
        assert!(row_1(23, "r2c9 r3c9").effects(InnieOutieDifference).is_empty());
    }
}
