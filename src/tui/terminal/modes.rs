//! The terminal modes that the game switches on, and must always switch off again.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::output::Output;
use crate::tui::host::Host;

/// How long a terminal that has stopped reading may keep the game from leaving it.
const PARTING_LIMIT: Duration = Duration::from_secs(3);
/// Asks for every key to be reported with its modifiers, in kitty's way and in xterm's. kitty's 29 is
/// all keys (1 and 8), with their places on a US keyboard (4) and their text (16).
const FULL_KEYS_ON: &[u8] = b"\x1b[>29u\x1b[>4;2m";
const FULL_KEYS_OFF: &[u8] = b"\x1b[>4m\x1b[<u";
/// As it comes, xterm sends Alt+4 as `´`. These have it send Esc and 4, and then do as it did.
const ALT_AS_ESC_ON: &[u8] = b"\x1b[?1036s\x1b[?1036h";
const ALT_AS_ESC_OFF: &[u8] = b"\x1b[?1036r";
/// The mouse in pixels. Switching that off leaves the oldest form, so the usual one is set again.
const FINE_MOUSE_ON: &[u8] = b"\x1b[?1016h";
const FINE_MOUSE_OFF: &[u8] = b"\x1b[?1016l\x1b[?1006h";

/// Holds the terminal. Dropping it gives the terminal back, during a panic too.
#[derive(Debug)]
pub(in crate::tui) struct Modes {
    out: Output,
    is_xterm: bool,
    on: bool,
    mouse: bool,
    fine_mouse: bool,
    full_keys: bool,
    /// What takes away the picture that is showing, if there is one.
    pub(in crate::tui) erasure: Option<&'static str>,
}

impl Modes {
    pub(in crate::tui) fn enter(out: Output, host: &Host) -> io::Result<Modes> {
        let is_xterm = host.has("XTERM_VERSION") && host.multiplexer().is_none();
        let mut modes = Modes {
            out,
            is_xterm,
            on: false,
            mouse: false,
            fine_mouse: false,
            full_keys: false,
            erasure: None,
        };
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
        if !std::mem::replace(&mut self.on, true) && self.is_xterm {
            self.out.write_all(ALT_AS_ESC_ON)?;
        }
        // The next frame asks again. kitty keeps a stack, so asking twice would leave them on.
        self.report_full_keys(false)?;
        self.report_mouse_finely(false)?;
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
        // First, since kitty keeps this for each of its two screens.
        let _ = self.report_full_keys(false);
        let _ = self.report_mouse_finely(false);
        let out = &mut self.out;
        // Not every terminal puts a picture away with the screen that it is on.
        if let Some(erasure) = self.erasure.take() {
            let _ = execute!(out, Print(erasure), Clear(ClearType::All));
        }
        if self.is_xterm {
            let _ = out.write_all(ALT_AS_ESC_OFF);
        }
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

    pub(in crate::tui) fn capture_mouse(&mut self, wanted: bool, finely: bool) -> io::Result<()> {
        if !wanted {
            self.report_mouse_finely(false)?;
        }
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(self.out, EnableMouseCapture)?,
            (true, false) => execute!(self.out, DisableMouseCapture)?,
            _ => {}
        }
        self.report_mouse_finely(wanted && finely)
    }

    fn report_mouse_finely(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.fine_mouse, wanted) != wanted {
            self.out.write_all(if wanted { FINE_MOUSE_ON } else { FINE_MOUSE_OFF })?;
        }
        self.out.flush()
    }

    /// Asks for Ctrl and Shift with a digit to be reported as such, and says if that is a change.
    /// The Windows console reports what it can without being asked.
    pub(in crate::tui) fn report_full_keys(&mut self, wanted: bool) -> io::Result<bool> {
        let changes = cfg!(unix) && std::mem::replace(&mut self.full_keys, wanted) != wanted;
        if changes {
            self.out.write_all(if wanted { FULL_KEYS_ON } else { FULL_KEYS_OFF })?;
            self.out.flush()?;
        }
        Ok(changes)
    }

    /// Asks for the background colour. The answer, if there is one, comes in among the keys.
    pub(in crate::tui) fn ask_for_backdrop(&mut self, host: &Host) -> io::Result<()> {
        // These print the query instead of ignoring it, or pass no answer on.
        if cfg!(windows) || host.variable("TERM") == "linux" {
            return Ok(());
        }
        self.out.write_all(b"\x1b]11;?\x07")?;
        self.out.flush()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.switch_off();
    }
}
