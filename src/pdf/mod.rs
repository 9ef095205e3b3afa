//! Puzzle sheets as a vector PDF.

mod canvas;
mod printed;
mod rules;
mod sheets;
mod typeface;

pub(crate) use printed::Printed;
pub(crate) use sheets::{Paper, PerPage, sheets};
