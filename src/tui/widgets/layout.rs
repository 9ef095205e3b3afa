//! Where the board and its panel go, for a size of terminal.

use ratatui::layout::{Position, Rect, Size};

use super::board::{CellSize, Margins, TextBoard};
use crate::scene::Frame;
use crate::store::Layout;
use crate::tui::picture::Pictures;

/// The least that every screen fits in. It is a row short of 24 to leave room for tmux's status line.
pub(in crate::tui) const SMALLEST: Size =
    Size::new(CellSize::Compact.board(Frame::CLASSIC.size).width, 23);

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
    /// The picture, or the text's grid without its margins.
    pub(in crate::tui) board: Rect,
    pub(in crate::tui) margins: Margins,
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
    pub(in crate::tui) fn new(screen: Size, choice: Layout, frame: Frame) -> BoardLayout {
        let margins = Margins::of(frame);
        let (largest, least_below) = match choice {
            Layout::Auto => (CellSize::Huge, BELOW),
            Layout::Large => (CellSize::Large, BELOW - 1),
            Layout::Square => (CellSize::Square, BELOW - 1),
            Layout::Compact => (CellSize::Compact, BELOW),
        };
        let fitting = |size: CellSize| {
            let grid = size.board(frame.size);
            let Size { width, height } = margins.around(grid);
            let spare_rows = screen.height.saturating_sub(2).checked_sub(height)?;
            let labels = if margins.left > 0 { LABELS } else { 0 };
            let has_room_below = spare_rows >= least_below && screen.width >= width + labels;
            let narrowest = if size == CellSize::Huge { TITLED } else { NARROW };
            let is_square = size == CellSize::Square;
            let beside = |narrowest| BoardLayout::beside(screen, size, grid, margins, narrowest);
            beside(narrowest)
                .or_else(|| has_room_below.then(|| BoardLayout::below(screen, size, grid, margins)))
                .or_else(|| beside(NARROWEST).filter(|_| is_square))
        };
        let sizes = [CellSize::Huge, CellSize::Large, CellSize::Square];
        let squeezed = || {
            // Clues that get no margin go on the border.
            let (size, grid) = (CellSize::Compact, CellSize::Compact.board(frame.size));
            let spare = |below| screen.height.saturating_sub(2 + below + grid.height);
            let columns = screen.width.saturating_sub(grid.width);
            // Two figures at each side come before the row numbers.
            let figures = 2 * (margins.left.min(1) + margins.right.min(1));
            let columns = columns.saturating_sub(LABELS).max(figures.min(columns));
            let [by_panel, over_panel] =
                [0, BELOW].map(|it| margins.within(Size::new(columns, spare(it))));
            BoardLayout::beside(screen, size, grid, by_panel, NARROW)
                .unwrap_or_else(|| BoardLayout::below(screen, size, grid, over_panel))
        };
        (sizes.into_iter().filter(|&size| size <= largest).find_map(fitting))
            .unwrap_or_else(squeezed)
    }

    pub(in crate::tui) fn text_board(&self) -> TextBoard {
        TextBoard {
            area: self.board,
            size: self.cell_size,
            margins: self.margins,
            has_labels: true,
        }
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
        let margins = Margins::default();
        Some(BoardLayout { board, margins, cell_size, ruler, panel, beside, is_picture: true })
    }

    fn beside(
        screen: Size,
        cell_size: CellSize,
        grid: Size,
        margins: Margins,
        narrowest: u16,
    ) -> Option<BoardLayout> {
        let size = margins.around(grid);
        // A narrow panel gives up a column of the margin and one of the gap.
        let (edges, gap) = if narrowest < NARROW { (1, 2) } else { (2, 3) };
        let spare = screen.width.checked_sub(LABELS + size.width + gap)?;
        let width = Some(spare.checked_sub(edges)?.min(WIDEST)).filter(|&it| it >= narrowest)?;
        let spare_rows = screen.height.checked_sub(2 + size.height)?;
        let ruler = match spare_rows {
            0 if width >= TITLED => Ruler::BesideTitle,
            0 => Ruler::InPlaceOfTitle,
            _ => Ruler::OwnRow,
        };
        let corner = Position::new(LABELS + (spare - width) / 2, 1 + spare_rows.div_ceil(2));
        let board = inside(corner, grid, margins);
        let top = if ruler == Ruler::BesideTitle { 3 } else { corner.y };
        let panel = Rect::new(corner.x + size.width + gap, top, width, screen.height - 1 - top);
        Some(BoardLayout {
            board,
            margins,
            cell_size,
            ruler,
            panel,
            beside: true,
            is_picture: false,
        })
    }

    fn below(screen: Size, cell_size: CellSize, grid: Size, margins: Margins) -> BoardLayout {
        let size = margins.around(grid);
        let spare_rows = screen.height.saturating_sub(2 + size.height);
        let ruler = if spare_rows > BELOW { Ruler::OwnRow } else { Ruler::InPlaceOfTitle };
        let gap = u16::from(spare_rows > BELOW + 2);
        // Rows to spare go mostly to the panel, and a few above the board.
        let above = u16::from(ruler == Ruler::OwnRow) + spare_rows.saturating_sub(3 * BELOW) / 3;
        let spare = screen.width.saturating_sub(size.width);
        let labels = if margins == Margins::default() { 0 } else { LABELS.min(spare) };
        let board = inside(Position::new(spare.div_ceil(2).max(labels), 1 + above), grid, margins);
        let width = screen.width.saturating_sub(2).min(78);
        let (x, height) = ((screen.width - width) / 2, spare_rows - above - gap);
        let panel = Rect::new(x, board.bottom() + margins.bottom + gap, width, height);
        BoardLayout { board, margins, cell_size, ruler, panel, beside: false, is_picture: false }
    }
}

