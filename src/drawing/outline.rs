//! The lines round a set of cells.

use super::place::{Area, Point};
use super::plan::Plan;
use crate::puzzle::{Cell, CellSet};

/// A step down and a step right.
type Step = (isize, isize);

/// A straight stretch of outline, which runs rightwards or downwards. Its ends are `(x, y)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub(super) from: (i32, i32),
    pub(super) to: (i32, i32),
}

impl Side {
    pub(super) fn is_level(self) -> bool {
        self.from.1 == self.to.1
    }

    /// As a line so wide, which runs on far enough to close its corners.
    pub(super) fn solid(self, width: i32) -> Area {
        let ((left, top), (right, bottom)) = (self.from, self.to);
        Area::new(left - width / 2, top - width / 2, right - left + width, bottom - top + width)
    }

    /// The same in dashes, about `period` apart and with so much of that inked. It starts and ends
    /// with one.
    pub(super) fn dashes(self, width: i32, period: f32, inked: f32) -> impl Iterator<Item = Area> {
        let whole = self.solid(width);
        let length = if self.is_level() { whole.width() } else { whole.height() };
        let dash = ((period * inked).round() as i32).clamp(1, length.max(1));
        let gaps = ((length - dash) as f32 / period).round() as i32;
        (0..=gaps).map(move |number| {
            let start = ((length - dash) * number + gaps / 2) / gaps.max(1);
            if self.is_level() {
                Area::new(whole.left + start, whole.top, dash, width)
            } else {
                Area::new(whole.left, whole.top + start, width, dash)
            }
        })
    }
}

/// Every straight stretch of an outline that runs so far inside the cells, round holes too.
pub(super) fn sides(plan: Plan, cells: CellSet, inset: i32) -> Vec<Side> {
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
            let short = if step(cell, towards).is_some() { -inset } else { inset };
            let reach = |low: i32, out: isize, on: isize| match (out, on) {
                (-1, _) => low + inset,
                (1, _) => low + plan.cell - inset,
                (_, -1) => low + short,
                _ => low + plan.cell - short,
            };
            let area = plan.area(cell);
            (reach(area.left, outward.1, towards.1), reach(area.top, outward.0, towards.0))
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
pub(super) fn ties(plan: Plan, cells: CellSet) -> Vec<[Point; 2]> {
    let tie = |cell: Cell, right: isize| {
        let other = cell.offset(1, right).filter(|&other| cells.contains(other))?;
        let step = Point::new(right as f32, 1.0) * (plan.share(0.5) - plan.inset() as f32);
        let is_apart = !cells.area_around(cell).contains(other);
        is_apart.then(|| [plan.centre(cell) + step, plan.centre(other) - step])
    };
    cells.iter().flat_map(|cell| [tie(cell, -1), tie(cell, 1)]).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::cells;
    use crate::scene::Frame;

    #[test]
    fn an_outline_closes_at_every_corner() {
        let ring = "r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3";
        for (names, count) in [("r5c5", 4), ("r1c1 r2c1 r2c2", 6), ("r1c1 r2c2", 8), (ring, 8)] {
            let sides = sides(Plan::bare(Frame::CLASSIC, 47), cells(names), 4);
            assert_eq!(sides.len(), count, "{names}");
            let ends: Vec<_> = sides.iter().flat_map(|side| [side.from, side.to]).collect();
            for end in &ends {
                assert_eq!(ends.iter().filter(|&other| other == end).count(), 2, "{names} {end:?}");
            }
        }
    }

    #[test]
    fn only_parts_that_meet_at_a_corner_are_tied() {
        let plan = Plan::bare(Frame::CLASSIC, 47);
        assert_eq!(ties(plan, cells("r1c1 r2c2")).len(), 1);
        assert_eq!(ties(plan, cells("r1c1 r2c1 r2c2")).len(), 0);
    }

    #[test]
    fn dashes_reach_both_corners() {
        for length in 10..200 {
            let side = Side { from: (5, 5), to: (5 + length, 5) };
            let dashes: Vec<Area> = side.dashes(1, 6.0, 0.55).collect();
            assert_eq!((dashes[0].left, dashes[dashes.len() - 1].right), (5, 6 + length));
            assert!(dashes.windows(2).all(|pair| pair[0].right < pair[1].left), "{length}");
        }
    }
}
