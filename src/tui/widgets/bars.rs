//! The title bar at the top of every screen, and the key bar at the bottom.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text::width_of;
use crate::puzzle::{Digit, Size};
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Direction, Keymap};

const GAP: u16 = 3;
/// The columns that a part of a title needs, with its dot, to be worth showing cut.
const LEAST_PART: u16 = 12;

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
        self.draw_in(canvas, Rect { height: 1, ..canvas.area() });
    }

    pub(super) fn draw_in(self, canvas: &mut Canvas, row: Rect) {
        canvas.fill(row, canvas.theme().bar);
        self.place(canvas, row.inner(Margin::new(1, 0)), false);
    }

    /// Writes the parts as captions on a line that is drawn already.
    pub(super) fn draw_on_line(mut self, canvas: &mut Canvas, row: Rect) {
        let row = row.inner(Margin::new(2, 0));
        // The line is shorter than a bar, and the middle part says what the text is about.
        if width_of(&self.middle) + GAP + width_of(&self.right) > row.width {
            self.right = Line::default();
        }
        self.place(canvas, row, true);
    }

    fn place(self, canvas: &mut Canvas, row: Rect, as_captions: bool) {
        let mut left = Line::styled(self.left.clone(), canvas.theme().heading);
        let (middle_width, right_width) = (width_of(&self.middle), width_of(&self.right));
        let latest = row.width.saturating_sub(right_width + middle_width + GAP);
        let centred = row.width.saturating_sub(middle_width) / 2;
        let offset = if middle_width == 0 {
            latest + GAP - 1
        } else {
            centred.max(width_of(&left).saturating_add(GAP)).min(latest)
        };
        // A part of which only a few letters would show goes whole.
        let mut kept = self.left.as_str();
        while width_of(&left) >= offset
            && let Some((first, _)) = kept.rsplit_once(" · ")
            && width_of(&Line::raw(first)) + LEAST_PART > offset
        {
            (kept, left) = (first, Line::styled(first.to_owned(), left.style));
        }
        let left_width = width_of(&left).min(offset.saturating_sub(1));
        let parts = [
            (left, row.x, left_width),
            (self.middle, row.x + offset, middle_width),
            (self.right, row.right().saturating_sub(right_width), right_width),
        ];
        for (mut line, x, mut width) in parts.into_iter().filter(|&(.., width)| width > 0) {
            if as_captions && let Some(last) = line.spans.last_mut() {
                // Padding would leave a hole in the line.
                last.content = last.content.trim_end().to_owned().into();
                width = width.min(width_of(&line));
            }
            let place = Rect { x, width, ..row }.intersection(row);
            if as_captions {
                canvas.clear(place.outer(Margin::new(1, 0)), Style::new());
            }
            canvas.line(line, place);
        }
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
    /// From 1 to this.
    Digits(Digit),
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
        KeyHint::digits_to(Size::STANDARD.highest(), label)
    }

    pub(in crate::tui) fn digits_to(highest: Digit, label: &str) -> KeyHint {
        KeyHint { keys: Keys::Digits(highest), label: label.to_owned() }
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
            Keys::Digits(highest) => format!("1-{highest}"),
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
