//! Classic and killer sudoku: read a puzzle, solve it, grade it, explain it, or generate one.

mod analysis;
mod cancel;
mod cli;
#[cfg(test)]
mod corpus;
mod daily;
mod formats;
mod game;
mod generate;
mod learn;
mod logic;
mod puzzle;
mod search;
mod store;
mod tui;
mod words;

pub use analysis::*;
#[doc(hidden)]
pub use cli::run_command_line;
pub use formats::*;
pub use generate::*;
pub use logic::*;
pub use puzzle::*;
pub use search::*;
