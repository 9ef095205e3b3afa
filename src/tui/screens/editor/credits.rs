//! The card on which a puzzle's title and author are typed.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::store::Draft;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::widgets::bars::{KeyHint, draw_key_bar};
use crate::tui::widgets::page::{CARD_MARGIN, draw_card};
use crate::words::printable;

const NAMES: [&str; 2] = ["Title", "Author"];
const NAME_WIDTH: usize = 8;
const WIDTH: u16 = 60;
const LONGEST: usize = 80;

pub(super) struct Credits {
    texts: [String; 2],
    field: usize,
}

impl Credits {
    pub(super) fn of(draft: &Draft) -> Credits {
        let texts = [&draft.title, &draft.author].map(|text| text.clone().unwrap_or_default());
        Credits { texts, field: 0 }
    }

    /// The title and the author, as they are to be kept.
    pub(super) fn texts(&self) -> [Option<String>; 2] {
        self.texts.each_ref().map(|text| Some(printable(text)).filter(|text| !text.is_empty()))
    }

    /// Handles the input if it types or changes the field, and says whether it did.
    pub(super) fn handle(&mut self, input: &Input) -> bool {
        let text = &mut self.texts[self.field];
        let room = LONGEST.saturating_sub(text.chars().count());
        match *input {
            Input::Text(character) => text.extend([character].into_iter().take(room)),
            Input::Paste(ref pasted) => text.extend(printable(pasted).chars().take(room)),
            Input::Command(Command::Erase) => drop(text.pop()),
            Input::Command(Command::Confirm) if self.field == 0 => self.field = 1,
            Input::Command(
                Command::NextEmpty
                | Command::PreviousEmpty
                | Command::Move(Direction::Up | Direction::Down),
            ) => self.field = 1 - self.field,
            Input::Click(Target::Item(field @ ..2)) => self.field = field,
            _ => return false,
        }
        true
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (screen, theme) = (canvas.area(), canvas.theme());
        let card = screen.centered(Constraint::Length(WIDTH), Constraint::Length(7));
        let room = usize::from(WIDTH - 2 * CARD_MARGIN) - NAME_WIDTH - 1;
        let line = |field: usize| {
            // The end of a long text is the part to keep in view.
            let text = &self.texts[field];
            let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
            let shown = ends.find(|end| end.width() <= room).unwrap_or_default();
            let is_chosen = field == self.field;
            let style = if is_chosen { theme.accent.bold() } else { theme.faint };
            let mut line = Line::from(Span::styled(format!("{:NAME_WIDTH$}", NAMES[field]), style));
            line.push_span(Span::styled(shown.to_owned(), theme.heading));
            line.extend(is_chosen.then(|| Span::styled(" ", theme.cursor)));
            line
        };
        draw_card(canvas, card, vec![line(0), Line::default(), line(1)]);
        for (field, y) in [(0, card.y + 2), (1, card.y + 4)] {
            canvas.clickable(Rect { y, height: 1, ..card }, Target::Item(field));
        }
        canvas.clear(Rect { y: screen.bottom().saturating_sub(1), height: 1, ..screen }, theme.bar);
        let keys = [
            KeyHint::new(Command::Confirm, if self.field == 0 { "next" } else { "done" }),
            KeyHint::new(Command::NextEmpty, "other field"),
            KeyHint::new(Command::Close, "cancel"),
        ];
        draw_key_bar(canvas, &keys, &[]);
    }
}
