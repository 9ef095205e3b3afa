//! Puzzles to and from text, a file a format.
//!
//! The formats are in `classic`, `killer`, `iss`, `links`, `containers` and `own_json`. The rest is
//! machinery, in three layers. `base` turns bytes into tidy lines, whatever the encoding and the look-alike
//! characters. `reader` offers each line to the formats in turn, with the help of `recognise`, and
//! the one that knows it takes as many lines as it needs. `sheets` joins a grid to the parts beside it.
//! A line that no format claims is a title.

mod base;
mod classic;
mod containers;
mod format;
mod iss;
mod killer;
mod links;
mod own_json;
mod reader;
mod recognise;
mod sheets;
mod string;
#[cfg(test)]
mod tests;

pub(crate) use base::clue_text::{read_clue, write_clue};
pub(crate) use base::entry::{Entry, Progress, rules_text};
pub use base::error::ReadError;
pub(crate) use base::error::WriteError;
pub(crate) use base::rules::may_name_a_rule;
pub(crate) use classic::grid::framed_grid;
pub(crate) use format::{Format, write, write_item};
pub(crate) use reader::{Reader, SAVE_HEADING};
