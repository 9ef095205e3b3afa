//! A sign says which of two neighbours is the greater.

use crate::puzzle::clue::{ClueKind, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Figure, Hue, Mark};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule =
    Rule { id: "greater-than", name: "greater-than", kinds: &[&GREATER_THAN] };

/// The greater cell comes first.
pub(crate) static GREATER_THAN: ClueKind = ClueKind {
    id: "greater-than",
    noun: "sign",
    place: Place::Wall,
    demands: |clue, _| Demand::along(&clue.cells, |a, b| a > b),
    holds: |clue, _, grid| grid[clue.cells[0]] > grid[clue.cells[1]],
    marks: |clue, _| {
        vec![Mark::new(Figure::Greater([clue.cells[0], clue.cells[1]]), Hue::Ink).over()]
    },
    words: |_, _| "A sign between two cells points at the smaller digit.".into(),
    pair_words: |_, [a, b]| format!("{a} is greater than {b}"),
    taste: Taste::count(20, 54),
    ..ClueKind::USUAL
};
