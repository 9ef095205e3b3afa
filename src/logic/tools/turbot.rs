//! Two conjugate pairs of one digit, with an end of each seeing the other. Those two ends cannot
//! both hold the digit, so one of the far ends does. Its shapes have names of their own.

use super::conjugate::Conjugate;
use crate::logic::findings::Findings;
use crate::logic::phrases::seeing;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry, named_units};
use crate::words::capitalised;

/// Every instance is four cells.
const EFFORT: u32 = 4;

pub(in crate::logic) struct Turbot {
    pub(in crate::logic) pairs: [Conjugate; 2],
    /// The ends that see each other.
    pub(in crate::logic) near: [Cell; 2],
    pub(in crate::logic) far: [Cell; 2],
}

/// Offers the instances that have the shape.
pub(in crate::logic) fn find(
    position: &Position,
    findings: &mut Findings,
    has_shape: fn(&Geometry, &Turbot) -> bool,
) {
    let puzzle = position.puzzle();
    for digit in Digit::all() {
        let pairs = Conjugate::all(position, digit);
        for (index, &first) in pairs.iter().enumerate() {
            for &second in
                pairs[index + 1..].iter().filter(|b| !b.cells().intersects(first.cells()))
            {
                for [near_a, far_a] in first.both_ways() {
                    for [near_b, far_b] in second.both_ways() {
                        let turbot = Turbot {
                            pairs: [first, second],
                            near: [near_a, near_b],
                            far: [far_a, far_b],
                        };
                        if puzzle.peers(near_a).contains(near_b)
                            && has_shape(puzzle.geometry(), &turbot)
                        {
                            turbot.offer(position, findings);
                        }
                    }
                }
            }
        }
    }
}

impl Turbot {
    fn offer(&self, position: &Position, findings: &mut Findings) {
        let [first, second] = self.pairs;
        let (digit, digits) = (first.digit, DigitSet::only(first.digit));
        let (near, far) = (CellSet::from_iter(self.near), CellSet::from_iter(self.far));
        let targets = (position.puzzle().common_peers(far) & position.places(digit)) - near;
        if targets.is_empty() {
            return;
        }
        let ([near_a, near_b], [far_a, far_b]) = (self.near, self.far);
        let units = [first.unit, second.unit];
        findings.offer(EFFORT, Effect::Remove(CandidateSet::of(targets, digits)), || Reasoning {
            whereabouts: format!("at the {digit}s in {}", named_units(&units)),
            cells: far,
            other_cells: near,
            units: units.to_vec(),
            digits,
            keys: CandidateSet::of(near | far, digits),
            premises: first.premises(position) | second.premises(position),
            text: format!(
                "{}, and {second}. As {near_a} and {near_b} see each other, they are not both \
                 {digit}, so {far_a} or {far_b} is. {}.",
                capitalised(first),
                seeing(targets, far, digit)
            ),
            ..Reasoning::default()
        });
    }
}
