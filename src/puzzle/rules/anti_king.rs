//! No repeat a king's move away.

use crate::puzzle::clue::{ClueKind, Rule};
use crate::puzzle::demand::Demand;

pub(super) static RULE: Rule = Rule { id: "anti-king", name: "anti-king", kinds: &[&ANTI_KING] };

pub(crate) static ANTI_KING: ClueKind = ClueKind {
    id: "anti-king",
    noun: "anti-king rule",
    // The other moves stay in a row or a column.
    demands: |_, setting| Demand::apart(setting.size.pairs(&[(1, -1), (1, 1)])),
    holds: |_, _, grid| !grid.repeats_at(|down, across| down.max(across) == 1),
    words: |_, _| "Cells that touch, even at a corner, never hold the same digit.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} are a king's move apart"),
    sight: Some("a king's move"),
    ..ClueKind::USUAL
};
