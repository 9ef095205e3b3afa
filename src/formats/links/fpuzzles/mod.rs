//! The JSON of f-puzzles, which SudokuPad also opens, and the links that carry it.

mod keys;
mod looks;
mod read;
mod told;
mod write;

pub(in crate::formats) use told::read;
pub(in crate::formats) use write::{F_PUZZLES, SUDOKUPAD, lacks, write};
