//! The keys, as they are bound now.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, key_reference};
use crate::tui::route::OwnKeys;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::Scroll;
use crate::tui::widgets::page::{body, draw_page};
use crate::tui::widgets::text::wrapped;

const COLUMN: u16 = 72;
const GAP: u16 = 3;
const KEYS_WIDTH: usize = 24;

/// The few keys that a first game needs, beside the arrows and the digits.
const FIRST_KEYS: [(Command, &str); 9] = [
    (Command::SwitchMode, "digits or notes"),
    (Command::Undo, "undo"),
    (Command::NewGame, "new game"),
    (Command::FillNotes, "fill in notes"),
    (Command::Hint, "hint"),
    (Command::Menu, "menu"),
    (Command::Erase, "erase"),
    (Command::Learn, "learn"),
    (Command::Quit, "save and quit"),
];

/// What the signs on the board mean.
const SIGNS: [(&str, &str); 9] = [
    ("₁₂₃  ¹²³", "Notes, and corner marks"),
    ("₁…₉  ≠₅", "The notes 1 to 9; all but 5"),
    ("!7!  ×7×", "It breaks a rule; it is wrong"),
    ("╶╶╶╶╶", "A cage's wall"),
    ("━───━", "A box border that a cage runs across"),
    ("a b  ₃ᶜ", "A cell's colours; a note's colour"),
    ("‹ ›  [ ]  { }", "Selected; in a hint's pattern"),
    ("=7  ×7", "A hint places it; removes it"),
    ("+7  −7", "True, or false, in a chain"),
];

pub(super) struct Help {
    own_keys: OwnKeys,
    scroll: Scroll,
}

impl Help {
    pub(super) fn new(own_keys: OwnKeys) -> Help {
        Help { own_keys, scroll: Scroll::default() }
    }
}

/// The rules and the first keys, for someone who has just arrived.
fn welcome(context: &Context) -> Vec<Line<'static>> {
    let theme = &context.look.theme;
    let rules = "Fill the grid so that each row, column and box holds each digit once. In a \
                 killer, each cage adds up to its sum, and repeats no digit.";
    let entry = |&(command, label)| {
        let key = format!("  {:<6}", context.look.keymap.name(command));
        [Span::styled(key, theme.accent), Span::raw(format!("{label:<15}"))]
    };
    let mut lines = wrapped(rules, COLUMN - GAP, theme.faint);
    lines.extend([Line::default(), Line::styled("To start with", theme.heading)]);
    lines.extend(FIRST_KEYS.chunks(3).map(|row| row.iter().flat_map(entry).collect::<Line>()));
    lines
}

fn key_line(keys: &str, description: &'static str, context: &Context) -> Line<'static> {
    let keys = format!("  {keys:<width$} ", width = KEYS_WIDTH - 3);
    Line::from(vec![Span::styled(keys, context.look.theme.accent), Span::raw(description)])
}

fn lines(OwnKeys(own_keys): OwnKeys, context: &Context) -> Vec<Line<'static>> {
    let (theme, keymap) = (&context.look.theme, &context.look.keymap);
    let mut lines = match own_keys {
        None => welcome(context),
        Some((heading, keys)) => {
            let keys = keys
                .iter()
                .map(|&(command, meaning)| key_line(&keymap.name(command), meaning, context));
            let rest = [
                Line::default(),
                Line::styled("The rest are as in a game, where they apply.", theme.faint),
            ];
            [Line::styled(heading, theme.heading)].into_iter().chain(keys).chain(rest).collect()
        }
    };
    let mut reference = key_reference(keymap);
    let own = own_keys.map_or(&[][..], |(_, keys)| keys);
    reference.retain(|line| own.iter().all(|&(command, _)| command != line.command));
    let keys = reference.iter().map(|line| (line.group, line.keys.as_str(), line.description));
    let signs = SIGNS.map(|(sign, meaning)| ("On the board", sign, meaning));
    let mut heading = "";
    for (group, keys, description) in keys.chain(signs) {
        if std::mem::replace(&mut heading, group) != group {
            lines.extend([Line::default(), Line::styled(group, theme.heading)]);
        }
        lines.push(key_line(keys, description, context));
    }
    lines
}

/// The room to ask for: two columns where the terminal is wide enough to show everything at once.
fn size(screen: Size, count: usize) -> Size {
    let half = count.div_ceil(2) as u16;
    let two_columns = Size::new(2 * COLUMN + GAP, half);
    let fits = body(Rect::from(screen), two_columns).as_size() == two_columns;
    if fits { two_columns } else { Size::new(COLUMN, u16::MAX) }
}

impl Screen for Help {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [
            KeyHint::up_down("scroll"),
            KeyHint::new(Command::SwitchMode, "page"),
            KeyHint::new(Command::Palette, "search"),
            KeyHint::back(),
        ];
        let mut lines = lines(self.own_keys, context);
        let size = size(context.display.size, lines.len());
        let area = draw_page(canvas, Title::new("Keys"), &keys, size);
        if size.width == COLUMN {
            return self.scroll.draw(canvas, area, lines);
        }
        let [left, right] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(GAP));
        canvas.lines(right, lines.split_off(usize::from(size.height)));
        canvas.lines(left, lines);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let height = body(Rect::from(context.display.size), Size::MAX).height;
        match input {
            _ if self.scroll.handle(&input, lines(self.own_keys, context).len(), height) => {
                Next::Stay
            }
            Input::Command(Command::Help | Command::Confirm) => Next::Close,
            // The palette's commands are meant for the screen beneath.
            Input::Command(Command::Palette) => Next::CloseAndRun(Command::Palette),
            _ => Next::Unhandled,
        }
    }
}
