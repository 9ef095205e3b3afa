//! The list of a file's puzzles.

mod grading;
mod screen;

pub(super) use screen::open;
