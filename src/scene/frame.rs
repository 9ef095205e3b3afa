//! The room that a puzzle's board needs, whatever is written on it.

use crate::puzzle::{Cell, CellSet, Figure, Fill, Hue, Mark, Point, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) size: Size,
    /// How far its marks reach above, left of, below and right of the grid, in a point's units.
    pub(crate) reach: [i16; 4],
    /// Whether it has cages, or walls that look like theirs.
    pub(crate) has_cages: bool,
    /// The cells with a circle in them or on a corner, whose notes have to keep together.
    pub(crate) cramped: CellSet,
    /// The cells with a circle on their top left corner, where a sum would go.
    pub(crate) cornered: CellSet,
}

impl Frame {
    pub(crate) const CLASSIC: Frame = Frame {
        size: Size::STANDARD,
        reach: [0; 4],
        has_cages: false,
        cramped: CellSet::EMPTY,
        cornered: CellSet::EMPTY,
    };

    /// Nothing further from the grid is shown.
    pub(crate) const FURTHEST: i16 = 3 * Point::CELL;

    pub(crate) fn of(puzzle: &Puzzle) -> Frame {
        let (size, has_cages) = (puzzle.size(), puzzle.has_cages());
        let mut frame = Frame { size, has_cages, ..Frame::CLASSIC };
        let marks = puzzle.marks();
        marks.iter().filter(|(_, mark)| mark.hue != Hue::Paper).for_each(|(_, it)| frame.hold(it));
        // What only lies along the border needs no margin.
        frame.reach = frame.reach.map(|reach| if reach > 12 { reach } else { 0 });
        frame
    }

    fn hold(&mut self, mark: &Mark) {
        match &mark.figure {
            Figure::Line(points, _) | Figure::Polygon(points, _) => {
                points.iter().for_each(|&point| self.reach_round(point, [4, 4]));
            }
            &Figure::Shape { centre, extent, is_round, fill, .. } => {
                self.reach_round(centre, extent.map(|it| i32::from(it) / 2));
                if is_round && matches!(fill, Fill::Open | Fill::Hollow) {
                    self.make_room_for_circle(centre, extent);
                }
            }
            Figure::Text { centre, height, text, .. } => {
                let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
                let half = |count: usize, share| count as i32 * i32::from(*height) * share / 100;
                self.reach_round(*centre, [half(text.lines().count(), 70), half(longest, 44)]);
            }
            Figure::Cage(..) => self.has_cages = true,
            Figure::Greater(_) | Figure::Shade(_) | Figure::Border(_) => {}
        }
    }

    fn reach_round(&mut self, centre: Point, [high, wide]: [i32; 2]) {
        let far = self.size.side() as i32 * i32::from(Point::CELL);
        let (down, right) = (i32::from(centre.down), i32::from(centre.right));
        let beyond = [high - down, wide - right, down + high - far, right + wide - far];
        for (reach, beyond) in self.reach.iter_mut().zip(beyond) {
            *reach = beyond.clamp((*reach).into(), Frame::FURTHEST.into()) as i16;
        }
    }

    fn make_room_for_circle(&mut self, centre: Point, extent: [i16; 2]) {
        let is_near = |cell: Cell, [down, right]: [u16; 2]| {
            let middle = Point::centre_of(cell);
            middle.down.abs_diff(centre.down) <= down
                && middle.right.abs_diff(centre.right) <= right
        };
        let is_on_corner = centre.down % Point::CELL == 0 && centre.right % Point::CELL == 0;
        let reach = if is_on_corner { [50; 2] } else { extent.map(|it| it.unsigned_abs() / 2) };
        for cell in self.size.cells().iter().filter(|&it| extent[0] > 44 && is_near(it, reach)) {
            self.cramped.insert(cell);
            if is_on_corner && Point::centre_of(cell).moved([-1, -1], 50) == centre {
                self.cornered.insert(cell);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, variant};

    #[test]
    fn a_margin_is_kept_only_where_a_clue_is_outside() {
        let sides = |clue| Frame::of(&variant(4, "", &[clue])).reach.map(|reach| reach > 0);
        assert_eq!(sides("sandwich r1c2 r2c2 r3c2 r4c2 5"), [true, false, false, false]);
        assert_eq!(sides("little-killer r3c4 r4c3 5"), [false, false, false, true]);
        assert_eq!(sides("falling-diagonal"), [false; 4]);
    }

    #[test]
    fn a_circle_on_a_corner_cramps_four_cells_and_one_sum() {
        let frame = Frame::of(&variant(4, "", &["quadruple r1c1 r1c2 r2c1 r2c2 1 2"]));
        assert_eq!([frame.cramped, frame.cornered], [cells("r1c1 r1c2 r2c1 r2c2"), cells("r2c2")]);
    }
}
