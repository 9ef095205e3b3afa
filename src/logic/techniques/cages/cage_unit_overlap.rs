//! Cage/unit overlap: a digit that a cage must hold, in cells of one unit, leaves the rest of it.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::sums::sum_set::open_cages;
use crate::logic::tools::sums::{account, overlap};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (cage, open) in open_cages(position) {
        if cage.cells().intersects(findings.changed()) {
            let opening = || account::of_cage(position, cage, &open);
            overlap::offer(position, findings, &open, open.effort(), opening);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::CageUnitOverlap;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_digit_in_every_combination_leaves_the_unit() {
        let sketch = Sketch::killer("6789", &[(8, "r1c6 r1c7 r1c8")]);
        assert_eq!(sketch.effects(CageUnitOverlap), ["r1c5-1 r1c9-1"]);
        assert!(Sketch::killer("", &[(9, "r1c6 r1c7 r1c8")]).effects(CageUnitOverlap).is_empty());
    }

    #[test]
    fn a_bent_cage_counts_once_the_digit_is_confined() {
        let bent = Sketch::killer("6789", &[(8, "r1c6 r1c7 r2c7")]);
        assert!(bent.effects(CageUnitOverlap).is_empty());
        assert_eq!(bent.without("r2c7", "1").effects(CageUnitOverlap), ["r1c5-1 r1c8-1 r1c9-1"]);
    }
}
