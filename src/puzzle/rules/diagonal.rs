//! A long diagonal holds each digit once.

use crate::puzzle::cell::{Cell, CellSet};
use crate::puzzle::clue::{Clue, ClueKind, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Figure, Hue, Mark, Point, Stroke};
use crate::puzzle::size::Size;
use crate::puzzle::unit::UnitKind;

pub(super) static RULE: Rule =
    Rule { id: "diagonal", name: "diagonal", kinds: &[&FALLING, &RISING] };

pub(crate) static FALLING: ClueKind =
    ClueKind { id: "falling-diagonal", noun: "falling diagonal", ..EITHER };
pub(crate) static RISING: ClueKind =
    ClueKind { id: "rising-diagonal", noun: "rising diagonal", ..EITHER };

const EITHER: ClueKind = ClueKind {
    unit: Some(UnitKind::Diagonal),
    demands: |clue, setting| vec![Demand::Distinct(cells(clue, setting.size))],
    holds: |clue, setting, grid| !grid.repeats_in(cells(clue, setting.size)),
    marks: |clue, setting| {
        let far = setting.size.side() as i16 * Point::CELL;
        let downs = if is_rising(clue) { [far, 0] } else { [0, far] };
        let ends = vec![Point { down: downs[0], right: 0 }, Point { down: downs[1], right: far }];
        vec![Mark::new(Figure::Line(ends, Stroke::Dashed(3)), Hue::Blue)]
    },
    words: |_, _| "A marked diagonal holds each digit once.".into(),
    ..ClueKind::USUAL
};

fn is_rising(clue: &Clue) -> bool {
    clue.kind.id == "rising-diagonal"
}

fn cells(clue: &Clue, size: Size) -> CellSet {
    let row = |column| if is_rising(clue) { size.side() - 1 - column } else { column };
    (0..size.side()).filter_map(|column| Cell::new(row(column), column)).collect()
}
