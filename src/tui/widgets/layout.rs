//! Where the board and its panel go, for a size of terminal.

use ratatui::layout::{Position, Rect, Size};

use super::board::CellSize;
use crate::store::Layout;
use crate::tui::picture::Pictures;

/// The least that every screen fits in. It is a row short of 24 to leave room for tmux's status line.
pub(in crate::tui) const SMALLEST: Size = Size::new(CellSize::Compact.board().width, 23);

/// The columns left of the board that hold the row numbers.
const LABELS: u16 = 2;
/// The widths of a panel beside the board: what it can make do with, what it needs to be
/// preferred, what holds a title bar, and the most that reads well.
const NARROWEST: u16 = 20;
const NARROW: u16 = 25;
const TITLED: u16 = 34;
const WIDEST: u16 = 60;
/// The rows of text under the board that a hint needs.
const BELOW: u16 = 3;

/// Where the column numbers go. They are always in the row above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Ruler {
    OwnRow,
    /// The title bar is only as wide as the panel, and its middle part is the panel's heading.
    BesideTitle,
    /// Only while text names cells. The title then moves to the board's bottom border.
    InPlaceOfTitle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct BoardLayout {
    pub(in crate::tui) board: Rect,
    pub(in crate::tui) cell_size: CellSize,
    pub(in crate::tui) ruler: Ruler,
    /// Room for text. It never overlaps the board.
    pub(in crate::tui) panel: Rect,
    /// Whether the panel is tall and beside the board, not low and beneath it.
    pub(in crate::tui) beside: bool,
    /// If so, the panel leaves the row above it for the key that goes back to text.
    pub(in crate::tui) is_picture: bool,
}

impl BoardLayout {
    /// The largest cells that the choice allows and that leave room for a panel.
    pub(in crate::tui) fn new(screen: Size, choice: Layout) -> BoardLayout {
        let (largest, least_below) = match choice {
            Layout::Auto => (CellSize::Huge, BELOW),
            Layout::Large => (CellSize::Large, BELOW - 1),
            Layout::Square => (CellSize::Square, BELOW - 1),
            Layout::Compact => (CellSize::Compact, 0),
        };
        let fitting = |size: CellSize| {
            let spare_rows = screen.height.saturating_sub(2).checked_sub(size.board().height)?;
            let has_room_below = spare_rows >= least_below && screen.width >= size.board().width;
            let narrowest = if size == CellSize::Huge { TITLED } else { NARROW };
            let is_square = size == CellSize::Square;
            BoardLayout::beside(screen, size, narrowest)
                .or_else(|| has_room_below.then(|| BoardLayout::below(screen, size)))
                .or_else(|| BoardLayout::beside(screen, size, NARROWEST).filter(|_| is_square))
        };
        let sizes = [CellSize::Huge, CellSize::Large, CellSize::Square, CellSize::Compact];
        (sizes.into_iter().filter(|&size| size <= largest).find_map(fitting))
            .unwrap_or_else(|| BoardLayout::below(screen, CellSize::Compact))
    }

    /// The largest picture that leaves room for a panel, unless that is too small to read.
    pub(in crate::tui) fn for_picture(screen: Size, pictures: &Pictures) -> Option<BoardLayout> {
        /// The columns of a panel beside the picture, and the rows of one beneath it.
        const PANEL: Size = Size::new(30, 8);
        const GAP: u16 = 2;
        let rows = screen.height.checked_sub(2)?;
        let [by_panel, over_panel] = [
            Size::new(screen.width.saturating_sub(GAP + PANEL.width + 1), rows),
            Size::new(screen.width, rows.saturating_sub(PANEL.height)),
        ]
        .map(|room| pictures.side_within(room));
        let side = Some(by_panel.max(over_panel)).filter(|&side| side >= pictures.least_pixels)?;
        let (size, beside) = (pictures.room_for(side), by_panel >= over_panel);
        let (corner, panel) = if beside {
            let spare = screen.width - size.width - GAP;
            let width = (spare - 1).min(WIDEST);
            let corner = Position::new((spare - width) / 2, 1 + (rows - size.height) / 2);
            // It starts level with the grid, which is under the column numbers.
            (corner, Rect::new(corner.x + size.width + GAP, corner.y + 1, width, rows - corner.y))
        } else {
            let (width, y) = (screen.width.saturating_sub(2).min(78), size.height + 2);
            let panel = Rect::new((screen.width - width) / 2, y, width, rows + 1 - y);
            (Position::new((screen.width - size.width) / 2, 1), panel)
        };
        // A picture's cells hold every mark, as the largest of the text board's do.
        let (board, cell_size, ruler) = (Rect::from((corner, size)), CellSize::Huge, Ruler::OwnRow);
        Some(BoardLayout { board, cell_size, ruler, panel, beside, is_picture: true })
    }

