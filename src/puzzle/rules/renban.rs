//! A line holds consecutive digits, in any order.

use crate::order::Order;
use crate::puzzle::clue::{ClueKind, Place, Rule};
use crate::puzzle::clue_check::longer_than_a_row;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "renban", name: "renban", kinds: &[&RENBAN] };

/// A line that forks goes back over some of its cells.
pub(crate) static RENBAN: ClueKind = ClueKind {
    id: "renban",
    noun: "renban line",
    place: Place::Path(2),
    fault: longer_than_a_row,
    demands: |clue, _| vec![Demand::Run(clue.cell_set()), Demand::Distinct(clue.cell_set())],
    holds: |clue, _, grid| {
        let mut values: Vec<u8> = clue.cell_set().iter().map(|cell| grid.value(cell)).collect();
        values.order();
        values.windows(2).all(|pair| pair[0] + 1 == pair[1])
    },
    marks: |clue, _| vec![Mark::line(&clue.cells, Stroke::Band('R'), Hue::Purple)],
    words: |_, _| "A purple renban line (R) holds consecutive digits, in any order.".into(),
    taste: Taste::count(7, 12).length(3, 6),
    ..ClueKind::USUAL
};
