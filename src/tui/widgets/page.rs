//! The frame of a screen without a board.

use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::bars::{KeyHint, Title, draw_keys};
use crate::tui::canvas::Canvas;

/// Draws the bars, and returns the room between them.
pub(in crate::tui) fn draw_page(
    canvas: &mut Canvas,
    title: Title,
    keys: &[KeyHint],
    most: Size,
) -> Rect {
    title.draw(canvas);
    draw_keys(canvas, keys);
    body(canvas.area(), most)
}

/// The room between the bars, inside a margin. On a large terminal it stays within `most`, and
/// sits a little above the middle.
pub(in crate::tui) fn body(screen: Rect, most: Size) -> Rect {
    let room = screen.inner(Margin::new(2, 2)).centered_horizontally(Constraint::Max(most.width));
    let height = room.height.min(most.height);
    Rect { y: room.y + (room.height - height) / 3, height, ..room }
}

/// Draws a few lines centred in the area: an empty list's explanation, a wait, a pause.
pub(in crate::tui) fn draw_centred(canvas: &mut Canvas, area: Rect, lines: Vec<Line>) {
    let height = u16::try_from(lines.len()).unwrap_or(u16::MAX);
    let area = area.centered_vertically(Constraint::Length(height));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}

/// The columns between a card's edge and its text.
pub(in crate::tui) const CARD_MARGIN: u16 = 3;

/// Draws the lines in a box as wide as the area, in its middle, over whatever is there.
pub(in crate::tui) fn draw_card(canvas: &mut Canvas, area: Rect, lines: Vec<Line>) {
    let height = u16::try_from(lines.len() + 4).unwrap_or(u16::MAX);
    let card = area.centered_vertically(Constraint::Length(height));
    canvas.clear(card, canvas.theme().bar);
    canvas.render(
        Block::bordered().border_type(BorderType::Rounded).border_style(canvas.theme().accent),
        card,
    );
    canvas.lines(card.inner(Margin::new(CARD_MARGIN, 2)), lines);
}