    fn beside(screen: Size, cell_size: CellSize, narrowest: u16) -> Option<BoardLayout> {
        let size = cell_size.board();
        // A narrow panel gives up a column of the margin and one of the gap.
        let (margins, gap) = if narrowest < NARROW { (1, 2) } else { (2, 3) };
        let spare = screen.width.checked_sub(LABELS + size.width + gap)?;
        let width = Some(spare.checked_sub(margins)?.min(WIDEST)).filter(|&it| it >= narrowest)?;
        let spare_rows = screen.height - 2 - size.height;
        let ruler = match spare_rows {
            0 if width >= TITLED => Ruler::BesideTitle,
            0 => Ruler::InPlaceOfTitle,
            _ => Ruler::OwnRow,
        };
        let corner = Position::new(LABELS + (spare - width) / 2, 1 + spare_rows.div_ceil(2));
        let board = Rect::from((corner, size));
        let top = if ruler == Ruler::BesideTitle { 3 } else { board.y };
        let panel = Rect::new(board.right() + gap, top, width, screen.height - 1 - top);
        Some(BoardLayout { board, cell_size, ruler, panel, beside: true, is_picture: false })
    }

    fn below(screen: Size, cell_size: CellSize) -> BoardLayout {
        let size = cell_size.board();
        let spare_rows = screen.height.saturating_sub(2 + size.height);
        let ruler = if spare_rows > BELOW { Ruler::OwnRow } else { Ruler::InPlaceOfTitle };
        let gap = u16::from(spare_rows > BELOW + 2);
        // Rows to spare go mostly to the panel, and a few above the board.
        let above = u16::from(ruler == Ruler::OwnRow) + spare_rows.saturating_sub(3 * BELOW) / 3;
        let x = screen.width.saturating_sub(size.width).div_ceil(2);
        let board = Rect::from((Position::new(x, 1 + above), size));
        let width = screen.width.saturating_sub(2).min(78);
        let (x, height) = ((screen.width - width) / 2, spare_rows - above - gap);
        let panel = Rect::new(x, board.bottom() + gap, width, height);
        BoardLayout { board, cell_size, ruler, panel, beside: false, is_picture: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn board_and_panel_always_fit_between_the_bars_without_overlap() {
        for (width, height) in
            (SMALLEST.width..190).flat_map(|w| (SMALLEST.height..70).map(move |h| (w, h)))
        {
            for choice in [Layout::Auto, Layout::Compact, Layout::Square, Layout::Large] {
                let BoardLayout { board, panel, ruler, .. } =
                    BoardLayout::new(Size { width, height }, choice);
                let room = Rect::new(0, 1, width, height - 2);
                assert_eq!(room.union(board).union(panel), room, "{width}x{height}");
                assert!(!board.intersects(panel) && panel.height >= 2, "{width}x{height}");
                assert_eq!(ruler == Ruler::OwnRow, board.y > 1, "{width}x{height}");
                assert_eq!(panel.bottom(), room.bottom(), "no row is wasted at {width}x{height}");
            }
        }
    }

    #[test]
    fn the_layout_grows_with_the_terminal() {
        use CellSize::{Compact, Huge, Large, Square};
        for (width, height, size, beside) in [
            (80, 24, Compact, false),
            (104, 24, Compact, false),
            (105, 29, Compact, true),
            (79, 30, Compact, false),
            (80, 30, Square, true),
            (120, 30, Square, true),
            (80, 33, Square, false),
            (120, 38, Square, true),
            (80, 42, Large, false),
            (105, 39, Large, true),
            (160, 45, Large, true),
            (200, 60, Huge, true),
        ] {
            let layout = BoardLayout::new(Size { width, height }, Layout::Auto);
            assert_eq!((layout.cell_size, layout.beside), (size, beside), "{width}x{height}");
        }
    }
}
