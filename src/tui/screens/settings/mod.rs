//! The settings, with a piece of board that shows what they do.

mod sample;
mod screen;

pub(super) use screen::open;
