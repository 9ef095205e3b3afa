//! The thread that reads the terminal.
//!
//! Bytes become tokens in `parser`, which asks `sequence` where each one ends and `meaning` what it
//! says. `bursts` then tells pastes from keys. The Windows console hands over keys and not bytes,
//! so its tokens go straight to `bursts`.
//!
//! The parser is our own because neither library has a clock, and it takes one to tell Esc from
//! the start of an arrow or to leave a sequence that never ends. termina also reads two Escs as one
//! and a kitty graphics reply as keys. vte parses output: it has no Alt, and drops those replies.

mod bursts;
#[cfg(all(test, unix))]
#[expect(dead_code, reason = "only its translation can be tried without a console")]
mod console;
#[cfg_attr(not(unix), path = "console.rs")]
mod keyboard;
mod likeness;
#[cfg(unix)]
mod meaning;
#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;
mod token;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crate::tui::event::Event;
use bursts::Bursts;
use keyboard::Keyboard;

pub(in crate::tui) fn listen_to_input(events: Sender<Event>) -> io::Result<()> {
    let mut keyboard = Keyboard::open()?;
    // If nobody is listening, the game has ended already.
    let tell = move |event| drop(events.send(event));
    let listen = move || {
        let mut bursts = Bursts::default();
        while let Ok(tokens) = keyboard.read(bursts.deadline()) {
            bursts.sort(tokens, Instant::now()).into_iter().for_each(&tell);
        }
        bursts.release().into_iter().chain([Event::End]).for_each(tell);
    };
    thread::Builder::new().name("input".into()).spawn(listen).map(drop)
}
