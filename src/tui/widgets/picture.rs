//! A scene as a picture on the screen, and where a click on it lands.

use ratatui::layout::Rect;

use crate::drawing::{self, Area, Plan, note_places};
use crate::puzzle::Candidate;
use crate::scene::{Frame, Offer, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;
use crate::tui::picture::{Pictures, pixels_of};

/// Draws the board that is played on, as large as the area allows.
pub(super) fn draw_picture(canvas: &mut Canvas, area: Rect, scene: &Scene, pictures: &Pictures) {
    // A character is too coarse to pick out a note.
    let offer = if pictures.has_fine_mouse { scene.offer } else { Offer::Nothing };
    let (scene, geometry) = (&Scene { offer, ..scene.clone() }, scene.puzzle.geometry());
    let side = pictures.side_within(area.as_size());
    let frame = Frame::of(scene.puzzle);
    let plan = Plan::fitting(side, |cell| Plan::numbered(frame, cell));
    canvas.show(drawing::draw(scene, plan, &pictures.inks), area);

    let corner = pixels_of(area, pictures.character);
    let on_screen =
        |it: Area| Area::new(corner.left + it.left, corner.top + it.top, it.width(), it.height());
    for cell in geometry.cells() {
        canvas.clickable_pixels(on_screen(plan.area(cell)), Target::Cell(cell));
    }
    for cell in geometry.cells() {
        for (digit, place) in note_places(scene, plan, cell) {
            canvas.clickable_pixels(on_screen(place), Target::Note(Candidate::new(cell, digit)));
        }
    }
}

/// Draws a board that is only looked at, so many pixels across, as far as it fits in the area.
pub(super) fn draw_still(
    canvas: &mut Canvas,
    area: Rect,
    side: i32,
    scene: &Scene,
    pictures: &Pictures,
) {
    let frame = Frame::of(scene.puzzle);
    let plan = Plan::fitting(side, |cell| Plan::bare(frame, cell));
    let area = area.intersection(Rect::from((area.as_position(), pictures.room_for(side))));
    canvas.show(drawing::draw(scene, plan, &pictures.inks), area);
}
