//! Last cell in a cage: its sum gives the digit.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::tools::sums::{account, sum_steps};
use crate::puzzle::SumSet;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for cage in position.puzzle().cages() {
        if (cage.cells() & position.open()).single().is_some()
            && let Some(last) = SumSet::left_of(cage, position.grid(), position.open())
        {
            let opening = || account::of_cage(position, cage, &last);
            sum_steps::offer(position, findings, &last, cage.cells().len() as Effort, opening);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::CageSingle;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_sum_less_the_placed_digits_is_the_last_digit() {
        let cage = [(12, "r1c1 r1c2 r1c3")];
        assert_eq!(Sketch::killer("34", &cage).effects(CageSingle), ["r1c3=5"]);
        assert_eq!(
            Sketch::killer("34", &cage).text(CageSingle),
            "The 12 cage at r1c1 already holds 3 + 4 = 7, so r1c3 is 12 − 7 = 5."
        );
        assert!(Sketch::killer("3", &cage).effects(CageSingle).is_empty());
    }

    #[test]
    fn a_sum_that_no_candidate_meets_places_nothing() {
        assert!(Sketch::killer("12", &[(20, "r1c1 r1c2 r1c3")]).effects(CageSingle).is_empty());
    }
}
