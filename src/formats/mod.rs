//! Puzzles to and from text, a file a format.
//!
//! Reading has three layers. `text` turns bytes into tidy lines, whatever the encoding and the
//! look-alike characters. `reader` offers each line to the formats in turn, and the one that
//! recognises it takes as many lines as it needs. A line that no format claims is a title.

mod classic;
mod code;
mod csv;
mod entry;
mod error;
mod format;
mod fpuzzles;
mod json;
mod json_rules;
mod json_values;
mod killer;
mod labels;
mod limits;
mod link;
mod lz;
mod one_line;
mod reader;
mod rules;
mod solo;
mod string;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use classic::grid::framed_grid;
pub(crate) use entry::{Entry, Progress};
pub use error::ReadError;
pub(crate) use error::WriteError;
pub(crate) use format::{Format, write, write_item};
pub(crate) use reader::{Reader, SAVE_HEADING};
