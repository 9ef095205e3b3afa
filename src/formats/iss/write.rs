//! A puzzle as constraints.

use crate::puzzle::{Cell, Puzzle};

/// The constraints, with the closing dot that parts one puzzle of a list from the next.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let name = |cell: Cell| cell.to_string().to_uppercase();
    let cages = puzzle.cages().iter().map(|cage| {
        let cells: String = cage.iter().map(|cell| format!("~{}", name(cell))).collect();
        format!(".Cage~{}{cells}", cage.sum().unwrap_or(0))
    });
    let givens =
        Cell::all().filter_map(|cell| Some(format!(".~{}_{}", name(cell), puzzle.given(cell)?)));
    let constraints: String = cages.chain(givens).collect();
    if constraints.is_empty() { ".Shape~9x9.".to_owned() } else { constraints + "." }
}
