//! One more group of cells without a repeat.

use crate::puzzle::clue::{Clue, ClueKind, Place, Rule, Setting};
use crate::puzzle::clue_check::longer_than_a_row;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark, Point};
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
    marks,
    words: |_, _| "No digit repeats in a shaded region.".into(),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};

/// Each has a hue of its own. If it could be mixed up with another, its cells share a letter too.
fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    const HUES: [Hue; 6] = [Hue::Yellow, Hue::Green, Hue::Purple, Hue::Red, Hue::Blue, Hue::Orange];
    let regions = || setting.clues.iter().filter(|other| other.kind == clue.kind);
    let (number, cells) = (regions().take_while(|&other| other != clue).count(), clue.cell_set());
    let is_scattered = cells.pieces().len() > 1;
    let is_like = |other: &Clue| is_scattered || cells.surroundings().intersects(other.cell_set());
    let is_unclear = regions().any(|other| other != clue && is_like(other));
    let letter = char::from(b'A' + (number % 26) as u8).to_string();
    let lettered = cells.iter().filter(|_| is_unclear);
    let letters =
        lettered.map(|cell| Mark::text(Point::centre_of(cell).moved([1, -1], 38), 13, &letter));
    [Mark::shade(cells, HUES[number % HUES.len()])].into_iter().chain(letters).collect()
}
