//! Cages that are written as areas of the grid.

use crate::formats::base::error::Fault;
use crate::puzzle::{Cage, CellSet, Puzzle};

/// The area as a cage. `sums` has a number for each cell of the grid, which is 0 where none is written.
pub(crate) fn cage(area: CellSet, sums: &[u32]) -> Result<Cage, Fault> {
    let mut written = area.iter().filter(|cell| sums[cell.index()] != 0);
    match (written.next(), written.next()) {
        (Some(first), Some(second)) => {
            Err(format!("one cage has two sums, at {first} and {second}").into())
        }
        (only, _) => Ok(Cage::new(area, only.map(|cell| sums[cell.index()]))?),
    }
}

pub(crate) fn is_one_piece(cells: CellSet) -> bool {
    cells.pieces().len() == 1
}

/// The total of the sums, if they cover the grid and still miss its total.
pub(crate) fn wrong_total(puzzle: &Puzzle) -> Option<u32> {
    let covered: CellSet = puzzle.cages().iter().map(Cage::cells).collect();
    let total: u32 =
        puzzle.cages().iter().map(|cage| cage.sum().map(u32::from)).sum::<Option<_>>()?;
    (covered == puzzle.geometry().cells() && total != puzzle.geometry().total()).then_some(total)
}
