//! A line reads the same both ways.

use crate::puzzle::clue::{ClueKind, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "palindrome", name: "palindrome", kinds: &[&PALINDROME] };

pub(crate) static PALINDROME: ClueKind = ClueKind {
    id: "palindrome",
    noun: "palindrome",
    place: Place::Path(2),
    demands: |clue, _| {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        let pairs = mirrored.filter(|(a, b)| a != b).map(|(&a, &b)| [a, b]);
        Demand::pairs(pairs.collect(), |a, b| a == b)
    },
    holds: |clue, _, grid| clue.values(grid).iter().eq(clue.values(grid).iter().rev()),
    marks: |clue, _| vec![Mark::line(&clue.cells, Stroke::Band('P'), Hue::Red)],
    words: |_, _| "A red palindrome (P) reads the same from either end.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} hold the same digit"),
    taste: Taste::count(4, 8).length(5, 7),
    ..ClueKind::USUAL
};
