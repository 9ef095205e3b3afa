//! A line has the same sum in each box that it passes through.

use crate::puzzle::cell::{Cell, CellSet};
use crate::puzzle::clue::{Clue, ClueKind, Place, Rule};
use crate::puzzle::demand::Demand;
use crate::puzzle::mark::{Hue, Mark, Stroke};
use crate::puzzle::taste::Taste;

pub(super) static RULE: Rule = Rule { id: "region-sum", name: "region sum", kinds: &[&REGION_SUM] };

pub(crate) static REGION_SUM: ClueKind = ClueKind {
    id: "region-sum",
    noun: "region sum line",
    place: Place::Path(2),
    demands: |clue, setting| {
        let segments = segments(clue, setting.boxes);
        if segments.len() > 1 { vec![Demand::EqualSums(segments)] } else { Vec::new() }
    },
    holds: |clue, setting, grid| {
        let segments = segments(clue, setting.boxes);
        segments.iter().all(|&segment| grid.sum_of(segment) == grid.sum_of(segments[0]))
    },
    marks: |clue, _| vec![Mark::line(&clue.cells, Stroke::Band('S'), Hue::Blue)],
    words: |_, _| "Box borders cut a blue region sum line (S) into parts with equal sums.".into(),
    taste: Taste::count(5, 8).length(4, 8),
    ..ClueKind::USUAL
};

/// Each visit to a box. A loop's last visit and its first are one.
fn segments(clue: &Clue, boxes: &[CellSet]) -> Vec<CellSet> {
    let box_of = |cell: Cell| boxes.iter().position(|cells| cells.contains(cell));
    let visits = clue.cells.chunk_by(|&a, &b| box_of(a) == box_of(b));
    let mut segments: Vec<CellSet> = visits.map(|cells| cells.iter().copied().collect()).collect();
    if let Some(last) = segments.pop_if(|_| clue.cells.first() == clue.cells.last()) {
        match segments.first_mut() {
            Some(first) => *first |= last,
            None => segments.push(last),
        }
    }
    segments
}
