//! A question that is asked before something is lost.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::bars::{KeyHint, draw_key_bar};
use super::page::{CARD_MARGIN, draw_card};
use super::text::{width_of, wrapped};
use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::keys::Command;

const WIDTH: u16 = 56;

/// Draws the question over the screen, with its two answers on the card and in the key bar.
pub(in crate::tui) fn draw_question(
    canvas: &mut Canvas,
    question: &str,
    detail: &str,
    [yes, no]: [&str; 2],
) {
    let (screen, theme, keymap) = (canvas.area(), canvas.theme(), &canvas.look.keymap);
    let mut lines = vec![Line::styled(question, theme.warning.bold()), Line::default()];
    lines.extend(wrapped(detail, WIDTH - 2 * CARD_MARGIN, Style::new()));
    // A gap, and a row for the answers.
    lines.extend([Line::default(), Line::default()]);
    let height = Constraint::Length(lines.len() as u16 + 4);
    let card = screen.centered(Constraint::Length(WIDTH), height);
    draw_card(canvas, card, lines);
    let mut x = card.x + CARD_MARGIN;
    for (command, label) in [(Command::Confirm, yes), (Command::Close, no)] {
        let key = Span::styled(keymap.name(command), theme.accent.bold());
        let line = Line::from(vec![key, Span::raw(format!(" {label}"))]);
        let place = Rect::new(x, card.bottom() - 3, width_of(&line), 1);
        canvas.render(line, place);
        canvas.clickable(place, Target::Command(command));
        x = place.right() + 4;
    }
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
