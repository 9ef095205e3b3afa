//! The terminal modes that the game switches on, and must always switch off again.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::output::Output;

/// How long a terminal that has stopped reading may keep the game from leaving it.
const PARTING_LIMIT: Duration = Duration::from_secs(3);

/// Holds the terminal. Dropping it gives the terminal back, during a panic too.
///
/// No keyboard enhancement flags are ever pushed: every command has a plain key.
#[derive(Debug)]
pub(in crate::tui) struct Modes {
    out: Output,
    on: bool,
    mouse: bool,
}

impl Modes {
    pub(in crate::tui) fn enter(out: Output) -> io::Result<Modes> {
        let mut modes = Modes { out, on: false, mouse: false };
        modes.switch_on()?;
        Ok(modes)
    }

    pub(in crate::tui) fn are_on(&self) -> bool {
        self.on
    }

    /// Also for use after a stop, when the shell has had the terminal.
    pub(in crate::tui) fn switch_on(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes raw mode is on, but a shell may have reset it.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.on = true;
        execute!(self.out, EnterAlternateScreen, cursor::Hide)?;
        // Old Windows consoles have neither, and the game plays without them.
        let _ = execute!(self.out, EnableBracketedPaste, EnableFocusChange);
        if self.mouse {
            execute!(self.out, EnableMouseCapture)?;
        }
        Ok(())
    }

    /// Each step is tried whatever became of the others, since the terminal may be half gone.
    pub(in crate::tui) fn switch_off(&mut self) {
        if !std::mem::take(&mut self.on) {
            return;
        }
        let out = &mut self.out;
        if self.mouse {
            let _ = execute!(out, DisableMouseCapture);
        }
        let _ = execute!(out, DisableFocusChange, DisableBracketedPaste);
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        out.catches_up_within(PARTING_LIMIT);
        let _ = terminal::disable_raw_mode();
    }

    /// Lets go of a terminal that the shell has taken, since touching it would stop the process.
    pub(in crate::tui) fn abandon(&mut self) {
        self.on = false;
    }

    pub(in crate::tui) fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(self.out, EnableMouseCapture),
            (true, false) => execute!(self.out, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Asks for the background colour. The answer, if there is one, comes in among the keys.
    pub(in crate::tui) fn ask_for_backdrop(&mut self) -> io::Result<()> {
        // These print the query instead of ignoring it, or pass no answer on.
        let term = std::env::var("TERM").unwrap_or_default();
        if cfg!(windows) || matches!(term.as_str(), "linux" | "dumb") {
            return Ok(());
        }
        self.out.write_all(b"\x1b]11;?\x07")?;
        self.out.flush()
    }

    /// Asks the terminal to copy the text, which works over SSH too. It never says whether it did.
    pub(in crate::tui) fn copy_to_clipboard(&mut self, text: &str) -> io::Result<()> {
        execute!(self.out, CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.switch_off();
    }
}
