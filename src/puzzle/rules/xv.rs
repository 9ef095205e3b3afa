//! An X or a V gives the sum of two neighbours.

use crate::puzzle::clue::{Clue, ClueKind, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Mark, Point};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "xv", name: "XV", kinds: &[&X, &V, &ALL_XV] };

pub(crate) static X: ClueKind = ClueKind { id: "x", noun: "X", ..EITHER };
pub(crate) static V: ClueKind = ClueKind { id: "v", noun: "V", ..EITHER };

const EITHER: ClueKind = ClueKind {
    place: Place::Wall,
    fault: |clue, size| {
        (usize::from(sum(clue)) >= 2 * size.side()).then(|| format!("is too much for a {size}"))
    },
    demands: |clue, _| Demand::along(&clue.cells, |a, b| a + b == sum(clue) && a != b),
    holds: |clue, _, grid| grid.sum_of(clue.cell_set()) == u16::from(sum(clue)),
    marks: |clue, _| vec![Mark::text(Point::amid(&clue.cells), 26, clue.kind.noun)],
    words: |clue, _| match sum(clue) {
        10 => "Digits joined by an X add up to 10.".into(),
        _ => "Digits joined by a V add up to 5.".into(),
    },
    pair_words: |clue, [a, b]| format!("{a} and {b} add up to {}", sum(clue)),
    taste: Taste::count(5, 16),
    ..ClueKind::USUAL
};

pub(crate) static ALL_XV: ClueKind = ClueKind {
    id: "all-xv",
    noun: "rule that every X and V is given",
    demands: |_, setting| {
        Demand::pairs(setting.walls_without([&X, &V]), |a, b| a + b != 5 && a + b != 10)
    },
    holds: |_, setting, grid| {
        let bare = setting.walls_without([&X, &V]);
        bare.iter().all(|&[a, b]| ![5, 10].contains(&(grid.value(a) + grid.value(b))))
    },
    words: |_, _| "Neighbours with no X or V never add up to 5 or 10.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} have no X or V, so they do not make 5 or 10"),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};

fn sum(clue: &Clue) -> u8 {
    if clue.kind.id == "x" { 10 } else { 5 }
}
