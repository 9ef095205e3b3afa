//! What a screen receives, once keys have become commands and clicks have found their targets.

use super::keys::Command;
use crate::game::Colour;
use crate::puzzle::{Candidate, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Command(Command),
    /// A character, for a screen that is taking text.
    Text(char),
    /// 0 to 9, for a screen that is taking a number.
    Figure(u8),
    Click(Target),
    /// A click that adds a cell to the selection: with Ctrl or Alt, or with the right button.
    AddClick(Cell),
    Drag(Cell),
    Paste(String),
}

/// Something on screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Cell(Cell),
    /// A note's place in a cell.
    Note(Candidate),
    Colour(Colour),
    /// An item of the screen's list, by its index.
    Item(usize),
    /// It reaches the screen as that command.
    Command(Command),
}

impl Target {
    /// The cell that it is, or is in.
    pub(super) fn cell(self) -> Option<Cell> {
        match self {
            Target::Cell(cell) => Some(cell),
            Target::Note(note) => Some(note.cell),
            _ => None,
        }
    }
}
