//! The thread that writes to the terminal.
//!
//! A write to a terminal that has stopped reading, as over a dead connection, never returns. Only
//! this thread waits for it, so moves are still saved and a signal still ends the game.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::tui::event::Event;

/// A terminal can close without a signal reaching us, so an idle one is looked at this often.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Standard output, which never blocks and never fails: if the terminal goes, the game is ended.
/// What is written between two flushes reaches the terminal in one piece.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Output {
    unflushed: Vec<u8>,
    pieces: Sender<Vec<u8>>,
    backlog: Arc<Backlog>,
}

/// How many pieces the terminal has yet to take.
#[derive(Debug, Default)]
struct Backlog {
    count: Mutex<usize>,
    shrunk: Condvar,
}

impl Backlog {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Output {
    pub(in crate::tui) fn start(events: Sender<Event>) -> io::Result<Output> {
        let (pieces, inbox) = mpsc::channel();
        let output = Output { unflushed: Vec::new(), pieces, backlog: Arc::default() };
        let backlog = output.backlog.clone();
        thread::Builder::new()
            .name("output".into())
            .spawn(move || deliver(&inbox, &backlog, &events))?;
        Ok(output)
    }

    /// Waits at most so long for the terminal to take all that was flushed, and says if it has.
    pub(in crate::tui) fn catches_up_within(&self, patience: Duration) -> bool {
        let backlog = &self.backlog;
        let waited = backlog.shrunk.wait_timeout_while(backlog.count(), patience, |left| *left > 0);
        waited.is_ok_and(|(left, _)| *left == 0)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unflushed.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.unflushed.is_empty() {
            *self.backlog.count() += 1;
            // The thread outlives every sender.
            let _ = self.pieces.send(std::mem::take(&mut self.unflushed));
        }
        Ok(())
    }
}

fn deliver(pieces: &Receiver<Vec<u8>>, backlog: &Backlog, events: &Sender<Event>) {
    let mut out = io::stdout();
    loop {
        let is_there = match pieces.recv_timeout(CHECK_EVERY) {
            Ok(piece) => {
                let written = out.write_all(&piece).and_then(|()| out.flush());
                *backlog.count() -= 1;
                backlog.shrunk.notify_all();
                written.is_ok()
            }
            Err(RecvTimeoutError::Timeout) => out.is_terminal(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if !is_there {
            // If nobody is listening, the game has ended already.
            let _ = events.send(Event::End);
        }
    }
}
