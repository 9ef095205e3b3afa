//! Empty rectangle: a box holds a digit only in one row and one column, and a conjugate pair
//! outside it has an end in one of those lines.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::conjugate::Conjugate;
use crate::puzzle::{CandidateSet, Cell, Digit, DigitSet, Unit, UnitKind};
use crate::words::capitalised;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for digit in Digit::all() {
        for pair in Conjugate::all(position, digit) {
            let across = match pair.unit.kind() {
                UnitKind::Row => UnitKind::Column,
                UnitKind::Column => UnitKind::Row,
                _ => continue,
            };
            for [near, far] in pair.both_ways() {
                let entry = position.geometry().unit_of(across, near);
                let is_entered = |&block: &Unit| {
                    position.cells_of(block).intersects(position.cells_of(entry))
                        && !position.cells_of(block).contains(near)
                };
                for block in position.geometry().units_of_kind(UnitKind::Box).filter(is_entered) {
                    offer(position, findings, pair, [near, far], entry, block);
                }
            }
        }
    }
}

/// `entry` is the line from the pair's near end into the box.
fn offer(
    position: &Position,
    findings: &mut Findings,
    pair: Conjugate,
    [near, far]: [Cell; 2],
    entry: Unit,
    block: Unit,
) {
    let (digit, digits) = (pair.digit, DigitSet::only(pair.digit));
    let inside = position.places_in(block, digit);
    let rest = inside - position.cells_of(entry);
    let Some(exit) =
        position.geometry().units_holding(rest).find(|unit| unit.kind() == pair.unit.kind())
    else {
        return;
    };
    let targets =
        (position.places_in(exit, digit) & position.puzzle().peers(far)) - position.cells_of(block);
    if targets.is_empty() || inside.is_subset(position.cells_of(exit)) {
        return;
    }
    let removed = CandidateSet::of(targets, digits);
    findings.offer(inside.len() as Effort + 2, Effect::Remove(removed), || Reasoning {
        whereabouts: format!("at the {digit}s in {block}"),
        cells: inside,
        other_cells: pair.cells(),
        units: vec![block, pair.unit],
        digits,
        keys: CandidateSet::of(inside | pair.cells(), digits),
        premises: pair.premises(position)
            | CandidateSet::of(
                position.cells_of(block) - position.cells_of(entry) - position.cells_of(exit),
                digits,
            ),
        text: format!(
            "In {block}, every {digit} is in {entry} or {exit}. {}. If {near} is {digit}, the \
             box's {digit} is in {exit}; if not, {far} is {digit}. Either way, {}.",
            capitalised(pair),
            removal(&removed)
        ),
        ..Reasoning::default()
    });
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::EmptyRectangle;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_cell_that_sees_the_far_end_and_the_other_arm_loses_the_digit() {
        let sketch = Sketch::blank().confined("1", "box 5", "r4c4 r4c5 r5c6 r6c6").confined(
            "1",
            "column 2",
            "r4c2 r8c2",
        );
        assert_eq!(sketch.effects(EmptyRectangle), ["r8c6-1"]);
        assert_eq!(
            sketch.text(EmptyRectangle),
            "In box 5, every 1 is in row 4 or column 6. Column 2 has 1 only in r4c2 and r8c2. If \
             r4c2 is 1, the box's 1 is in column 6; if not, r8c2 is 1. Either way, remove 1 from \
             r8c6."
        );
    }

    #[test]
    fn a_place_off_both_arms_spoils_it() {
        let sketch = Sketch::blank().confined("1", "box 5", "r4c4 r4c5 r5c5 r5c6 r6c6").confined(
            "1",
            "column 2",
            "r4c2 r8c2",
        );
        assert!(sketch.steps(EmptyRectangle).is_empty());
    }
}
