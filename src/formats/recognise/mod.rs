//! Telling which format a line is in, and which lines are only titles. None of it is a format.

pub(super) mod code;
mod cursor;
pub(super) mod labels;
mod lists;
pub(super) mod one_line;
mod pieces;
pub(super) mod sheet;
