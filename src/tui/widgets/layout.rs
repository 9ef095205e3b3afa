//! Where the board and its panel go, for a size of terminal.

use ratatui::layout::{Rect, Size};

use super::board::CellSize;
use crate::store::Layout;

/// The least that every screen fits in. It is a row short of 24 to leave room for tmux's status line.
pub(in crate::tui) const SMALLEST: Size = Size { width: CellSize::BOARD_WIDTH, height: 23 };

/// The columns left of the board that hold the row numbers.
const LABELS: u16 = 2;
const SIDE_GAP: u16 = 3;
const SIDE_WIDTHS: (u16, u16) = (25, 44);
/// The rows of text under the board: what a hint needs, and the most that reads as one panel.
const BELOW_HEIGHTS: (u16, u16) = (3, 7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct BoardLayout {
    pub(in crate::tui) board: Rect,
    pub(in crate::tui) cell_size: CellSize,
    /// Room for text. It never overlaps the board.
    pub(in crate::tui) panel: Rect,
    /// Whether the panel is tall and beside the board, not low and beneath it.
    pub(in crate::tui) beside: bool,
}

impl BoardLayout {
    pub(in crate::tui) fn new(screen: Size, choice: Layout) -> BoardLayout {
        let rows = screen.height.saturating_sub(2);
        let spare_width = screen.width.saturating_sub(CellSize::BOARD_WIDTH);
        let side_width = spare_width.saturating_sub(LABELS + SIDE_GAP + 2).min(SIDE_WIDTHS.1);
        let beside = side_width >= SIDE_WIDTHS.0;
        let rows_below = match choice {
            _ if beside => 0,
            Layout::Large => 2,
            _ => BELOW_HEIGHTS.0,
        };
        let large =
            choice != Layout::Compact && rows >= CellSize::Large.board_height() + rows_below;
        let cell_size = if large { CellSize::Large } else { CellSize::Compact };
        let height = cell_size.board_height();
        let spare_rows = rows.saturating_sub(height);
        let board_at = |x, y| Rect::new(x, y, CellSize::BOARD_WIDTH, height);
        if beside {
            let x = (spare_width - SIDE_GAP - side_width + LABELS) / 2;
            let board = board_at(x, 1 + spare_rows / 2);
            let panel = Rect { x: board.right() + SIDE_GAP, width: side_width, ..board };
            return BoardLayout { board, cell_size, panel, beside };
        }
        let gap = u16::from(spare_rows > BELOW_HEIGHTS.0 + 1);
        let panel_height = (spare_rows - gap).min(BELOW_HEIGHTS.1);
        let board = board_at(spare_width.div_ceil(2), 1 + (spare_rows - gap - panel_height) / 2);
        let width = screen.width.saturating_sub(2).min(78);
        let panel =
            Rect::new((screen.width - width) / 2, board.bottom() + gap, width, panel_height);
        BoardLayout { board, cell_size, panel, beside }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn board_and_panel_always_fit_between_the_bars_without_overlap() {
        for (width, height) in
            (SMALLEST.width..160).flat_map(|w| (SMALLEST.height..70).map(move |h| (w, h)))
        {
            for choice in [Layout::Auto, Layout::Compact, Layout::Large] {
                let BoardLayout { board, panel, .. } =
                    BoardLayout::new(Size { width, height }, choice);
                let room = Rect::new(0, 1, width, height - 2);
                assert_eq!(room.union(board).union(panel), room, "{width}x{height}");
                assert!(!board.intersects(panel) && panel.height >= 2, "{width}x{height}");
            }
        }
    }

    #[test]
    fn the_layout_grows_with_the_terminal() {
        let layout = |width, height| BoardLayout::new(Size { width, height }, Layout::Auto);
        let sizes = [(80, 24), (80, 41), (80, 42), (104, 24), (105, 24), (105, 39)];
        let (compact, large) = (CellSize::Compact, CellSize::Large);
        assert_eq!(
            sizes.map(|(w, h)| (layout(w, h).cell_size, layout(w, h).beside)),
            [
                (compact, false),
                (compact, false),
                (large, false),
                (compact, false),
                (compact, true),
                (large, true)
            ]
        );
    }
}
