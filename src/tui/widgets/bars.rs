//! The title bar at the top of every screen, and the key bar at the bottom.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::text::width_of;
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Direction, Keymap};

const GAP: u16 = 3;

/// The three parts of the title bar. When they do not fit, the left one is cut.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Title {
    pub(in crate::tui) left: String,
    pub(in crate::tui) middle: Line<'static>,
    pub(in crate::tui) right: Line<'static>,
}

impl Title {
    pub(in crate::tui) fn new(left: impl Into<String>) -> Title {
        Title { left: left.into(), ..Title::default() }
    }

    pub(in crate::tui) fn draw(self, canvas: &mut Canvas) {
        let row = Rect { height: 1, ..canvas.area() };
        canvas.fill(row, canvas.theme().bar);
        let row = row.inner(Margin::new(1, 0));
        let left = Line::styled(self.left, canvas.theme().heading);
        let (middle_width, right_width) = (width_of(&self.middle), width_of(&self.right));
        let latest = row.width.saturating_sub(right_width + middle_width + GAP);
        let centred = row.width.saturating_sub(middle_width) / 2;
        let offset = if middle_width == 0 {
            latest
        } else {
            centred.max(width_of(&left).saturating_add(GAP)).min(latest)
        };
        canvas.render(left, Rect { width: offset.saturating_sub(1), ..row });
        canvas.render(self.middle, Rect { x: row.x + offset, width: middle_width, ..row });
        canvas.render(self.right.right_aligned(), row);
    }
}

/// An entry of the key bar: what to press, and what that does here.
#[derive(Clone, Debug)]
pub(in crate::tui) struct KeyHint {
    keys: Keys,
    label: String,
}

#[derive(Clone, Copy, Debug)]
enum Keys {
    Of(Command),
    Pair(Command, Command),
    Digits,
}

impl KeyHint {
    pub(in crate::tui) fn new(command: Command, label: impl Into<String>) -> KeyHint {
        KeyHint { keys: Keys::Of(command), label: label.into() }
    }

    pub(in crate::tui) fn up_down(label: &str) -> KeyHint {
        let keys = Keys::Pair(Command::Move(Direction::Up), Command::Move(Direction::Down));
        KeyHint { keys, label: label.to_owned() }
    }

    pub(in crate::tui) fn left_right(label: &str) -> KeyHint {
        let keys = Keys::Pair(Command::Move(Direction::Left), Command::Move(Direction::Right));
        KeyHint { keys, label: label.to_owned() }
    }

    pub(in crate::tui) fn digits(label: &str) -> KeyHint {
        KeyHint { keys: Keys::Digits, label: label.to_owned() }
    }

    /// The entry that ends most key bars.
    pub(in crate::tui) fn back() -> KeyHint {
        KeyHint::new(Command::Close, "back")
    }

    fn key_names(&self, keymap: &Keymap) -> String {
        match self.keys {
            // "0 delete" would read as a count.
            Keys::Of(Command::Erase) => {
                let worded = keymap.keys(Command::Erase).find(|key| key.character().is_none());
                worded.map_or_else(|| keymap.name(Command::Erase), |key| key.to_string())
            }
            Keys::Of(command) => keymap.name(command),
            Keys::Pair(first, second) => keymap.name(first) + &keymap.name(second),
            Keys::Digits => "1-9".to_owned(),
        }
    }
}

/// Draws the entries from the left, as many as fit, with those of `always` kept at the right.
pub(in crate::tui) fn draw_key_bar(canvas: &mut Canvas, entries: &[KeyHint], always: &[KeyHint]) {
    let area = canvas.area();
    let row = Rect { y: area.bottom().saturating_sub(1), height: 1, ..area };
    canvas.fill(row, canvas.theme().bar);
    let (look, row) = (canvas.look, row.inner(Margin::new(1, 0)));
    let line = |entry: &KeyHint| {
        let keys = Span::styled(entry.key_names(&look.keymap), look.theme.accent.bold());
        Line::from(vec![keys, Span::raw(format!(" {}", entry.label))])
    };
    let kept: u16 = always.iter().map(|entry| width_of(&line(entry)) + 2).sum();
    let kept_from = (row.right() + 2).saturating_sub(kept);
    for (entries, mut x, end) in [(entries, row.x, kept_from), (always, kept_from, u16::MAX)] {
        for entry in entries {
            let line = line(entry);
            let place = Rect { x, width: width_of(&line), ..row };
            if place.right().saturating_add(2) > end {
                break;
            }
            if let Keys::Of(command) = entry.keys {
                canvas.clickable(place, Target::Command(command));
            }
            canvas.render(line, place);
            x = place.right() + 2;
        }
    }
}

/// The key bar of a screen on which help and quit work.
pub(in crate::tui) fn draw_keys(canvas: &mut Canvas, entries: &[KeyHint]) {
    let always = [KeyHint::new(Command::Help, "help"), KeyHint::new(Command::Quit, "quit")];
    draw_key_bar(canvas, entries, &always);
}
