//! One more group of cells without a repeat.

use crate::puzzle::clue::{ClueKind, Place, Rule};
use crate::puzzle::clue_check::longer_than_a_row;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark};
use crate::puzzle::taste::Taste;
use crate::puzzle::unit::UnitKind;

pub(super) static RULE: Rule =
    Rule { id: "extra-region", name: "extra region", kinds: &[&EXTRA_REGION] };

pub(crate) static EXTRA_REGION: ClueKind = ClueKind {
    id: "extra-region",
    noun: "extra region",
    place: Place::Group,
    unit: Some(UnitKind::Extra),
    fault: longer_than_a_row,
    demands: |clue, _| vec![Demand::Distinct(clue.cell_set())],
    holds: |clue, _, grid| !grid.repeats_in(clue.cell_set()),
    marks: |clue, _| vec![Mark::shade(clue.cell_set(), Hue::Yellow)],
    words: |_, _| "No digit repeats in a shaded region.".into(),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};
