//! A number outside the grid is the sum of a diagonal.

use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule, Setting};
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
    marks,
    words: |_, _| {
        "A number outside the grid with an arrow is the sum of that diagonal. Digits may repeat \
         on it."
            .into()
    },
    taste: Taste::count(7, 16).length(2, 9),
    ..ClueKind::USUAL
};

/// The centre of the cell that its diagonal would have before its first.
pub(super) fn outside(clue: &Clue) -> Point {
    Point::centre_of(clue.cells[0]).moved(direction(clue), -Point::CELL)
}

fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    let (step, far) = (direction(clue), setting.size.side() as i16 * Point::CELL);
    let (centre, corner) = (outside(clue), outside(clue).moved(step, Point::CELL / 2));
    let arrow = Figure::Line(vec![corner.moved(step, -23), corner.moved(step, -6)], Stroke::Arrow);
    let others = setting.clues.iter().filter(|other| other.kind == clue.kind && *other != clue);
    let number = clue.number().to_string();
    let number = if others.map(outside).any(|other| other == centre) {
        // Two that start in one place each stand behind their own arrow.
        let is_along = [centre.down, centre.right].map(|it| (0..far).contains(&it));
        let [down, right] = [0, 1].map(|it| step[it] * if is_along[it] { -22 } else { -44 });
        Mark::text(corner.moved([down, right], 1), 23, &number)
    } else {
        Mark::text(corner.moved(step, -42), 27, &number)
    };
    vec![number, Mark::new(arrow, Hue::Ink)]
}

/// Each step's rows down and columns right. A diagonal of one cell cuts a corner.
pub(crate) fn direction(clue: &Clue) -> [i16; 2] {
    let sign = |from: usize, to: usize| if from < to { 1 } else { -1 };
    match clue.cells[..] {
        [a, b, ..] => [sign(a.row(), b.row()), sign(a.column(), b.column())],
        [corner] => [sign(corner.row(), 1), -sign(corner.column(), 1)],
        [] => [1, 1],
    }
}
