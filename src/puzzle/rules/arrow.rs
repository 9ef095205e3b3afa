//! An arrow's digits add up to the number in its circle or pill.

use crate::puzzle::cell::Cell;
use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule, Setting};
use crate::puzzle::clue_check::number_outside;
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Figure, Fill, Hue, Mark, Point, Stroke};
use crate::puzzle::size::Size;
use crate::puzzle::taste::Taste;
use crate::words::counted;

pub(super) static RULE: Rule = Rule { id: "arrow", name: "arrow", kinds: &[&ARROW] };

/// The circle or the pill comes first, and then the shaft. Arrows may share a circle.
pub(crate) static ARROW: ClueKind = ClueKind {
    id: "arrow",
    noun: "arrow",
    place: Place::Path(2),
    numbers: Numbers::One { meaning: "pill length", usual: Some(|_| 1) },
    fault: |clue, size| {
        number_outside(clue, 1, 3.min(clue.cells.len() - 1)).or_else(|| fault(clue, size))
    },
    demands: |clue, _| {
        let (pill, shaft) = parts(clue);
        let pill = pill.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
        vec![Demand::sum(shaft.iter().map(|&cell| (cell, 1)).chain(pill.rev()), 0)]
    },
    holds: |clue, _, grid| {
        let (pill, shaft) = parts(clue);
        let value = |cell: &Cell| u32::from(grid.value(*cell));
        pill.iter().fold(0, |number, cell| 10 * number + value(cell))
            == shaft.iter().map(value).sum::<u32>()
    },
    marks,
    words: |clue, _| match clue.number() {
        1 => "The digits along an arrow add up to the digit in its circle.".into(),
        _ => "An arrow from a pill adds up to the pill's digits, read as one number.".into(),
    },
    taste: Taste::count(7, 12).length(3, 5),
    ..ClueKind::USUAL
};

/// The circle or the pill, and the shaft.
pub(crate) fn parts(clue: &Clue) -> (&[Cell], &[Cell]) {
    clue.cells.split_at(usize::from(clue.number()).min(clue.cells.len()))
}

fn fault(clue: &Clue, size: Size) -> Option<String> {
    let (pill, shaft) = parts(clue);
    let is_straight = |(down, right)| size.ray(pill[0], down, right).starts_with(pill);
    if ![(0, 1), (1, 0)].into_iter().any(is_straight) {
        return Some("has a pill that does not read from left to right, or downward".into());
    }
    let number = |digit: usize| pill.iter().fold(0, |number, _| 10 * number + digit);
    let is_in_reach = shaft.len() <= number(size.side()) && number(1) <= shaft.len() * size.side();
    let bulb = if pill.len() == 1 { "circle" } else { "pill" };
    let fault = || format!("cannot match its {bulb} with {}", counted(shaft.len(), "cell"));
    (!is_in_reach).then(fault)
}

fn marks(clue: &Clue, _: &Setting) -> Vec<Mark> {
    let (pill, shaft) = parts(clue);
    let apart = |cell: &&Cell| {
        cell.row().abs_diff(shaft[0].row()).pow(2)
            + cell.column().abs_diff(shaft[0].column()).pow(2)
    };
    let path: Vec<Cell> = pill.iter().min_by_key(apart).into_iter().chain(shaft).copied().collect();
    let length = 84 + Point::CELL * (pill.len() as i16 - 1);
    let is_upright = pill.len() > 1 && pill[0].column() == pill[1].column();
    let extent = if is_upright { [length, 84] } else { [84, length] };
    let bulb = Figure::Shape {
        centre: Point::amid(pill),
        extent,
        is_round: true,
        turn: 0,
        fill: Fill::Hollow,
    };
    vec![Mark::line(&path, Stroke::Arrow, Hue::Orange), Mark::new(bulb, Hue::Orange)]
}
