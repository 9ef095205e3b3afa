//! The sizes of cell, and where a board of each puts things.

use ratatui::layout::{Position, Rect, Size};

use crate::puzzle::{self, Cell};
use crate::scene::Frame;

/// The rows and columns round the grid that hold clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Margins {
    pub(in crate::tui) top: u16,
    pub(in crate::tui) left: u16,
    pub(in crate::tui) bottom: u16,
    pub(in crate::tui) right: u16,
}

impl Margins {
    /// A row, or four columns, for each cell that clues take outside the grid.
    pub(in crate::tui) fn of(frame: Frame) -> Margins {
        let cells = |reach: i16| if reach > 0 { ((reach as u16 + 55) / 100).max(1) } else { 0 };
        let [top, left, bottom, right] = frame.reach.map(cells);
        let [left, right] = [left, right].map(|cells| (4 * cells).saturating_sub(1));
        Margins { top, left, bottom, right }
    }

    /// As much of them as fits in so much room, and is shared out evenly.
    pub(in crate::tui) fn within(self, room: Size) -> Margins {
        let shared = |[first, second]: [u16; 2], room: u16| {
            let second = second.min(room - first.min(room.div_ceil(2)));
            [first.min(room - second), second]
        };
        let [top, bottom] = shared([self.top, self.bottom], room.height);
        let [left, right] = shared([self.left, self.right], room.width);
        Margins { top, left, bottom, right }
    }

    pub(in crate::tui) const fn around(self, grid: Size) -> Size {
        Size::new(self.left + grid.width + self.right, self.top + grid.height + self.bottom)
    }
}

/// From the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) enum CellSize {
    Compact,
    Square,
    Large,
    /// A large cell's contents, with room around them.
    Huge,
}

impl CellSize {
    /// A cell without its lines.
    pub(super) const fn inside(self) -> Size {
        match self {
            CellSize::Compact => Size::new(7, 1),
            CellSize::Square => Size::new(5, 2),
            CellSize::Large => Size::new(7, 3),
            CellSize::Huge => Size::new(11, 5),
        }
    }

    /// From one cell's lines to the next one's.
    pub(in crate::tui) const fn pitch(self) -> Size {
        Size::new(self.inside().width + 1, self.inside().height + 1)
    }

    pub(in crate::tui) const fn board(self, size: puzzle::Size) -> Size {
        let side = size.side() as u16;
        Size::new(side * self.pitch().width + 1, side * self.pitch().height + 1)
    }

    /// Where the lines before this row and this column cross.
    pub(super) fn corner(self, board: Rect, row: usize, column: usize) -> Position {
        let pitch = self.pitch();
        Position::new(board.x + column as u16 * pitch.width, board.y + row as u16 * pitch.height)
    }

    /// Where the cell is, without its lines.
    pub(in crate::tui) fn cell(self, board: Rect, cell: Cell) -> Rect {
        let corner = self.corner(board, cell.row(), cell.column());
        Rect::from((Position::new(corner.x + 1, corner.y + 1), self.inside()))
    }
}
