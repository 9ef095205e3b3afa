//! The formats that travel as a link or a code.

mod about;
pub(super) mod address;
mod coach;
mod drawn;
pub(super) mod fpuzzles;
pub(super) mod json_values;
mod packed;
pub(super) mod scl;
mod scl_marks;
pub(super) mod solo;
mod sudokupad;
