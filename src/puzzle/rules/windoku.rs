//! Windows between the boxes hold each digit once.

use crate::puzzle::cell::{Cell, CellSet};
use crate::puzzle::clue::{ClueKind, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark};
use crate::puzzle::size::Size;
use crate::puzzle::unit::UnitKind;

pub(super) static RULE: Rule = Rule { id: "windoku", name: "windoku", kinds: &[&WINDOKU] };

pub(crate) static WINDOKU: ClueKind = ClueKind {
    id: "windoku",
    noun: "windoku rule",
    unit: Some(UnitKind::Window),
    fault: |_, size| windows(size).is_empty().then(|| format!("has no windows on a {size} grid")),
    demands: |_, setting| windows(setting.size).into_iter().map(Demand::Distinct).collect(),
    holds: |_, setting, grid| windows(setting.size).iter().all(|&cells| !grid.repeats_in(cells)),
    marks: |_, setting| {
        windows(setting.size).into_iter().map(|cells| Mark::shade(cells, Hue::Blue)).collect()
    },
    words: |_, _| "Each shaded window holds each digit once.".into(),
    ..ClueKind::USUAL
};

/// Areas of a box's shape, a cell apart from each other and from the edge.
pub(crate) fn windows(size: Size) -> Vec<CellSet> {
    let Some([height, width]) = size.box_shape() else { return Vec::new() };
    let starts = |length: usize| (1..size.side() - length).step_by(length + 1);
    let window = |top: usize, left: usize| {
        (0..size.side()).filter_map(move |n| Cell::new(top + n / width, left + n % width)).collect()
    };
    starts(height).flat_map(|top| starts(width).map(move |left| window(top, left))).collect()
}
