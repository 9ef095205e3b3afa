//! The board where there is no room for all of it: squeezed beside a list, or cropped.
//!
//! As text, both draw the real board out of sight and copy from it, so they always look like the game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::board::{CellSize, Margins, TextBoard, draw_board};
use super::list::{Choice, Picked};
use super::picture::draw_still;
use crate::puzzle::{Grid, Puzzle};
use crate::scene::Scene;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::picture::pixels_of;

/// The most room that a list and its preview take.
pub(in crate::tui) const LIST_AND_PREVIEW: Size = Size { width: 100, height: 33 };

/// The columns from one cell's left line to the next on the real board.
const CELL_PITCH: u16 = CellSize::Compact.pitch().width;

/// The room for a list, and for the preview beside it. The preview is square if that leaves the
/// list `list_width`, and narrower if not.
pub(in crate::tui) fn split_for_preview(area: Rect, list_width: u16) -> [Rect; 2] {
    const GAP: u16 = 3;
    let [square, narrow] = [4, 3].map(|pitch| 9 * pitch + 1);
    let width = if area.width >= list_width + GAP + square { square } else { narrow };
    area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).spacing(GAP))
}

/// Like [`Choice::handle`], but a first click only chooses an item, so that its preview is seen.
pub(in crate::tui) fn browse(choice: &mut Choice, input: &Input, count: usize) -> Picked {
    let before = *choice;
    match (choice.handle(input, count), input) {
        (Picked::Item(_), Input::Click(Target::Item(_))) if *choice != before => Picked::Moved,
        (picked, _) => picked,
    }
}

/// Draws the puzzle and the player's entries in the area that [`split_for_preview`] gave.
pub(in crate::tui) fn draw_preview(
    canvas: &mut Canvas,
    area: Rect,
    puzzle: &Puzzle,
    entries: &Grid,
) {
    let grid = Grid::from_fn(|cell| puzzle.given(cell).or(entries[cell]));
    let scene = Scene::new(puzzle, &grid);
    if let Some(pictures) = &canvas.look.pictures {
        return draw_still(canvas, area, pictures.side_within(area.as_size()), &scene, pictures);
    }
    let fits = |size: &CellSize| {
        let board = size.board(puzzle.size());
        board.width <= area.width && board.height <= area.height
    };
    if let Some(size) = [CellSize::Large, CellSize::Square].into_iter().find(fits) {
        return draw_corner(canvas, area, size, &scene);
    }
    let board = unseen_board(canvas, CellSize::Compact, false, &scene);
    let pitch = (area.width / puzzle.size().side() as u16).clamp(1, 4);
    let source = |Position { x, y }| {
        let (left, offset) = (x / pitch * CELL_PITCH, x % pitch);
        let is_sum = |x: u16| {
            let symbol = board.cell((x, y)).map_or("", |cell| cell.symbol());
            symbol.starts_with(|c: char| c.is_ascii_digit() || c == '?')
        };
        let x = match offset {
            0 => left,
            // The middle of a cell, where its digit is.
            _ if y % 2 == 1 => left + CELL_PITCH / 2 - 2 + offset,
            _ if (left + 1..=left + offset).all(is_sum) => left + offset,
            // The middle of a wall, where a clue may cross it.
            2 if !puzzle.is_standard() => left + CELL_PITCH / 2,
            // A part of the line on which nothing is ever written.
            _ => left + CELL_PITCH - 2,
        };
        Position { x, y }
    };
    canvas.render(Excerpt { board: &board, source }, area);
}

/// Draws as much of the board's top left corner as fits in the area.
pub(in crate::tui) fn draw_corner(canvas: &mut Canvas, area: Rect, size: CellSize, scene: &Scene) {
    if let Some(pictures) = &canvas.look.pictures {
        // All of it if that is large enough to read, or else whole rows of cells of a usual size.
        const USUAL_CELL: i32 = 44;
        let whole = pictures.side_within(area.as_size());
        let height = pixels_of(area, pictures.character).height();
        let cell = height / ((height + USUAL_CELL / 2) / USUAL_CELL).max(1);
        // An eighth of a cell is room for the border.
        let side = if whole >= pictures.least_pixels { whole } else { 9 * cell + cell / 8 };
        return draw_still(canvas, area, side, scene, pictures);
    }
    let board = unseen_board(canvas, size, true, scene);
    canvas.render(Excerpt { board: &board, source: |position| position }, area);
}

fn unseen_board(canvas: &Canvas, size: CellSize, has_labels: bool, scene: &Scene) -> Buffer {
    let (area, margins) = (Rect::from(size.board(scene.puzzle.size())), Margins::default());
    let mut board = Buffer::empty(area);
    draw_board(
        &mut Canvas::new(&mut board, canvas.look),
        TextBoard { area, size, margins, has_labels },
        scene,
    );
    board
}

/// Fills each place of its area from the place on the board that `source` names for it.
struct Excerpt<'b, F> {
    board: &'b Buffer,
    source: F,
}

impl<F: Fn(Position) -> Position> Widget for Excerpt<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for place in area.positions() {
            let source = (self.source)(Position::new(place.x - area.x, place.y - area.y));
            if let Some((target, cell)) = buffer.cell_mut(place).zip(self.board.cell(source)) {
                target.clone_from(cell);
            }
        }
    }
}
