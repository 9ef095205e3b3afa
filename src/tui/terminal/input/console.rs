//! Reading the Windows console, which hands over whole keys, and pastes as keys too.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self as console, KeyCode, KeyEventKind, MouseEventKind};
use ratatui::layout::Size;

use super::token::Token;
use crate::tui::event::Event;
use crate::tui::keys::Key;

pub(super) struct Keyboard;

impl Keyboard {
    pub(super) fn open() -> io::Result<Keyboard> {
        Ok(Keyboard)
    }

    /// All that is waiting, which may be nothing. It returns by the deadline.
    pub(super) fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Token>> {
        let mut tokens = Vec::new();
        let mut ready = match deadline {
            Some(deadline) => console::poll(deadline.saturating_duration_since(Instant::now()))?,
            None => true,
        };
        while ready {
            tokens.extend(translate(console::read()?));
            ready = console::poll(Duration::ZERO)?;
        }
        Ok(tokens)
    }
}

fn translate(read: console::Event) -> Option<Token> {
    Some(Token::Event(match read {
        console::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        console::Event::Key(key) => {
            let key = Key::from(key);
            let control = [(KeyCode::Enter, '\n'), (KeyCode::Tab, '\t')]
                .into_iter()
                .find_map(|(code, text)| (key == Key::plain(code)).then_some(text));
            return Some(
                key.character().or(control).map_or(Token::Event(Event::Key(key)), Token::Text),
            );
        }
        console::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => return None,
        console::Event::Mouse(mouse) => Event::Mouse(mouse),
        console::Event::Paste(text) => Event::Paste(text),
        console::Event::Resize(width, height) => Event::Resize(Size { width, height }),
        console::Event::FocusGained => Event::Focus(true),
        console::Event::FocusLost => Event::Focus(false),
    }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    fn token(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Token> {
        translate(console::Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
    }

    #[test]
    fn a_key_counts_when_pressed_or_repeated_but_not_when_released() {
        let five = |kind| token(KeyCode::Char('5'), KeyModifiers::NONE, kind);
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release].map(five),
            [Some(Token::Text('5')), Some(Token::Text('5')), None]
        );
    }

    #[test]
    fn the_keys_that_a_paste_arrives_as_are_text() {
        let pressed = |code, modifiers| token(code, modifiers, KeyEventKind::Press).unwrap();
        assert_eq!(pressed(KeyCode::Enter, KeyModifiers::NONE), Token::Text('\n'));
        assert_eq!(pressed(KeyCode::Char(':'), KeyModifiers::SHIFT), Token::Text(':'));
        let note = Event::Key(Key::parse("ctrl-1").unwrap());
        assert_eq!(pressed(KeyCode::Char('1'), KeyModifiers::CONTROL), Token::Event(note));
    }
}
