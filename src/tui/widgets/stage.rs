//! The one way in which a screen shows its board, with the title and the column numbers above it.

use ratatui::layout::Rect;

use super::bars::Title;
use super::board::{draw_board, draw_column_numbers};
use super::layout::{BoardLayout, Ruler};
use crate::scene::Scene;
use crate::tui::canvas::Canvas;

/// Draws all of the screen but its panel and its key bar.
pub(in crate::tui) fn draw_stage(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    mut title: Title,
    scene: &Scene,
) {
    let BoardLayout { board, cell_size, panel, .. } = *layout;
    draw_board(canvas, board, cell_size, scene);
    match layout.ruler {
        Ruler::OwnRow => title.draw(canvas),
        Ruler::BesideTitle => {
            canvas.render(std::mem::take(&mut title.middle), Rect { y: 1, height: 1, ..panel });
            let x = panel.x - 1;
            title.draw_in(canvas, Rect::new(x, 0, canvas.area().width - x, 1));
        }
        Ruler::InPlaceOfTitle if scene.names_cells => {
            title.draw_on_line(canvas, Rect { y: board.bottom() - 1, height: 1, ..board });
        }
        Ruler::InPlaceOfTitle => return title.draw(canvas),
    }
    draw_column_numbers(canvas, board, cell_size, scene);
}
