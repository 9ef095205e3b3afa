//! Remote pair: along a path of cells that all have only {x,y}, the two digits alternate.
//!
//! Two cells an odd number of steps apart hold one each, like a naked pair.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet};
use crate::words::{agreeing, and_list, joined, or_list};

/// Two cells are a naked pair.
const FEWEST_CELLS: usize = 4;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let pairs = position.two_candidate_cells();
    for start in pairs {
        let is_twin = |&cell: &Cell| position.candidates(cell) == position.candidates(start);
        let twins: CellSet = pairs.iter().filter(is_twin).collect();
        if twins.len() >= FEWEST_CELLS {
            offer_from(position, findings, start, twins);
        }
    }
}

/// Offers the shortest path from `start` to each of its twins.
fn offer_from(position: &Position, findings: &mut Findings, start: Cell, twins: CellSet) {
    let mut unreached = twins.without(start);
    let mut paths = std::collections::VecDeque::from([(vec![start], start)]);
    while let Some((path, end)) = paths.pop_front() {
        if path.len() >= FEWEST_CELLS && path.len() % 2 == 0 && start < end {
            offer(position, findings, &path);
        }
        let next = position.puzzle().peers(end) & unreached;
        unreached -= next;
        paths.extend(next.iter().map(|cell| ([&path[..], &[cell]].concat(), cell)));
    }
}

fn offer(position: &Position, findings: &mut Findings, path: &[Cell]) {
    let digits = position.candidates(path[0]);
    let [odd, even] = [0, 1].map(|first| path[first..].iter().copied().step_by(2).collect());
    let seen = |cells: CellSet| cells.iter().map(|cell| position.puzzle().peers(cell)).collect();
    let [sees_odd, sees_even]: [CellSet; 2] = [odd, even].map(seen);
    let removed = position.candidates_among(sees_odd & sees_even, digits);
    findings.offer(path.len() as Effort, Effect::Remove(removed), || Reasoning {
        whereabouts: format!("at the cells that have only {}", and_list(digits)),
        cells: odd,
        other_cells: even,
        digits,
        keys: CandidateSet::of(odd | even, digits),
        premises: CandidateSet::of(odd | even, !digits),
        text: format!(
            "Each of {} is {} and sees the next, so {} hold one digit and {} the other. So {}, \
             which {} one of each.",
            joined(path, ", "),
            or_list(digits),
            and_list(odd),
            and_list(even),
            removal(&removed),
            agreeing(removed.cells().len(), "sees", "see"),
        ),
        ..Reasoning::default()
    });
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::RemotePair;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_both_groups_lose_both_digits() {
        let sketch = Sketch::blank()
            .only("r1c1 r1c5 r5c5 r5c9", "12")
            .without("r1c2 r1c3 r1c4 r1c6 r1c7 r1c8 r5c2 r5c3 r5c4 r5c6 r5c7 r5c8", "12")
            .without("r2c5 r3c5 r4c5 r6c5 r7c5 r8c5 r9c5", "12");
        assert_eq!(sketch.effects(RemotePair), ["r1c9-12 r5c1-12"]);
    }

    #[test]
    fn the_ends_of_an_odd_path_are_not_a_pair() {
        let sketch = Sketch::blank().only("r1c1 r1c5 r5c5", "12");
        assert!(sketch.steps(RemotePair).is_empty());
    }

    #[test]
    fn every_cell_must_have_the_same_two_digits() {
        let sketch = Sketch::blank().only("r1c1 r1c5 r5c9", "12").only("r5c5", "13");
        assert!(sketch.steps(RemotePair).is_empty());
    }
}
