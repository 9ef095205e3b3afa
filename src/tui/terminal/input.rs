//! The thread that reads the terminal.
//!
//! It has a thread of its own because reading from a closed terminal can spin for ever, and the
//! game must still be saved then.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self as terminal, KeyEventKind, MouseEventKind};
use ratatui::layout::Size;

use super::decoder::Decoder;
use crate::tui::event::Event;

/// No gap within a paste is this long.
const LULL: Duration = Duration::from_millis(300);

pub(in crate::tui) fn listen_to_input(events: Sender<Event>) -> io::Result<()> {
    let listen = move || {
        let mut decoder = Decoder::default();
        while let Ok(read) = read(&mut decoder) {
            if read.into_iter().any(|event| events.send(event).is_err()) {
                return;
            }
        }
        // If nobody is listening either, the game has ended already.
        let _ = events.send(Event::End);
    };
    thread::Builder::new().name("input".into()).spawn(listen).map(drop)
}

fn read(decoder: &mut Decoder) -> io::Result<Vec<Event>> {
    if decoder.is_in_paste() && !terminal::poll(LULL)? {
        return Ok(Vec::from_iter(decoder.end_paste()));
    }
    Ok(translate(terminal::read()?, decoder))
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
