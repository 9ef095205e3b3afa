//! Neighbours on a line are far apart in value.

use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule};
use crate::puzzle::clue_check::number_outside;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark, Stroke};
use crate::puzzle::size::Size;
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "whisper", name: "whisper", kinds: &[&WHISPER] };

pub(crate) static WHISPER: ClueKind = ClueKind {
    id: "whisper",
    noun: "whisper line",
    place: Place::Path(2),
    numbers: Numbers::One { meaning: "least difference", usual: Some(usual) },
    fault: |clue, size| number_outside(clue, 1, size.side() - 1),
    demands: |clue, _| Demand::along(&clue.cells, |a, b| a.abs_diff(b) >= clue.number()),
    holds: |clue, _, grid| {
        clue.values(grid).windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= clue.number())
    },
    marks: |clue, setting| {
        let (hue, _, letter) = look(clue, setting.size);
        vec![Mark::line(&clue.cells, Stroke::Band(letter), hue)]
    },
    words: |clue, size| {
        let ((_, colour, letter), least) = (look(clue, size), clue.number());
        format!("Neighbours on {colour} whisper line ({letter}) differ by at least {least}.")
    },
    pair_words: |clue, [a, b]| format!("{a} and {b} differ by at least {}", clue.number()),
    taste: Taste::count(5, 8).length(4, 8),
    ..ClueKind::USUAL
};

fn usual(size: Size) -> u8 {
    size.side().div_ceil(2) as u8
}

/// A line with another difference than the usual one shows that difference.
fn look(clue: &Clue, size: Size) -> (Hue, &'static str, char) {
    match clue.number() {
        least if least == usual(size) => (Hue::Green, "a green", 'W'),
        least => (Hue::Orange, "an orange", char::from(b'0' + least)),
    }
}
