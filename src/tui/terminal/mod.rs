//! The real terminal: taking it over and giving it back, and the threads that listen to it.

mod decoder;
mod input;
mod modes;
mod signals;

pub(super) use input::listen_to_input;
pub(super) use modes::{Modes, copy_to_clipboard};
pub(super) use signals::{listen_to_signals, stop_process};
