//! The moves that place a digit by looking at one cell or one unit.

pub(super) mod hidden_single;
pub(super) mod naked_single;
