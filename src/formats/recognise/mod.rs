//! Telling which format a line is in, and which lines are only titles. None of it is a format.

pub(super) mod code;
pub(super) mod labels;
pub(super) mod one_line;
pub(super) mod small;
