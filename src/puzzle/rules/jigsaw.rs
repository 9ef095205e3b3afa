//! Regions of any shape in place of the boxes.

use crate::puzzle::cell::CellSet;
use crate::puzzle::clue::{Clue, ClueKind, Place, Rule};
use crate::puzzle::size::Size;
use crate::puzzle::unit::UnitKind;
use crate::words::counted;

pub(super) static RULE: Rule = Rule { id: "jigsaw", name: "jigsaw", kinds: &[&REGION] };

/// It makes no demand and no mark, since the geometry takes it for a box.
pub(crate) static REGION: ClueKind = ClueKind {
    id: "region",
    noun: "region",
    place: Place::Group,
    unit: Some(UnitKind::Box),
    fault: |clue, size| {
        let (count, side) = (clue.cells.len(), size.side());
        (count != side).then(|| format!("has {}, but it needs {side}", counted(count, "cell")))
    },
    holds: |clue, _, grid| !grid.repeats_in(clue.cell_set()),
    words: |_, _| "The boxes have shapes of their own, and each holds each digit once.".into(),
    ..ClueKind::USUAL
};

/// The regions among these checked clues, or else the usual boxes.
pub(in crate::puzzle) fn boxes(size: Size, clues: &[Clue]) -> Result<Vec<CellSet>, String> {
    let (mut boxes, mut free) = (Vec::new(), size.cells());
    for cells in clues.iter().filter(|clue| *clue.kind == REGION).map(Clue::cell_set) {
        if let Some(cell) = (cells - free).first() {
            return Err(format!("{cell} is in two regions"));
        }
        free -= cells;
        boxes.push(cells);
    }
    match free.first() {
        None => Ok(boxes),
        Some(cell) if !boxes.is_empty() => Err(format!("{cell} is in no region")),
        Some(_) => {
            size.boxes().ok_or_else(|| format!("a {size} has no boxes, so it must be a jigsaw"))
        }
    }
}
