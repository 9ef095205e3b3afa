//! The board as text. Screens describe a scene, and this draws it at any of its sizes.

mod backgrounds;
mod cells;
mod clues;
mod draw;
mod face;
mod labels;
mod lines;
mod listed;
mod marks;
mod overlay;
mod placed;
mod size;
#[cfg(test)]
mod tests;
mod traces;
mod walls;

pub(in crate::tui) use cells::shows_whole;
pub(in crate::tui) use draw::{TextBoard, draw_board, draw_column_numbers};
pub(in crate::tui) use size::{CellSize, Margins};
