//! A number outside the grid is the sum of a diagonal.

use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule};
use crate::puzzle::clue_check::number_outside;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Figure, Hue, Mark, Point, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule =
    Rule { id: "little-killer", name: "little killer", kinds: &[&LITTLE_KILLER] };

pub(crate) static LITTLE_KILLER: ClueKind = ClueKind {
    id: "little-killer",
    noun: "little killer",
    place: Place::Diagonal,
    numbers: Numbers::One { meaning: "sum", usual: None },
    fault: |clue, size| number_outside(clue, clue.cells.len(), clue.cells.len() * size.side()),
    demands: |clue, _| {
        vec![Demand::sum(clue.cells.iter().map(|&cell| (cell, 1)), clue.number().into())]
    },
    holds: |clue, _, grid| grid.sum_of(clue.cell_set()) == u16::from(clue.number()),
    marks: |clue, _| {
        let step = direction(clue);
        let outside = Point::centre_of(clue.cells[0]).moved(step, -Point::CELL);
        let shaft = vec![outside.moved(step, 24), outside.moved(step, 44)];
        let arrow = Mark::new(Figure::Line(shaft, Stroke::Arrow), Hue::Ink);
        vec![Mark::text(outside, 34, &clue.number().to_string()), arrow]
    },
    words: |_, _| {
        "A number outside the grid with an arrow is the sum of that diagonal. Digits may repeat \
         on it."
            .into()
    },
    taste: Taste::count(7, 16).length(2, 9),
    ..ClueKind::USUAL
};

/// Each step's rows down and columns right. A diagonal of one cell cuts a corner.
pub(crate) fn direction(clue: &Clue) -> [i16; 2] {
    let sign = |from: usize, to: usize| if from < to { 1 } else { -1 };
    match clue.cells[..] {
        [a, b, ..] => [sign(a.row(), b.row()), sign(a.column(), b.column())],
        [corner] => [sign(corner.row(), 1), -sign(corner.column(), 1)],
        [] => [1, 1],
    }
}
