//! BUG+1: but for one candidate, every open cell has two and every unit has two places for each
//! digit.
//!
//! Such a grid (a bivalue universal grave) has no solution or several, since taking the other
//! candidate in every cell turns one solution into another. So the extra candidate is true.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Unit};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let Some(cell) = (position.open() - position.two_candidate_cells()).single() else { return };
    let digits = position.candidates(cell);
    if !position.is_known_unique() || digits.len() != 3 {
        return;
    }
    let mut candidates = digits.iter().map(|digit| Candidate::new(cell, digit));
    let Some(extra) = candidates.find(|&extra| is_grave_without(position, extra)) else { return };
    findings.offer(1, Effect::Place(extra), || {
        let (digit, [row, ..]) = (extra.digit, position.geometry().units_of(cell));
        Reasoning {
            whereabouts: "for the only cell that has three candidates".to_owned(),
            cells: CellSet::only(cell),
            units: vec![row],
            digits: DigitSet::only(digit),
            keys: position.candidates_among(position.cells_of(row), DigitSet::only(digit)),
            premises: CandidateSet::of(position.open(), DigitSet::ALL),
            text: format!(
                "Without the {digit} in {cell}, each open cell would have two \
                 candidates and each digit two places in a unit. Any solution would then have a \
                 twin, with the other candidate in every cell. So {cell} is {digit}."
            ),
            ..Reasoning::default()
        }
    });
}

fn is_grave_without(position: &Position, extra: Candidate) -> bool {
    let mut rest = *position.all_candidates();
    rest[extra.digit].remove(extra.cell);
    let is_paired =
        |unit: Unit, digit| matches!((rest[digit] & position.cells_of(unit)).len(), 0 | 2);
    position.geometry().units().all(|unit| Digit::all().all(|digit| is_paired(unit, digit)))
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::BugPlusOne;
    use crate::logic::testing::Sketch;

    /// A grave but for the 3 in r3c6, once r1c9 has lost its 6.
    fn nearly_a_grave() -> Sketch {
        let grid =
            "...418.2..5162.4872485..1..482.9.651.6.8512945192468738.5.64.12174982....2.1.5.48";
        Sketch::classic(grid).without("r1c1 r1c3 r7c7 r9c1 r9c7", "3").without("r1c1 r1c7", "9")
    }

    #[test]
    fn the_one_extra_candidate_is_placed() {
        assert_eq!(nearly_a_grave().without("r1c9", "6").effects(BugPlusOne), ["r3c6=3"]);
    }

    #[test]
    fn a_second_cell_with_three_candidates_spoils_it() {
        assert!(nearly_a_grave().steps(BugPlusOne).is_empty());
    }

    #[test]
    fn every_unit_must_have_two_places_for_each_digit() {
        assert!(nearly_a_grave().without("r3c6", "7").steps(BugPlusOne).is_empty());
    }
}
