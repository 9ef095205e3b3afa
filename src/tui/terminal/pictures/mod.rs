//! Sending pictures to a terminal: only what has changed, in whichever protocol it speaks.

mod files;
mod painter;
mod sixel;

pub(in crate::tui) use painter::Painter;
