//! The one way in which a screen shows its board, with the title and the column numbers above it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::bars::Title;
use super::board::{draw_board, draw_column_numbers};
use super::layout::{BoardLayout, Ruler};
use super::picture::draw_picture;
use super::text::width_of;
use crate::puzzle::{Grid, Puzzle, UnitKind};
use crate::scene::{Frame, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;
use crate::tui::keys::Command;

/// Draws all of the screen but its panel and its key bar.
pub(in crate::tui) fn draw_stage(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    title: Title,
    scene: &Scene,
) {
    canvas.frame = Some(Frame::of(scene.puzzle));
    draw_scene(canvas, layout, title, scene);
}

/// The same with only the puzzle's boxes, which give nothing away.
pub(in crate::tui) fn draw_empty_stage(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    title: Title,
    puzzle: &Puzzle,
) {
    canvas.frame = Some(Frame::of(puzzle));
    let boxes = puzzle.clues().iter().filter(|clue| clue.kind.unit == Some(UnitKind::Box));
    match Puzzle::variant(puzzle.size(), Grid::BLANK, Vec::new(), boxes.cloned().collect()) {
        Ok(empty) if !layout.is_picture => {
            draw_scene(canvas, layout, title, &Scene::new(&empty, &Grid::BLANK))
        }
        _ => title.draw(canvas),
    }
}

fn draw_scene(canvas: &mut Canvas, layout: &BoardLayout, mut title: Title, scene: &Scene) {
    let BoardLayout { board, margins, panel, .. } = *layout;
    if let Some(pictures) = canvas.look.pictures.as_ref().filter(|_| layout.is_picture) {
        draw_picture(canvas, board, scene, pictures);
        draw_way_back(canvas, Rect { y: panel.y - 1, height: 1, ..panel });
        return title.draw(canvas);
    }
    draw_board(canvas, layout.text_board(), scene);
    match layout.ruler {
        Ruler::OwnRow => title.draw(canvas),
        Ruler::BesideTitle => {
            canvas.render(std::mem::take(&mut title.middle), Rect { y: 1, height: 1, ..panel });
            let x = panel.x - 1;
            title.draw_in(canvas, Rect::new(x, 0, canvas.area().width - x, 1));
        }
        // The bottom border may have clues on it.
        Ruler::InPlaceOfTitle
            if scene.names_cells
                && margins.bottom == 0
                && canvas.frame.is_some_and(|it| it.reach[2] > 0) =>
        {
            return title.draw(canvas);
        }
        Ruler::InPlaceOfTitle if scene.names_cells => {
            title.draw_on_line(canvas, Rect { y: board.bottom() - 1, height: 1, ..board });
        }
        Ruler::InPlaceOfTitle => return title.draw(canvas),
    }
    draw_column_numbers(canvas, layout.text_board(), scene);
}

/// It is always on screen, since a player whose picture does not show could not look it up.
fn draw_way_back(canvas: &mut Canvas, row: Rect) {
    let text = format!("{} board as text", canvas.look.keymap.name(Command::SwitchBoard));
    let line = Line::styled(text, canvas.theme().faded);
    let width = width_of(&line).min(row.width);
    let place = Rect { x: row.right() - width, width, ..row };
    canvas.render(line, place);
    canvas.clickable(place, Target::Command(Command::SwitchBoard));
}
