//! Sharing a puzzle or a position: copied, shown as text, or written to a file.

mod export;
mod form;
mod screen;

pub(super) use screen::open;
