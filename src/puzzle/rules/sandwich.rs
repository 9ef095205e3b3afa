//! A number outside the grid is the sum between a line's lowest and highest digits.

use super::little_killer::{self, LITTLE_KILLER};
use crate::puzzle::clue::{Clue, ClueKind, Numbers, Place, Rule};
use crate::puzzle::combinations::combinations;
use crate::puzzle::demand::Demand;
use crate::puzzle::digit::DigitSet;
use crate::puzzle::mark::{Mark, Point};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "sandwich", name: "sandwich", kinds: &[&SANDWICH] };

pub(crate) static SANDWICH: ClueKind = ClueKind {
    id: "sandwich",
    noun: "sandwich",
    place: Place::Line,
    numbers: Numbers::One { meaning: "sum", usual: None },
    fault: |clue, size| {
        let fillings = DigitSet::from_to(2, size.side() as i16 - 1);
        let mut sets = (0..size.side()).flat_map(|count| combinations(count, clue.number()));
        let fault = || format!("is no sum of different digits from 2 to {}", size.side() - 1);
        (!sets.any(|set| set.is_subset(fillings))).then(fault)
    },
    demands: |clue, _| vec![Demand::Sandwich { line: clue.cells.clone(), sum: clue.number() }],
    holds: |clue, setting, grid| {
        let is_filling = |value: &u8| *value != 1 && *value != setting.size.highest().get();
        let after_one = clue.values(grid).into_iter().skip_while(is_filling).skip(1);
        after_one.take_while(is_filling).sum::<u8>() == clue.number()
    },
    marks: |clue, setting| {
        // They all stand further out, if one would be in a little killer's place.
        let of_kind = |kind| setting.clues.iter().filter(move |other| other.kind == kind);
        let taken: Vec<Point> = of_kind(&LITTLE_KILLER).map(little_killer::outside).collect();
        let is_crowded =
            of_kind(clue.kind).any(|other| taken.contains(&outside(other, Point::CELL)));
        vec![Mark::text(
            outside(clue, if is_crowded { 135 } else { 88 }),
            32,
            &clue.number().to_string(),
        )]
    },
    words: |_, size| {
        let highest = size.highest();
        format!(
            "A number beside a row or column is the sum of the digits between its 1 and {highest}."
        )
    },
    taste: Taste::count(8, 18),
    ..ClueKind::USUAL
};

/// The point so far from its first cell's centre, away from the grid.
fn outside(clue: &Clue, by: i16) -> Point {
    let [first, second] = [0, 1].map(|n| Point::centre_of(clue.cells[n]));
    first.moved([first.down - second.down, first.right - second.right].map(i16::signum), by)
}
