//! Dots give two neighbours' difference or ratio.

use crate::puzzle::cell::Cell;
use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule, Setting};
use crate::puzzle::clue_check::number_outside;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Fill, Hue, Mark, Point};
use crate::puzzle::taste::Taste;

pub(crate) static RULE: Rule = Rule {
    id: "kropki",
    name: "kropki",
    kinds: &[&WHITE_DOT, &BLACK_DOT, &ALL_WHITE_DOTS, &ALL_BLACK_DOTS],
};

pub(crate) static WHITE_DOT: ClueKind = ClueKind {
    id: "white-dot",
    noun: "white dot",
    place: Place::Wall,
    numbers: Numbers::One { meaning: "difference", usual: Some(|_| 1) },
    fault: |clue, size| number_outside(clue, 1, size.side() - 1),
    demands: |clue, _| Demand::along(&clue.cells, |a, b| a.abs_diff(b) == clue.number()),
    holds: |clue, _, grid| matches!(clue.values(grid)[..], [a, b] if a.max(b) - a.min(b) == clue.number()),
    marks: |clue, _| dot(clue, Fill::Hollow, 1),
    words: |clue, _| match clue.number() {
        1 => "Digits joined by a white dot are consecutive.".into(),
        _ => "Digits joined by a white dot with a number differ by that number.".into(),
    },
    pair_words: |clue, [a, b]| format!("{a} and {b} differ by {}", clue.number()),
    taste: Taste::count(10, 26),
    ..ClueKind::USUAL
};

pub(crate) static BLACK_DOT: ClueKind = ClueKind {
    id: "black-dot",
    noun: "black dot",
    place: Place::Wall,
    numbers: Numbers::One { meaning: "ratio", usual: Some(|_| 2) },
    fault: |clue, size| number_outside(clue, 2, size.side()),
    demands: |clue, _| Demand::along(&clue.cells, |a, b| is_multiple(a, b, clue.number())),
    holds: |clue, _, grid| matches!(clue.values(grid)[..], [a, b] if a.max(b) == a.min(b) * clue.number()),
    marks: |clue, _| dot(clue, Fill::Solid, 2),
    words: |clue, _| match clue.number() {
        2 => "Of two digits joined by a black dot, one is double the other.".into(),
        _ => "Across a black dot with a number, one digit is that many times the other.".into(),
    },
    pair_words: |clue, [a, b]| match clue.number() {
        2 => format!("one of {a} and {b} is double the other"),
        ratio => format!("one of {a} and {b} is {ratio} times the other"),
    },
    taste: Taste::count(4, 12),
    ..ClueKind::USUAL
};

/// A dot of either colour exempts a wall, since 1 and 2 could have either.
pub(crate) static ALL_WHITE_DOTS: ClueKind = ClueKind {
    id: "all-white-dots",
    noun: "rule that all white dots are given",
    demands: |_, setting| Demand::pairs(undotted(setting), |a, b| a.abs_diff(b) != 1),
    holds: |_, setting, grid| {
        undotted(setting).iter().all(|&[a, b]| grid.value(a).abs_diff(grid.value(b)) != 1)
    },
    words: |_, _| "Neighbours with no dot are never consecutive.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} have no dot, so they are not consecutive"),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};

pub(crate) static ALL_BLACK_DOTS: ClueKind = ClueKind {
    id: "all-black-dots",
    noun: "rule that all black dots are given",
    demands: |_, setting| Demand::pairs(undotted(setting), |a, b| !is_multiple(a, b, 2)),
    holds: |_, setting, grid| {
        let mut values = undotted(setting).into_iter().map(|wall| wall.map(|it| grid.value(it)));
        values.all(|[a, b]| a.max(b) != 2 * a.min(b))
    },
    words: |_, _| "Of neighbours with no dot, neither is double the other.".into(),
    pair_words: |_, [a, b]| format!("{a} and {b} have no dot, so neither is double the other"),
    taste: Taste::NEVER,
    ..ClueKind::USUAL
};

fn is_multiple(a: u8, b: u8, ratio: u8) -> bool {
    a == b * ratio || b == a * ratio
}

fn undotted(setting: &Setting) -> Vec<[Cell; 2]> {
    setting.walls_without([&WHITE_DOT, &BLACK_DOT])
}

fn dot(clue: &Clue, fill: Fill, usual: u8) -> Vec<Mark> {
    let centre = Point::amid(&clue.cells);
    if clue.number() == usual {
        return vec![Mark::circle(centre, 24, fill, Hue::Ink).over()];
    }
    vec![
        Mark::circle(centre, 34, fill, Hue::Ink).over(),
        Mark::text(centre, 20, &clue.number().to_string()),
    ]
}
