//! No repeat a knight's move away.

use crate::puzzle::clue::{ClueKind, Rule};
use crate::puzzle::demand::Demand;

pub(super) static RULE: Rule =
    Rule { id: "anti-knight", name: "anti-knight", kinds: &[&ANTI_KNIGHT] };

pub(crate) static ANTI_KNIGHT: ClueKind = ClueKind {
    id: "anti-knight",
    noun: "anti-knight rule",
    demands: |_, setting| Demand::apart(setting.size.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)])),
    holds: |_, _, grid| !grid.repeats_at(|down, across| down * across == 2),
    words: |_, _| "Cells a knight's move apart never hold the same digit.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} are a knight's move apart"),
    sight: Some("a knight's move"),
    ..ClueKind::USUAL
};
