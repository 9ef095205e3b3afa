//! Puzzles to and from text, a file a format.

mod entry;
mod error;
mod format;
mod grid;
mod jsudoku;
mod reader;
mod text;

pub(crate) use entry::{Entry, Progress};
pub use error::ReadError;
pub(crate) use error::WriteError;
pub(crate) use format::{Format, write};
pub(crate) use grid::framed_grid;
pub(crate) use reader::Reader;
