//! Puzzle sheets as a vector PDF.

mod board;
mod canvas;
mod outline;
mod sheets;
mod typeface;

pub(crate) use sheets::{Difficulty, Paper, PerPage, Printed, sheets};
