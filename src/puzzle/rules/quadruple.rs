//! Four cells hold the digits on their corner.

use crate::puzzle::clue::{ClueKind, Numbers, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Fill, Hue, Mark, Point};
use crate::puzzle::taste::Taste;
use crate::words::joined;

pub(super) static RULE: Rule = Rule { id: "quadruple", name: "quadruple", kinds: &[&QUADRUPLE] };

pub(crate) static QUADRUPLE: ClueKind = ClueKind {
    id: "quadruple",
    noun: "quadruple",
    place: Place::Corner,
    numbers: Numbers::Digits(4),
    fault: |clue, _| {
        let thrice = clue.numbers.windows(3).find(|three| three[0] == three[2])?;
        Some(format!("has three {}s, but four cells have room for two", thrice[0]))
    },
    demands: |clue, _| vec![Demand::Holds { cells: clue.cell_set(), digits: clue.digits() }],
    holds: |clue, _, grid| {
        let mut held = clue.values(grid);
        clue.digits().iter().all(|digit| {
            let place = held.iter().position(|&value| value == digit.get());
            place.map(|place| held.remove(place)).is_some()
        })
    },
    marks: |clue, _| {
        let corner = Point::amid(&clue.cells);
        let rows = joined(clue.numbers.chunks(2).map(|row| joined(row, "")), "\n");
        let digits = Mark::text(corner, if clue.numbers.len() > 2 { 17 } else { 21 }, &rows);
        vec![Mark::circle(corner, 54, Fill::Hollow, Hue::Ink).over(), digits]
    },
    words: |_, _| "The digits in a circle on a corner are all in the four cells around it.".into(),
    taste: Taste::count(7, 16),
    ..ClueKind::USUAL
};
