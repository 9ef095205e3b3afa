//! A question that is asked before something is lost.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::bars::{KeyHint, draw_key_bar};
use super::page::{CARD_MARGIN, draw_card};
use super::text::wrapped;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::keys::Command;

const WIDTH: u16 = 56;

/// Draws the question over the screen, and puts its two answers in the key bar.
pub(in crate::tui) fn draw_question(
    canvas: &mut Canvas,
    question: &str,
    detail: &str,
    [yes, no]: [&str; 2],
) {
    let (screen, theme, keymap) = (canvas.area(), canvas.theme(), &canvas.look.keymap);
    let answers =
        format!("{} {yes}    {} {no}", keymap.name(Command::Confirm), keymap.name(Command::Close));
    let mut lines = vec![Line::styled(question, theme.warning.bold()), Line::default()];
    lines.extend(wrapped(detail, WIDTH - 2 * CARD_MARGIN, Style::new()));
    lines.extend([Line::default(), Line::styled(answers, theme.accent)]);
    draw_card(canvas, screen.centered_horizontally(Constraint::Length(WIDTH)), lines);
    canvas.clear(Rect { y: screen.bottom().saturating_sub(1), height: 1, ..screen }, theme.bar);
    let keys = [KeyHint::new(Command::Confirm, yes), KeyHint::new(Command::Close, no)];
    draw_key_bar(canvas, &keys, &[]);
}

/// Whether the input says yes, if it is an answer at all.
pub(in crate::tui) fn answer(input: &Input) -> Option<bool> {
    match input {
        Input::Command(Command::Confirm) => Some(true),
        Input::Command(Command::Close) => Some(false),
        _ => None,
    }
}
