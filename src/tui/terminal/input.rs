//! The thread that reads the terminal.
//!
//! It has a thread of its own because reading from a closed terminal can spin for ever, and the
//! game must still be saved then.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self as terminal, KeyEventKind, MouseEventKind};
use ratatui::layout::Size;

use super::decoder::Decoder;
use crate::tui::event::Event;

pub(in crate::tui) fn listen_to_input(events: Sender<Event>) -> io::Result<()> {
    let listen = move || {
        let mut decoder = Decoder::default();
        while let Ok(read) = terminal::read() {
            if translate(read, &mut decoder).into_iter().any(|event| events.send(event).is_err()) {
                return;
            }
        }
        // If nobody is listening either, the game has ended already.
        let _ = events.send(Event::End);
    };
    thread::Builder::new().name("input".into()).spawn(listen).map(drop)
}

fn translate(read: terminal::Event, decoder: &mut Decoder) -> Vec<Event> {
    match read {
        terminal::Event::Key(key) if key.kind == KeyEventKind::Release => vec![],
        terminal::Event::Key(key) => decoder.feed(key),
        terminal::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => vec![],
        terminal::Event::Mouse(mouse) => vec![Event::Mouse(mouse)],
        terminal::Event::Paste(text) => vec![Event::Paste(text)],
        terminal::Event::Resize(width, height) => vec![Event::Resize(Size { width, height })],
        terminal::Event::FocusGained => vec![Event::Focus(true)],
        terminal::Event::FocusLost => vec![Event::Focus(false)],
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn a_key_counts_when_pressed_or_repeated_but_not_when_released() {
        let count = |kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Char('5'), KeyModifiers::NONE, kind);
            translate(terminal::Event::Key(key), &mut Decoder::default()).len()
        };
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release].map(count),
            [1, 1, 0]
        );
    }
}
