//! Where the parts of a board go, and how heavy its lines are, at one size.

use super::place::{Area, Point};
use crate::puzzle::{self, Cell};
use crate::scene::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// From one cell's line to the next.
    pub(crate) cell: i32,
    /// How many cells there are to a side.
    pub(super) count: i32,
    /// Whether the rows and the columns have their numbers in the margin.
    pub(super) is_numbered: bool,
    /// Whether it shows the cages, and not the digits alone.
    pub(super) has_clues: bool,
    pub(super) frame: Frame,
    /// The room left of the grid and above it, and that right of it and below it.
    margins: [i32; 2],
}

impl Plan {
    /// The least cell in which digits can be told apart.
    const SMALLEST_CELL: i32 = 8;

    /// A grid with just the room for its border, and for any clues outside it.
    pub(crate) fn bare(frame: Frame, cell: i32) -> Plan {
        let (cell, count) = (cell.max(Plan::SMALLEST_CELL), frame.size.side() as i32);
        let plan =
            Plan { cell, count, is_numbered: false, has_clues: true, frame, margins: [0; 2] };
        // The room is the same both ways, so that it stays square.
        let [top, left, bottom, right] = plan.outside();
        let [before, after] = [top.max(left), bottom.max(right)];
        Plan {
            margins: [plan.thick() / 2 + before, plan.thick() - plan.thick() / 2 + after],
            ..plan
        }
    }

    /// The room for clues above, left of, below and right of the grid.
    pub(super) fn outside(self) -> [i32; 4] {
        self.frame.reach.map(|it| i32::from(it) * self.cell / i32::from(puzzle::Point::CELL))
    }

    /// The same with the numbers of its rows and columns.
    pub(crate) fn numbered(frame: Frame, cell: i32) -> Plan {
        let bare = Plan::bare(frame, cell);
        let [before, after] = bare.margins;
        let room = (1.6 * bare.number_height()).round() as i32;
        Plan { is_numbered: true, margins: [before + room, after], ..bare }
    }

    /// For a solution, which is too small for clues.
    pub(crate) fn without_clues(frame: Frame, cell: i32) -> Plan {
        Plan { has_clues: false, ..Plan::bare(Frame { reach: [0; 4], ..frame }, cell) }
    }

    /// The largest of the plans that `of_cell` makes which is no more than so many pixels across.
    pub(crate) fn fitting(side: i32, of_cell: impl Fn(i32) -> Plan) -> Plan {
        let largest = side / of_cell(Plan::SMALLEST_CELL).count;
        let mut plans = (Plan::SMALLEST_CELL..=largest).rev().map(&of_cell);
        plans.find(|plan| plan.side() <= side).unwrap_or_else(|| of_cell(Plan::SMALLEST_CELL))
    }

    /// A plan for a file: just so many pixels across, with some room all round.
    pub(crate) fn framed(side: i32, of_cell: impl Fn(i32) -> Plan) -> Plan {
        let plan = Plan::fitting(side - side / 24, of_cell);
        let (spare, [before, after]) = ((side - plan.side()).max(0), plan.margins);
        Plan { margins: [before + spare / 2, after + spare - spare / 2], ..plan }
    }

    pub(crate) fn side(self) -> i32 {
        self.margins[0] + self.count * self.cell + self.margins[1]
    }

    /// From the middle of the border on one side to that on the other.
    pub(crate) fn grid(self) -> Area {
        let across = self.count * self.cell;
        Area::new(self.margins[0], self.margins[0], across, across)
    }

    /// From the middle of the cell's lines.
    pub(crate) fn area(self, cell: Cell) -> Area {
        let [left, top] =
            [cell.column(), cell.row()].map(|place| self.margins[0] + place as i32 * self.cell);
        Area::new(left, top, self.cell, self.cell)
    }

    pub(super) fn centre(self, cell: Cell) -> Point {
        // A line of odd width has its extra pixel after its middle.
        let (area, half) = (self.area(cell), (self.cell + self.thin() % 2) as f32 / 2.0);
        Point::new(area.left as f32 + half, area.top as f32 + half)
    }

    /// The cell that the point is in, if it is on the grid.
    pub(super) fn cell_at(self, point: Point) -> Option<Cell> {
        let [row, column] = [point.y, point.x].map(|at| {
            let place = (at.floor() as i32 - self.margins[0]).div_euclid(self.cell);
            (0..self.count).contains(&place).then_some(place as usize)
        });
        Cell::new(row?, column?)
    }

    /// So much of a cell's width.
    pub(super) fn share(self, share: f32) -> f32 {
        self.cell as f32 * share
    }

    /// The same in whole pixels, and at least one.
    pub(super) fn whole(self, share: f32) -> i32 {
        (self.share(share).round() as i32).max(1)
    }

    /// The width of a cell's edge and of a cage's wall.
    pub(super) fn thin(self) -> i32 {
        self.whole(1.0 / 50.0)
    }

    /// The width of a box's border. It has a thin line's middle.
    pub(super) fn thick(self) -> i32 {
        self.thin() + 2 * self.whole(1.0 / 75.0)
    }

    /// How far inside its cells a cage's wall runs.
    pub(super) fn inset(self) -> i32 {
        self.thick() / 2 + self.whole(0.055)
    }

    /// Small print grows more slowly than the board, as a printer would have it.
    fn small_print(self, at_48: f32) -> f32 {
        (at_48 * (self.cell as f32 / 48.0).powf(0.8)).round()
    }

    /// On the board that is played on, a sum leaves more room for notes.
    pub(super) fn sum_height(self) -> f32 {
        self.small_print(if self.is_numbered { 9.0 } else { 10.0 })
    }

    /// Of the letter on a band. On paper it has to do without colour.
    pub(super) fn letter_height(self) -> f32 {
        self.small_print(if self.is_numbered { 7.5 } else { 10.0 })
    }

    pub(super) fn number_height(self) -> f32 {
        self.small_print(8.0)
    }

    /// The height of the letters that name colours, and the width of the signs beside notes.
    pub(super) fn sign_height(self) -> f32 {
        self.small_print(6.0)
    }
}
