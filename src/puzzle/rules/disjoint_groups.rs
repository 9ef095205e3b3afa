//! Cells at the same place in their boxes differ.

use crate::puzzle::cell::CellSet;
use crate::puzzle::clue::{ClueKind, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::size::Size;
use crate::puzzle::unit::UnitKind;

pub(super) static RULE: Rule =
    Rule { id: "disjoint-groups", name: "disjoint groups", kinds: &[&DISJOINT_GROUPS] };

pub(crate) static DISJOINT_GROUPS: ClueKind = ClueKind {
    id: "disjoint-groups",
    noun: "disjoint groups rule",
    unit: Some(UnitKind::Group),
    fault: |_, size| size.boxes().is_none().then(|| format!("needs boxes, and a {size} has none")),
    demands: |_, setting| groups(setting.size).map(Demand::Distinct).collect(),
    holds: |_, setting, grid| groups(setting.size).all(|cells| !grid.repeats_in(cells)),
    words: |_, _| "A digit never has the same place in two boxes.".into(),
    ..ClueKind::USUAL
};

/// They go by the usual boxes, in a jigsaw too.
fn groups(size: Size) -> impl Iterator<Item = CellSet> {
    let boxes = size.boxes().unwrap_or_default();
    (0..boxes.len()).map(move |n| boxes.iter().filter_map(|cells| cells.iter().nth(n)).collect())
}
