//! A line's digits lie between those at its ends.

use crate::puzzle::cell::{Cell, CellSet};
use crate::puzzle::clue::{Clue, ClueKind, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Fill, Hue, Mark, Point, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "between", name: "between", kinds: &[&BETWEEN] };

pub(crate) static BETWEEN: ClueKind = ClueKind {
    id: "between",
    noun: "between line",
    place: Place::Path(3),
    fault: |clue, _| {
        let ([a, b], middle) = parts(clue);
        (a == b || middle.contains(a) || middle.contains(b)).then(|| "meets its own end".into())
    },
    demands: |clue, _| {
        let (ends, middle) = parts(clue);
        vec![Demand::Between { ends, middle }]
    },
    holds: |clue, _, grid| {
        let [first, middle @ .., last] = &clue.values(grid)[..] else { return false };
        middle.iter().all(|value| first.min(last) < value && value < first.max(last))
    },
    marks: |clue, _| {
        let end = |cell| Mark::circle(Point::centre_of(cell), 84, Fill::Hollow, Hue::Blue);
        let [first, last] = parts(clue).0.map(end);
        vec![Mark::line(&clue.cells, Stroke::Thin, Hue::Blue), first, last]
    },
    words: |_, _| "The digits on a line between two circles lie strictly between theirs.".into(),
    taste: Taste::count(6, 10).length(4, 7),
    ..ClueKind::USUAL
};

fn parts(clue: &Clue) -> ([Cell; 2], CellSet) {
    let last = clue.cells.len() - 1;
    ([clue.cells[0], clue.cells[last]], clue.cells[1..last].iter().copied().collect())
}
