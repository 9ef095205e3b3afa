//! The command palette: any command, found by typing part of its name or description.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Span};

use crate::order::Order;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{COMMANDS, Command, Spec};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::widgets::bars::{KeyHint, Title, draw_key_bar};
use crate::tui::widgets::list::{Choice, Picked};
use crate::tui::widgets::page::body;
use crate::tui::widgets::text::cut;
use crate::words::printable;

const LONGEST_QUERY: usize = 40;

#[derive(Default)]
pub(super) struct Palette {
    query: String,
    choice: Choice,
}

impl Palette {
    /// The commands that hold every word of the query: best matches by name first, and the ones
    /// that are quicker by key last.
    fn matches(&self) -> Vec<&'static Spec> {
        let query = self.query.trim().to_lowercase().replace('-', " ");
        let name = |spec: &Spec| spec.name.replace('-', " ");
        let holds_all = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let mut found: Vec<&Spec> = COMMANDS.iter().collect();
        found.retain(|spec| {
            let text = format!("{} {} {}", name(spec), spec.description, spec.group.title());
            holds_all(&text.to_lowercase().replace('-', " "))
        });
        found.order_by_key(|spec| {
            let basic = matches!(
                spec.command,
                Command::Move(_)
                    | Command::Extend(_)
                    | Command::Digit(_)
                    | Command::Note(_)
                    | Command::Corner(_)
            );
            (name(spec) != query, !name(spec).starts_with(&query), !holds_all(&name(spec)), basic)
        });
        found
    }

    fn type_in(&mut self, text: &str) {
        let room = LONGEST_QUERY.saturating_sub(self.query.chars().count());
        self.query.extend(text.chars().take(room));
        self.choice = Choice::default();
    }
}

impl Screen for Palette {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, found) = (canvas.theme(), self.matches());
        Title::new("Commands").draw(canvas);
        draw_key_bar(
            canvas,
            &[KeyHint::up_down("choose"), KeyHint::new(Command::Confirm, "run"), KeyHint::back()],
            &[],
        );
        let rows = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1);
        let [prompt, list] = body(canvas.area(), Size::new(84, 30)).layout(&rows);
        let placeholder = if self.query.is_empty() { " type to search" } else { "" };
        let spans = [
            (" : ", theme.accent.bold()),
            (&self.query, theme.heading),
            (" ", theme.cursor),
            (placeholder, theme.faint),
        ];
        canvas
            .render(Line::from_iter(spans.map(|(text, style)| Span::styled(text, style))), prompt);
        if found.is_empty() {
            canvas.render(Line::styled("   No command matches.", theme.faint), list);
        }
        self.choice.draw(canvas, list, found.len(), |index| {
            let spec = found[index];
            let key = context.look.keymap.keys(spec.command).next().map(|key| key.to_string());
            let width = usize::from(list.width).saturating_sub(32);
            Line::from(vec![
                Span::styled(format!("{:<19}", spec.name), theme.heading),
                Span::raw(format!("{:<width$}", cut(spec.description, width))),
                Span::styled(format!("{:>9}", key.unwrap_or_default()), theme.accent),
            ])
        });
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        let found = self.matches();
        match (self.choice.handle(&input, found.len()), input) {
            (Picked::Item(index), _) => return Next::CloseAndRun(found[index].command),
            (Picked::Moved, _) => {}
            (_, Input::Text(character)) => self.type_in(&character.to_string()),
            (_, Input::Paste(text)) => self.type_in(&printable(&text)),
            (_, Input::Command(Command::Erase)) => {
                self.query.pop();
                self.choice = Choice::default();
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn typing(&self) -> Typing {
        Typing::Text
    }
}
