//! Interactive Sudoku Solver's constraints: `.Cage~3~R1C1~R1C2`, and `.~R1C2_3` for a given.

mod extent;
mod names;
mod read;
mod write;

pub(super) use extent::{continues, start};
pub(super) use read::read;
pub(super) use write::{lacks, write};
