//! Nine rows of nine.

use crate::puzzle::{Digit, Grid};

/// The grid in a frame, for a terminal, without a line break at the end. It reads back.
pub(crate) fn framed_grid(grid: &Grid) -> String {
    let mut text = String::from("╭───────┬───────┬───────╮\n");
    for (cell, digit) in grid.iter() {
        if cell.column() == 0 && matches!(cell.row(), 3 | 6) {
            text += "├───────┼───────┼───────┤\n";
        }
        if cell.column() % 3 == 0 {
            text += "│ ";
        }
        text.push(digit.map_or('·', Digit::to_char));
        text += if cell.column() == 8 { " │\n" } else { " " };
    }
    text + "╰───────┴───────┴───────╯"
}
