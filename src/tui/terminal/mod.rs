//! The real terminal: taking it over and giving it back, and the threads that talk to it.

mod clipboard;
mod input;
mod modes;
mod output;
mod pictures;
mod questions;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

pub(super) use clipboard::Clipboard;
pub(super) use input::listen_to_input;
pub(super) use modes::Modes;
pub(super) use output::Output;
pub(super) use pictures::Painter;
pub(super) use questions::Questions;
pub(super) use signals::Signals;
