//! The terminal modes that the game switches on, and must always switch off again.

use std::io::{self, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

/// Holds the terminal. Dropping it gives the terminal back, during a panic too.
///
/// No keyboard enhancement flags are ever pushed: every command has a plain key.
#[derive(Debug)]
pub(in crate::tui) struct Modes {
    mouse: bool,
}

impl Modes {
    pub(in crate::tui) fn enter() -> io::Result<Modes> {
        let modes = Modes { mouse: false };
        modes.switch_on()?;
        Ok(modes)
    }

    /// Also for use after a stop, when the shell has had the terminal.
    pub(in crate::tui) fn switch_on(&self) -> io::Result<()> {
        // crossterm does nothing if it believes raw mode is on, but a shell may have reset it.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Old Windows consoles have neither, and the game plays without them.
        let _ = execute!(io::stdout(), EnableBracketedPaste, EnableFocusChange);
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(())
    }

    /// Each step is tried whatever became of the others, since the terminal may be half gone.
    pub(in crate::tui) fn switch_off(&self) {
        let mut out = io::stdout();
        if self.mouse {
            let _ = execute!(out, DisableMouseCapture);
        }
        let _ = execute!(out, DisableFocusChange, DisableBracketedPaste);
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }

    pub(in crate::tui) fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Asks for the background colour. The answer, if there is one, comes in among the keys.
    pub(in crate::tui) fn ask_for_backdrop(&self) -> io::Result<()> {
        // These print the query instead of ignoring it, or pass no answer on.
        let term = std::env::var("TERM").unwrap_or_default();
        if cfg!(windows) || matches!(term.as_str(), "linux" | "dumb") {
            return Ok(());
        }
        let mut out = io::stdout();
        out.write_all(b"\x1b]11;?\x07")?;
        out.flush()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.switch_off();
    }
}

/// Asks the terminal to copy the text, which works over SSH too. It never says whether it did.
pub(in crate::tui) fn copy_to_clipboard(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}
