//! Puzzles that are laid out in several parts, and what may stand beside a grid.

mod cursor;
mod lists;
mod pieces;
pub(super) mod sheet;
