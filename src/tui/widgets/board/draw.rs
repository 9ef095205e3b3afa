//! Drawing a scene: its lines, its cells, and the numbers in its margins.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::backgrounds::Backgrounds;
use super::cells::draw_cells;
use super::lines::Lines;
use super::overlay::Overlay;
use super::size::{CellSize, Margins};
use super::walls::Enclosures;
use crate::puzzle::Unit;
use crate::scene::Scene;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// Where a board of text goes.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct TextBoard {
    /// The grid alone.
    pub(in crate::tui) area: Rect,
    pub(in crate::tui) size: CellSize,
    pub(in crate::tui) margins: Margins,
    /// Whether clues may take more than a character. A board that is to be squeezed has none such.
    pub(in crate::tui) has_labels: bool,
}

/// Draws the scene, and the row numbers just left of it.
pub(in crate::tui) fn draw_board(canvas: &mut Canvas, board: TextBoard, scene: &Scene) {
    let TextBoard { area, size, margins, has_labels } = board;
    let mut scene = Cow::Borrowed(scene);
    if !scene.sets.is_empty() {
        scene.to_mut().paint_sets();
    }
    let (scene, look) = (&*scene, canvas.look);
    let (backgrounds, marks) = (Backgrounds::of(scene, canvas.theme()), scene.marks());
    let enclosures = Enclosures::of(scene.puzzle, &marks);
    let lines = Lines { scene, look, area, size, backgrounds: &backgrounds, enclosures };
    let mut overlay = Overlay::new(look, size, scene.puzzle.size(), margins);
    lines.draw_walls(canvas);
    if !marks.is_empty() {
        lines.reserve_sums(&mut overlay);
        overlay.lay_out(scene, &marks, has_labels);
        overlay.draw(canvas, area);
    }
    lines.draw_sums_and_tags(canvas, &overlay);
    draw_cells(canvas, area, scene, &backgrounds, &overlay);
    let Some(x) = area.x.checked_sub(2 + margins.left) else { return };
    for cell in scene.puzzle.size().cells().iter().filter(|cell| cell.column() == 0) {
        let (place, row) = (size.cell(area, cell), Unit::row_of(cell));
        let (number, style) = number_of(row, scene, canvas.theme());
        canvas.put(x, place.y + place.height / 2, number, style);
    }
}

/// Draws the column numbers in the row above the board.
pub(in crate::tui) fn draw_column_numbers(canvas: &mut Canvas, board: TextBoard, scene: &Scene) {
    let y = board.area.y.saturating_sub(1 + board.margins.top);
    for cell in scene.puzzle.size().cells().iter().filter(|cell| cell.row() == 0) {
        let (place, column) = (board.size.cell(board.area, cell), Unit::column_of(cell));
        let (number, style) = number_of(column, scene, canvas.theme());
        canvas.put(place.x + place.width / 2, y, number, style);
    }
}

fn number_of(unit: Unit, scene: &Scene, theme: &Theme) -> (char, Style) {
    let style = match (scene.labelled.contains(&unit), scene.finished.contains(&unit)) {
        (true, _) => theme.accent.bold(),
        (false, true) => theme.good.not_bold(),
        (false, false) => theme.faded,
    };
    (char::from(b'1' + unit.number() as u8), style)
}
