//! Digits rise along a thermometer.

use crate::puzzle::clue::{ClueKind, Place, Rule};
use crate::puzzle::clue_check::longer_than_a_row;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Fill, Hue, Mark, Point, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "thermo", name: "thermo", kinds: &[&THERMO] };

/// The bulb comes first. Each branch of a fork is a clue of its own.
pub(crate) static THERMO: ClueKind = ClueKind {
    id: "thermo",
    noun: "thermometer",
    place: Place::Path(2),
    fault: |clue, size| {
        let crosses_itself = clue.cell_set().len() < clue.cells.len();
        longer_than_a_row(clue, size).or(crosses_itself.then(|| "has a cell twice".into()))
    },
    demands: |clue, _| {
        [Demand::along(&clue.cells, |a, b| a < b), vec![Demand::Distinct(clue.cell_set())]].concat()
    },
    holds: |clue, _, grid| clue.values(grid).is_sorted_by(|a, b| a < b),
    marks: |clue, _| {
        let bulb = Mark::circle(Point::centre_of(clue.cells[0]), 76, Fill::Pale, Hue::Grey);
        vec![Mark::line(&clue.cells, Stroke::Rising, Hue::Grey), bulb]
    },
    words: |_, _| "Digits rise along a thermometer, from its bulb.".into(),
    pair_words: |_, [a, b]| format!("{a} is less than {b}"),
    taste: Taste::count(6, 10).length(4, 7),
    ..ClueKind::USUAL
};
