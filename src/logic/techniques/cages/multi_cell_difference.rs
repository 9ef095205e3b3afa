//! Multi-cell difference: some crossing cages give their innies, and the rest their outies.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::rule_45;
use crate::puzzle::CellSet;

/// The most innies and outies together that a person can weigh.
const MOST_CELLS: usize = 5;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let survey = position.survey();
    for region in position.geometry().regions().near() {
        let border = survey.border(region);
        if border.crossing().nth(MOST_CELLS).is_some() {
            continue;
        }
        let crossing: Vec<CellSet> = border.crossing().collect();
        for choice in 1..1_u8 << crossing.len() {
            let chosen = crossing.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            let traded: CellSet = chosen.map(|(_, &cage)| cage).collect();
            let (innies, outies) = (border.innies - traded, border.outies & traded);
            if !innies.is_empty() && (innies | outies).len() <= MOST_CELLS {
                rule_45::offer(position, findings, &border.balance(outies));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::MultiCellDifference;
    use crate::logic::testing::Sketch;

    /// Row 1, with the uncaged innie r1c1 and two outies.
    fn row_1(sum: u8) -> Sketch {
        let cages = [(20, "r1c2 r1c3 r1c4 r1c5"), (sum, "r1c6 r1c7 r1c8 r1c9 r2c9 r3c9")];
        Sketch::killer("", &cages)
    }

    #[test]
    fn two_outies_are_weighed_against_an_innie() {
        assert_eq!(
            row_1(21).effects(MultiCellDifference)[..3],
            ["r1c1-123456", "r2c9-56789", "r3c9-56789"]
        );
        let text = row_1(21).text(MultiCellDifference);
        assert!(text.contains("r2c9 + r3c9 is at least 3, so r1c1 is at least 7"), "{text}");
    }

    #[test]
    fn a_difference_that_every_candidate_can_meet_says_nothing() {
        assert!(row_1(30).effects(MultiCellDifference).is_empty());
    }
}
