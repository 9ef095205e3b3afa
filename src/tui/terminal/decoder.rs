//! Putting back together the sequences that crossterm hands over as loose keys.
//!
//! There are three. The terminal's answer about its background is read here, among the keys, so that
//! nothing waits for it and no key typed meanwhile is lost. An arrow key that follows Esc in one
//! burst, or is cut in two on a slow line, arrives as Esc, `[` and a letter. And a paste whose start
//! is broken in the same way arrives as keys, which must not be played.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::event::Event;
use crate::tui::keys::Key;
use crate::tui::theme::Backdrop;

/// How the answer to the background query starts, after `ESC ]`.
const ANSWER: &str = "11;rgb";
/// The parameter of the mark that starts a paste.
const PASTE: &str = "200";
const LONGEST_SEQUENCE: usize = 40;

#[derive(Debug, Default)]
pub(super) enum Decoder {
    #[default]
    Idle,
    AfterEsc,
    /// After `ESC [`, with the parameters so far.
    Control(String),
    /// After `ESC ]`, with the text so far.
    Answer(String),
    /// After the mark that starts a paste, with the text so far.
    Paste(String),
}

impl Decoder {
    /// The events that this key completes.
    pub(super) fn feed(&mut self, event: KeyEvent) -> Vec<Event> {
        let key = Key::from(event);
        let (next, events) = match (std::mem::take(self), key.character()) {
            (Decoder::AfterEsc, Some('[')) => (Decoder::Control(String::new()), vec![]),
            (Decoder::AfterEsc, Some(']')) => (Decoder::Answer(String::new()), vec![]),
            // The second half of an answer's terminator.
            (Decoder::AfterEsc, Some('\\')) => (Decoder::Idle, vec![]),
            (Decoder::Paste(mut text), character) => {
                // Line ends and tabs have become keys.
                text.push(character.unwrap_or(if key.code == KeyCode::Tab { '\t' } else { '\n' }));
                (Decoder::Paste(text), vec![])
            }
            (Decoder::Control(parameters), Some('~')) if parameters == PASTE => {
                (Decoder::Paste(String::new()), vec![])
            }
            (Decoder::Control(parameters), Some(c)) if parameters.len() < LONGEST_SEQUENCE => {
                match c {
                    '0'..='?' => (Decoder::Control(format!("{parameters}{c}")), vec![]),
                    _ => (
                        Decoder::Idle,
                        control_key(&parameters, c).map(Event::Key).into_iter().collect(),
                    ),
                }
            }
            (Decoder::Answer(text), Some(c)) if continues_answer(&text, c) => {
                (Decoder::Answer(format!("{text}{c}")), vec![])
            }
            (Decoder::Answer(text), None) if text.starts_with(ANSWER) => {
                let next = if key == Key::ESC { Decoder::AfterEsc } else { Decoder::Idle };
                (next, Backdrop::from_answer(&text).map(Event::Backdrop).into_iter().collect())
            }
            (Decoder::Answer(text), _) => {
                // It was Alt+] after all, so what followed was typed.
                let typed = text.chars().map(|c| Key::new(KeyCode::Char(c), KeyModifiers::NONE));
                (Decoder::Idle, typed.chain([key]).map(Event::Key).collect())
            }
            _ if key == Key::new(KeyCode::Char(']'), KeyModifiers::ALT) => {
                (Decoder::Answer(String::new()), vec![])
            }
            _ if key == Key::ESC => (Decoder::AfterEsc, vec![Event::Key(key)]),
            _ => (Decoder::Idle, vec![Event::Key(key)]),
        };
        *self = next;
        events
    }

    pub(super) fn is_in_paste(&self) -> bool {
        matches!(self, Decoder::Paste(_))
    }

    /// crossterm swallows the mark that ends a broken paste, so a lull must stand in for it.
    pub(super) fn end_paste(&mut self) -> Option<Event> {
        let Decoder::Paste(text) = std::mem::take(self) else { return None };
        Some(Event::Paste(text))
    }
}

fn continues_answer(text: &str, next: char) -> bool {
    match ANSWER.strip_prefix(text).and_then(|rest| rest.chars().next()) {
        Some(expected) => next == expected,
        None => text.len() < LONGEST_SEQUENCE && (next.is_ascii_hexdigit() || ":/".contains(next)),
    }
}

fn control_key(parameters: &str, last: char) -> Option<Key> {
    let code = match (parameters, last) {
        (_, 'A') => KeyCode::Up,
        (_, 'B') => KeyCode::Down,
        (_, 'C') => KeyCode::Right,
        (_, 'D') => KeyCode::Left,
        (_, 'Z') => KeyCode::BackTab,
        (_, 'H') => KeyCode::Home,
        (_, 'F') => KeyCode::End,
        ("3", '~') => KeyCode::Delete,
        ("5", '~') => KeyCode::PageUp,
        ("6", '~') => KeyCode::PageDown,
        _ => return None,
    };
    let shift = if parameters == "1;2" { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
    Some(Key::new(code, shift))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `⎋` is Esc, `«` is Alt+] and `»` is Alt+\, as crossterm reports them.
    fn decode(text: &str) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let event = |c| match c {
            '⎋' => KeyEvent::from(KeyCode::Esc),
            '«' => KeyEvent::new(KeyCode::Char(']'), KeyModifiers::ALT),
            '»' => KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::ALT),
            _ => KeyEvent::from(KeyCode::Char(c)),
        };
        text.chars().flat_map(|c| decoder.feed(event(c))).collect()
    }

    fn keys(names: &str) -> Vec<Event> {
        names.split(' ').map(|name| Event::Key(Key::parse(name).unwrap())).collect()
    }

    #[test]
    fn the_answer_is_taken_from_among_the_keys() {
        let events = decode("5«11;rgb:ffff/ffff/ffff»7");
        assert_eq!(events, [keys("5"), vec![Event::Backdrop(Backdrop::Light)], keys("7")].concat());
        assert_eq!(decode("«11;rgb:18/18/18⎋\\"), [Event::Backdrop(Backdrop::Dark)]);
    }

    #[test]
    fn keys_that_only_look_like_an_answer_are_kept() {
        assert_eq!(decode("«12"), keys("1 2"));
    }

    #[test]
    fn a_broken_arrow_is_never_taken_as_digits_or_letters() {
        assert_eq!(decode("⎋[1;2A5"), keys("esc shift-up 5"));
        assert_eq!(decode("⎋[<0;12;7M"), keys("esc"));
    }
}
