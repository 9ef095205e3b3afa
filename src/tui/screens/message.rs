//! A message that the player must read before going on.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::{Message, Route};
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::Scroll;
use crate::tui::widgets::page::{body, draw_page};
use crate::tui::widgets::text::prose;
use crate::words::capitalised;

const WIDTH: u16 = 72;

pub(super) struct Reading {
    message: Message,
    scroll: Scroll,
}

impl Reading {
    pub(super) fn new(message: Message) -> Reading {
        Reading { message, scroll: Scroll::default() }
    }

    /// The text, and the size that would hold all of it.
    fn lines(&self, context: &Context) -> (Vec<Line<'static>>, Size) {
        let theme = &context.look.theme;
        let width = WIDTH.min(context.display.size.width.saturating_sub(4));
        let mut lines = vec![Line::styled(self.message.title.clone(), theme.warning.bold())];
        for paragraph in &self.message.paragraphs {
            // A file's name keeps its case.
            let starts_with_word = paragraph
                .split(' ')
                .next()
                .is_some_and(|word| word.chars().all(char::is_alphabetic));
            let text = if starts_with_word { capitalised(paragraph) } else { paragraph.clone() };
            lines.push(Line::default());
            lines.extend(prose(&text, width, theme));
        }
        let height = u16::try_from(lines.len()).unwrap_or(u16::MAX);
        (lines, Size { width, height })
    }
}

impl Screen for Reading {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = match self.message.offer {
            Some((label, _)) => vec![KeyHint::new(Command::Confirm, label), KeyHint::back()],
            None => vec![KeyHint::new(Command::Confirm, "go on")],
        };
        let (lines, size) = self.lines(context);
        let area = draw_page(canvas, Title::new("ninefold"), &keys, size);
        self.scroll.draw(canvas, area, lines);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let (lines, size) = self.lines(context);
        if self.scroll.handle(
            &input,
            lines.len(),
            body(Rect::from(context.display.size), size).height,
        ) {
            return Next::Stay;
        }
        match (input, &self.message.offer) {
            (Input::Command(Command::Confirm), Some((_, source))) => {
                Next::Replace(Route::Open(source.clone()))
            }
            (Input::Command(Command::Confirm), None) => Next::Close,
            _ => Next::Unhandled,
        }
    }
}
