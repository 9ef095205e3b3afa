//! A cell is even, odd, or one of some digits.

use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::digit::Digit;
use crate::puzzle::mark::{Figure, Fill, Hue, Mark, Point};
use crate::puzzle::taste::Taste;
use crate::words::joined;

pub(crate) static RULE: Rule =
    Rule { id: "even-odd", name: "even-odd", kinds: &[&EVEN, &ODD, &CANDIDATES] };

pub(crate) static EVEN: ClueKind = ClueKind {
    id: "even",
    noun: "even square",
    place: Place::Cell,
    demands: |clue, _| allowed(clue, |digit| digit.get() % 2 == 0),
    holds: |clue, _, grid| clue.values(grid)[0] % 2 == 0,
    marks: |clue, _| {
        let (centre, fill) = (Point::amid(&clue.cells), Fill::Pale);
        let figure = Figure::Shape { centre, extent: [72; 2], is_round: false, turn: 0, fill };
        vec![Mark::new(figure, Hue::Grey)]
    },
    words: |_, _| "A grey square holds an even digit.".into(),
    taste: Taste::count(5, 13),
    ..ClueKind::USUAL
};

pub(crate) static ODD: ClueKind = ClueKind {
    id: "odd",
    noun: "odd circle",
    place: Place::Cell,
    demands: |clue, _| allowed(clue, |digit| digit.get() % 2 == 1),
    holds: |clue, _, grid| clue.values(grid)[0] % 2 == 1,
    marks: |clue, _| vec![Mark::circle(Point::amid(&clue.cells), 76, Fill::Pale, Hue::Grey)],
    words: |_, _| "A grey circle holds an odd digit.".into(),
    taste: Taste::count(5, 13),
    ..ClueKind::USUAL
};

pub(crate) static CANDIDATES: ClueKind = ClueKind {
    id: "candidates",
    noun: "list of digits",
    place: Place::Cell,
    numbers: Numbers::Digits(9),
    demands: |clue, _| allowed(clue, |digit| clue.digits().contains(digit)),
    holds: |clue, _, grid| clue.numbers.contains(&clue.values(grid)[0].into()),
    marks: |clue, _| {
        let foot = Point::amid(&clue.cells).moved([1, 0], 36);
        vec![Mark::text(foot, 14, &joined(&clue.numbers, ""))]
    },
    words: |_, _| "A cell with digits printed at its foot holds one of them.".into(),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};

fn allowed(clue: &Clue, test: impl Fn(&Digit) -> bool) -> Vec<Demand> {
    vec![Demand::Allowed(clue.cells[0], Digit::all().filter(test).collect())]
}
