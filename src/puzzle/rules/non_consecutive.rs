//! Neighbours never differ by 1.

use crate::puzzle::cell::Cell;
use crate::puzzle::clue::{ClueKind, Rule};
use crate::puzzle::demand::Demand;

pub(super) static RULE: Rule =
    Rule { id: "non-consecutive", name: "non-consecutive", kinds: &[&NON_CONSECUTIVE] };

pub(crate) static NON_CONSECUTIVE: ClueKind = ClueKind {
    id: "non-consecutive",
    noun: "non-consecutive rule",
    demands: |_, setting| Demand::pairs(setting.size.walls(), |a, b| a.abs_diff(b) != 1),
    holds: |_, setting, grid| {
        let has_next = |cell: Cell| {
            cell.neighbours().iter().any(|other| grid.value(other) == grid.value(cell) + 1)
        };
        !setting.size.cells().iter().any(has_next)
    },
    words: |_, _| "Cells that share a side never hold consecutive digits.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} share a side, so they are not consecutive"),
    ..ClueKind::USUAL
};
