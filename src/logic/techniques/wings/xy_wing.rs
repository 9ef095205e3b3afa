//! XY-wing: a pivot {x,y} sees {x,z} and {y,z}, so one of those two is z.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::words::or_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let puzzle = position.puzzle();
    let candidates = |cell| position.candidates(cell);
    let pairs = position.two_candidate_cells();
    for pivot in pairs {
        let mut wings = (pairs & puzzle.peers(pivot)).iter();
        while let Some(first) = wings.next() {
            let Some(z) = (candidates(first) - candidates(pivot)).single() else { continue };
            let wanted = candidates(first) ^ candidates(pivot);
            for second in wings.clone().filter(|&second| candidates(second) == wanted) {
                let targets = position.places(z) & puzzle.peers(first) & puzzle.peers(second);
                let removed = CandidateSet::of(targets, DigitSet::only(z));
                // A wing in the pivot's own box is easier to see.
                let box_of = |cell| position.geometry().box_of(cell);
                let far = [first, second].into_iter().filter(|&wing| box_of(wing) != box_of(pivot));
                let explain = || explain(position, pivot, [first, second], z, &removed);
                findings.offer(far.count() as Effort, Effect::Remove(removed), explain);
            }
        }
    }
}

fn explain(
    position: &Position,
    pivot: Cell,
    [first, second]: [Cell; 2],
    z: Digit,
    removed: &CandidateSet,
) -> Reasoning {
    let wings = CellSet::only(first).with(second);
    let keys = position.candidates_among(wings.with(pivot), DigitSet::ALL);
    let [x, y] = [first, second].map(|wing| position.candidates(wing).without(z));
    Reasoning {
        whereabouts: format!(
            "at the two-candidate cells around {}",
            position.geometry().box_of(pivot)
        ),
        cells: wings,
        other_cells: CellSet::only(pivot),
        digits: keys.digits(),
        keys,
        premises: CandidateSet::of(wings.with(pivot), DigitSet::ALL) - keys,
        text: format!(
            "The pivot {pivot} is {}. If it is {x}, {first} is {z}; if it is {y}, {second} is {z}. \
             Either way, a cell that sees both {first} and {second} is not {z}: {}.",
            or_list(x | y),
            removal(removed)
        ),
        ..Reasoning::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::XyWing;
    use crate::logic::testing::Sketch;

    fn wing(sketch: Sketch, second: &str, digits: &str) -> Vec<String> {
        sketch.only("r1c1", "12").only("r1c5", "13").only(second, digits).effects(XyWing)
    }

    #[test]
    fn the_shared_digit_leaves_cells_that_see_both_wings() {
        assert_eq!(wing(Sketch::blank(), "r5c1", "23"), ["r5c5-3"]);
    }

    #[test]
    fn each_wing_must_see_the_pivot_and_take_a_different_digit() {
        assert!(wing(Sketch::blank(), "r5c2", "23").is_empty());
        assert!(wing(Sketch::blank(), "r5c1", "13").is_empty());
    }

    #[test]
    fn cells_of_a_cage_see_each_other() {
        let cage = Sketch::killer("", &[(20, "r1c1 r2c1 r3c1 r4c1 r4c2")]);
        assert_eq!(wing(cage, "r4c2", "23"), ["r1c2-3 r4c5-3"]);
    }
}
