//! The sizes of cell, and where a board of each puts things.

use ratatui::layout::{Position, Rect, Size};

use crate::puzzle::Cell;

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

    pub(in crate::tui) const fn board(self) -> Size {
        Size::new(9 * self.pitch().width + 1, 9 * self.pitch().height + 1)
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
