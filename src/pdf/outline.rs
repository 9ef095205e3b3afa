//! The lines round a cage, in cells from the grid's top left corner.

use super::canvas::Point;
use crate::puzzle::{Cell, CellSet};

/// How far inside its cells a cage's outline runs.
pub(super) const INSET: f32 = 0.1;

/// A step down and a step right.
type Step = (isize, isize);

/// A straight stretch of outline, which runs rightwards or downwards.
#[derive(Debug, PartialEq)]
pub(super) struct Side {
    pub(super) from: Point,
    pub(super) to: Point,
}

/// Every straight stretch of the outline, round holes too.
pub(super) fn sides(cells: CellSet) -> Vec<Side> {
    let step = |cell: Cell, (down, right): Step| {
        cell.offset(down, right).filter(|&next| cells.contains(next))
    };
    let mut sides = Vec::new();
    for (outward, along) in
        [((-1, 0), (0, 1)), ((1, 0), (0, 1)), ((0, -1), (1, 0)), ((0, 1), (1, 0))]
    {
        let back = (-along.0, -along.1);
        let is_on_edge = |cell: &Cell| step(*cell, outward).is_none();
        // The outline stops short of an outer corner, and runs on past an inner one.
        let end = |cell: Cell, towards: Step| {
            let reach = if step(cell, towards).is_some() { 0.5 + INSET } else { 0.5 - INSET };
            moved(moved(centre(cell), outward, 0.5 - INSET), towards, reach)
        };
        let starts =
            |cell: &Cell| is_on_edge(cell) && step(*cell, back).filter(is_on_edge).is_none();
        for first in cells.iter().filter(starts) {
            let run =
                std::iter::successors(Some(first), |&cell| step(cell, along).filter(is_on_edge));
            sides
                .push(Side { from: end(first, back), to: end(run.last().unwrap_or(first), along) });
        }
    }
    sides
}

/// The short lines that tie together parts of a cage that touch only at a corner.
pub(super) fn ties(cells: CellSet) -> Vec<Side> {
    let areas = cells.split(Cell::neighbours);
    let tie = |cell: Cell, step: Step| {
        let other = cell.offset(step.0, step.1).filter(|&other| cells.contains(other))?;
        let is_apart = !areas.iter().any(|area| area.contains(cell) && area.contains(other));
        let [from, to] = [0.5 - INSET, 0.5 + INSET].map(|reach| moved(centre(cell), step, reach));
        is_apart.then_some(Side { from, to })
    };
    cells.iter().flat_map(|cell| [tie(cell, (1, -1)), tie(cell, (1, 1))]).flatten().collect()
}

pub(super) fn centre(cell: Cell) -> Point {
    (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// The top left corner of the outline in this cell.
pub(super) fn corner(cell: Cell) -> Point {
    moved(centre(cell), (-1, -1), 0.5 - INSET)
}

fn moved((x, y): Point, (down, right): Step, distance: f32) -> Point {
    (x + right as f32 * distance, y + down as f32 * distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::cells;

    #[test]
    fn an_outline_closes_at_every_corner() {
        let ring = "r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3";
        for (names, count) in [("r5c5", 4), ("r1c1 r2c1 r2c2", 6), ("r1c1 r2c2", 8), (ring, 8)] {
            let sides = sides(cells(names));
            assert_eq!(sides.len(), count, "{names}");
            let ends: Vec<Point> = sides.iter().flat_map(|side| [side.from, side.to]).collect();
            for end in &ends {
                let meeting =
                    ends.iter().filter(|other| (other.0 - end.0).hypot(other.1 - end.1) < 1e-4);
                assert_eq!(meeting.count(), 2, "{names} at {end:?}");
            }
        }
    }

    #[test]
    fn only_parts_that_meet_at_a_corner_are_tied() {
        assert_eq!(ties(cells("r1c1 r2c2")).len(), 1);
        assert_eq!(ties(cells("r1c1 r2c1 r2c2")).len(), 0);
    }
}
