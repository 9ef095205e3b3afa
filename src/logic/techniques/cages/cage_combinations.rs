//! Cage combinations: a candidate is in no way of filling its cage.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::{account, sum_steps};
use crate::puzzle::SumSet;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for cage in position.puzzle().cages() {
        if cage.cells().intersects(findings.changed())
            && let Some(open) = SumSet::left_of(cage, position.grid(), position.open())
            && open.cells.single().is_none()
        {
            let opening = || account::of_cage(position, cage, &open);
            sum_steps::offer(position, findings, &open, open.effort(), opening);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::cancel::Cancel;
    use crate::logic::Technique::CageCombinations;
    use crate::logic::coach::Coach;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_hint_names_the_combinations_and_then_what_spoils_them() {
        let sketch =
            Sketch::killer("", &[(15, "r1c1 r1c2")]).without("r1c1", "68").without("r1c2", "8");
        let coach = Coach { grade: None, before: None, cancel: &Cancel::NEVER };
        assert_eq!(
            coach.easiest(&sketch.position()).unwrap().unwrap().step.text(),
            "The 15 cage at r1c1 has two cells. Neither can be 8, so they make 15 only as 6+9, and \
             r1c1 cannot be 6."
        );
    }

    #[test]
    fn digits_in_no_combination_go() {
        assert_eq!(
            Sketch::killer("", &[(17, "r1c1 r1c2")]).text(CageCombinations),
            "The 17 cage at r1c1 has two cells. Two different digits make 17 only as 8+9: keep \
             only 8 and 9 in r1c1 and r1c2."
        );
        assert!(Sketch::killer("", &[(15, "r1c1 r1c2 r1c3")]).effects(CageCombinations).is_empty());
    }

    #[test]
    fn a_digit_of_a_combination_must_also_fit_its_cell() {
        let sketch = Sketch::killer("", &[(9, "r1c1 r1c2")]).without("r1c1 r1c2", "9");
        assert!(sketch.effects(CageCombinations).is_empty());
        assert_eq!(sketch.without("r1c2", "3").effects(CageCombinations), ["r1c1-6"]);
    }

    #[test]
    fn cells_that_share_only_the_cage_still_differ() {
        let sketch = Sketch::killer("", &[(4, "r3c3 r4c4")]);
        assert_eq!(sketch.effects(CageCombinations), ["r3c3-2456789 r4c4-2456789"]);
    }

    #[test]
    fn the_cage_with_the_fewest_combinations_comes_first() {
        let sketch = Sketch::killer("", &[(10, "r1c1 r1c2"), (3, "r5c1 r5c2")]);
        assert!(sketch.text(CageCombinations).starts_with("The 3 cage"));
    }
}