/// The grid of a board whose margins start at the corner.
fn inside(corner: Position, grid: Size, margins: Margins) -> Rect {
    Rect::from((Position::new(corner.x + margins.left, corner.y + margins.top), grid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle;

    #[test]
    fn board_and_panel_always_fit_between_the_bars_without_overlap() {
        for (width, height) in
            (SMALLEST.width..190).flat_map(|w| (SMALLEST.height..70).map(move |h| (w, h)))
        {
            for choice in [Layout::Auto, Layout::Compact, Layout::Square, Layout::Large] {
                let BoardLayout { board, panel, ruler, .. } =
                    BoardLayout::new(Size { width, height }, choice, Frame::CLASSIC);
                let room = Rect::new(0, 1, width, height - 2);
                assert_eq!(room.union(board).union(panel), room, "{width}x{height}");
                assert!(!board.intersects(panel) && panel.height >= 2, "{width}x{height}");
                assert_eq!(ruler == Ruler::OwnRow, board.y > 1, "{width}x{height}");
                assert_eq!(panel.bottom(), room.bottom(), "no row is wasted at {width}x{height}");
            }
        }
    }

    #[test]
    fn so_does_a_grid_of_any_size_with_its_margins() {
        let screens =
            (SMALLEST.width..130).flat_map(|w| (SMALLEST.height..46).map(move |h| (w, h)));
        for ((width, height), size) in
            screens.flat_map(|it| puzzle::Size::all().map(move |size| (it, size)))
        {
            for reach in [[0; 4], [70, 70, 0, 0], [70; 4], [300; 4]] {
                let frame = Frame { size, reach, ..Frame::CLASSIC };
                let BoardLayout { board, margins, panel, .. } =
                    BoardLayout::new(Size { width, height }, Layout::Auto, frame);
                let corner = Position::new(board.x - margins.left, board.y - margins.top);
                let board = Rect::from((corner, margins.around(board.as_size())));
                let room = Rect::new(0, 1, width, height - 2);
                assert_eq!(room.union(board).union(panel), room, "{width}x{height} {frame:?}");
                assert!(!board.intersects(panel) && panel.height >= 2, "{width}x{height}");
            }
        }
    }

    #[test]
    fn a_small_grid_has_larger_cells_at_80x24() {
        use CellSize::{Compact, Large, Square};
        let cells = puzzle::Size::all().map(|size| {
            let frame = Frame { size, ..Frame::CLASSIC };
            BoardLayout::new(Size::new(80, 24), Layout::Auto, frame).cell_size
        });
        assert_eq!(Vec::from_iter(cells), [Large, Large, Square, Square, Compact, Compact]);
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
            let layout = BoardLayout::new(Size { width, height }, Layout::Auto, Frame::CLASSIC);
            assert_eq!((layout.cell_size, layout.beside), (size, beside), "{width}x{height}");
        }
    }
}
