//! Signals, turned into events. Windows has none of these: there, Ctrl+C is a key like any other.

use std::io;
use std::sync::mpsc::Sender;

use crate::tui::event::Event;

#[cfg(unix)]
pub(in crate::tui) fn listen_to_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let caught = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let listen = move || {
        for signal in &mut signals {
            let event = match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                // Caught only so that a file size limit fails the write and spares the process.
                SIGXFSZ => continue,
                _ => Event::End,
            };
            // Once the loop has ended, signals are swallowed so that the last save can finish.
            let _ = events.send(event);
        }
    };
    std::thread::Builder::new().name("signals".into()).spawn(listen).map(drop)
}

#[cfg(not(unix))]
pub(in crate::tui) fn listen_to_signals(_events: Sender<Event>) -> io::Result<()> {
    Ok(())
}

/// Stops the process until the shell continues it. Without job control it returns at once.
pub(in crate::tui) fn stop_process() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    Ok(())
}
