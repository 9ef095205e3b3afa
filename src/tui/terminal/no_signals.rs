//! Windows has neither signals nor job control: there, Ctrl+C is a key like any other.

use std::io;
use std::sync::mpsc::Sender;

use crate::tui::event::Event;

#[derive(Debug)]
pub(in crate::tui) struct Signals;

impl Signals {
    pub(in crate::tui) fn listen(_events: Sender<Event>) -> io::Result<Signals> {
        Ok(Signals)
    }

    pub(in crate::tui) fn can_stop(&self) -> bool {
        false
    }

    pub(in crate::tui) fn stop(&self) {}

    pub(in crate::tui) fn wait_for_foreground(&self) -> bool {
        true
    }
}
