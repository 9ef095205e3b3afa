//! XYZ-wing: a pivot {x,y,z} sees {x,z} and {y,z}, so one of the three is z.

use crate::logic::findings::Findings;
use crate::logic::phrases::{in_boxes, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet};
use crate::words::or_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let pairs = position.two_candidate_cells();
    for pivot in position.open().iter().filter(|&cell| position.candidates(cell).len() == 3) {
        let wings = (pairs & position.puzzle().peers(pivot)).iter();
        let mut wings =
            wings.filter(|&wing| position.candidates(wing).is_subset(position.candidates(pivot)));
        while let Some(a) = wings.next() {
            wings.clone().for_each(|b| offer(position, findings, pivot, [a, b]));
        }
    }
}

fn offer(position: &Position, findings: &mut Findings, pivot: Cell, [a, b]: [Cell; 2]) {
    let [digits, in_a, in_b] = [pivot, a, b].map(|cell| position.candidates(cell));
    let Some(z) = (in_a & in_b).single() else { return };
    let cells = CellSet::from_iter([pivot, a, b]);
    let targets = position.puzzle().common_peers(cells) & position.places(z);
    findings.offer(3, Effect::Remove(CandidateSet::of(targets, DigitSet::only(z))), || {
        let (x, y) = (in_a.without(z), in_b.without(z));
        Reasoning {
            whereabouts: format!(
                "at the cells with two or three candidates {}",
                in_boxes(position.geometry(), cells)
            ),
            cells: cells.without(pivot),
            other_cells: CellSet::only(pivot),
            digits,
            keys: position.candidates_among(cells, digits),
            premises: CandidateSet::of(cells, DigitSet::ALL),
            text: format!(
                "{pivot} is {}. If it is {x}, then {a} ({}) is {z}; if it is {y}, \
                 then {b} ({}) is {z}. So one of the three cells is {z}. {}.",
                or_list(digits),
                or_list(in_a),
                or_list(in_b),
                seeing(targets, cells, z)
            ),
            ..Reasoning::default()
        }
    });
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::XyzWing;
    use crate::logic::testing::Sketch;

    #[test]
    fn only_cells_that_see_all_three_lose_the_digit() {
        let sketch = Sketch::blank().only("r1c1", "123").only("r2c2", "13").only("r1c5", "23");
        assert_eq!(sketch.effects(XyzWing), ["r1c2-3 r1c3-3"]);
        assert_eq!(
            sketch.text(XyzWing),
            "r1c1 is 1, 2 or 3. If it is 2, then r1c5 (2 or 3) is 3; if it is 1, then r2c2 \
             (1 or 3) is 3. So one of the three cells is 3. Remove 3 from r1c2 and r1c3, \
             which see them all."
        );
    }

    #[test]
    fn a_wing_must_see_the_pivot() {
        let sketch = Sketch::blank().only("r1c1", "123").only("r2c2", "13").only("r2c5", "23");
        assert!(sketch.steps(XyzWing).is_empty());
    }

    #[test]
    fn the_wings_must_differ() {
        let sketch = Sketch::blank().only("r1c1", "123").only("r2c2 r1c5", "13");
        assert!(sketch.steps(XyzWing).is_empty());
    }
}
