//! The formats that travel as a link or a code.

mod about;
pub(super) mod address;
mod coach;
pub(super) mod fpuzzles;
pub(super) mod json_values;
mod packed;
pub(super) mod scl;
pub(super) mod solo;
mod sudokupad;
