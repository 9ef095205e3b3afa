//! Drawing a scene: its lines, its cells, and the numbers in its margins.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::backgrounds::Backgrounds;
use super::cells::draw_cells;
use super::lines::Lines;
use super::size::CellSize;
use crate::puzzle::{Cell, Unit};
use crate::scene::Scene;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// Draws the scene with its corner at the area's, and the row numbers just left of that.
pub(in crate::tui) fn draw_board(canvas: &mut Canvas, area: Rect, size: CellSize, scene: &Scene) {
    let mut scene = Cow::Borrowed(scene);
    if !scene.sets.is_empty() {
        scene.to_mut().paint_sets();
    }
    let scene = &*scene;
    let backgrounds = Backgrounds::of(scene, canvas.theme());
    Lines { scene, look: canvas.look, area, size, backgrounds: &backgrounds }.draw(canvas);
    draw_cells(canvas, area, size, scene, &backgrounds);
    let Some(x) = area.x.checked_sub(2) else { return };
    for cell in Cell::all().filter(|cell| cell.column() == 0) {
        let (place, row) = (size.cell(area, cell), Unit::row_of(cell));
        let (number, style) = number_of(row, scene, canvas.theme());
        canvas.put(x, place.y + place.height / 2, number, style);
    }
}

/// Draws the column numbers in the row above the board.
pub(in crate::tui) fn draw_column_numbers(
    canvas: &mut Canvas,
    area: Rect,
    size: CellSize,
    scene: &Scene,
) {
    for cell in Cell::all().filter(|cell| cell.row() == 0) {
        let (place, column) = (size.cell(area, cell), Unit::column_of(cell));
        let (number, style) = number_of(column, scene, canvas.theme());
        canvas.put(place.x + place.width / 2, area.y.saturating_sub(1), number, style);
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
