//! Cages that are written as areas of the grid.

use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::puzzle::{Cage, Cell, CellSet, Grid, Puzzle};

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
    let total: u32 =
        puzzle.cages().iter().map(|cage| cage.sum().map(u32::from)).sum::<Option<_>>()?;
    (are_everywhere(puzzle) && total != puzzle.geometry().total()).then_some(total)
}

/// Whether every cell is in a cage.
pub(crate) fn are_everywhere(puzzle: &Puzzle) -> bool {
    puzzle.cages().iter().map(Cage::cells).collect::<CellSet>() == puzzle.geometry().cells()
}

/// The killer, unless its sums miss the grid's total.
pub(in crate::formats) fn killer(givens: Grid, cages: Vec<Cage>) -> Result<Entry, Fault> {
    let entry = Entry::with_cages(givens, cages)?;
    let whole = entry.puzzle.geometry().total();
    match wrong_total(&entry.puzzle) {
        Some(total) => {
            Err(format!("the sums add up to {total}, but those of a whole grid make {whole}")
                .into())
        }
        None => Ok(entry),
    }
}

/// The killer with these givens as well as its own. A full grid is only its solution.
pub(in crate::formats) fn with_givens(killer: Entry, more: &Grid) -> Result<Entry, Fault> {
    let own = killer.puzzle.givens();
    if more.filled() == CellSet::ALL && killer.puzzle.has_cages() {
        return Ok(killer);
    } else if let Some(cell) =
        Cell::all().find(|&cell| own[cell].zip(more[cell]).is_some_and(|(a, b)| a != b))
    {
        return Err(format!("{cell} is given twice").into());
    }
    let givens = Grid::from_fn(|cell| own[cell].or(more[cell]));
    Ok(Entry { puzzle: killer.puzzle.with_givens(givens), ..killer })
}
