//! Asking a terminal about pictures. Nothing waits for the answers, which come in among the keys.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use ratatui::layout::Size;

use super::output::Output;
use crate::tui::event::Event;
use crate::tui::graphics::Report;
use crate::tui::host::Host;

const NAME: &str = "\x1b[>q";
/// Whether it could show this picture of one pixel.
const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
const FINE_MOUSE: &str = "\x1b[?1016$p";
const CHARACTER: &str = "\x1b[16t";
const ATTRIBUTES: &str = "\x1b[c";

pub(in crate::tui) struct Questions {
    out: Output,
    events: Sender<Event>,
    /// tmux takes kitty's question for a new title, and passes no such picture on.
    is_direct: bool,
    /// The Linux console prints what it does not know, and Windows passes no answer on.
    is_deaf: bool,
    has_asked: bool,
}

impl Questions {
    pub(in crate::tui) fn new(out: Output, host: &Host, events: Sender<Event>) -> Questions {
        let is_deaf = cfg!(windows) || host.variable("TERM") == "linux";
        let is_direct = host.multiplexer().is_none();
        Questions { out, events, is_direct, is_deaf, has_asked: false }
    }

    /// Asks unless it has, and says whether it did: a terminal may print what it does not know.
    pub(in crate::tui) fn ask_about_pictures(&mut self) -> io::Result<bool> {
        if self.is_deaf || std::mem::replace(&mut self.has_asked, true) {
            return Ok(false);
        }
        if self.is_direct {
            write!(self.out, "{NAME}{KITTY}{FINE_MOUSE}")?;
        }
        // Answers come in order, so the one to the last question says that there are no more.
        write!(self.out, "{SIXEL_COLOURS}{CHARACTER}{ATTRIBUTES}")?;
        self.measure_window();
        self.out.flush().map(|()| true)
    }

    /// The font may have changed along with the window.
    pub(in crate::tui) fn ask_for_character(&mut self) -> io::Result<()> {
        self.measure_window();
        write!(self.out, "{CHARACTER}")?;
        self.out.flush()
    }

    fn measure_window(&self) {
        let Ok(window) = crossterm::terminal::window_size() else { return };
        let each =
            window.width.checked_div(window.columns).zip(window.height.checked_div(window.rows));
        let report = each.map(|(width, height)| Report::CharacterByWindow(Size { width, height }));
        // If nobody is listening, the game has ended already.
        report.map(|report| self.events.send(Event::Report(report)));
    }
}
