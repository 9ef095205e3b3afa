//! Cages that are written as areas of the grid.

use crate::formats::error::Fault;
use crate::puzzle::{Cage, Cell, CellSet, Puzzle, Unit};

/// The cells, split into the groups that `joined` connects, in reading order.
pub(crate) fn split(mut cells: CellSet, joined: impl Fn(Cell) -> CellSet) -> Vec<CellSet> {
    let mut areas = Vec::new();
    while let Some(first) = cells.first() {
        let (mut area, mut frontier) = (CellSet::EMPTY, CellSet::only(first));
        while !frontier.is_empty() {
            area |= frontier;
            cells -= frontier;
            frontier = frontier.iter().map(&joined).collect::<CellSet>() & cells;
        }
        areas.push(area);
    }
    areas
}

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

/// The groups of cells that hang together, if only by their corners.
pub(crate) fn pieces(cells: CellSet) -> Vec<CellSet> {
    let around =
        |cell: Cell| (0..9).filter_map(|step| cell.offset(step / 3 - 1, step % 3 - 1)).collect();
    split(cells, around)
}

pub(crate) fn is_one_piece(cells: CellSet) -> bool {
    pieces(cells).len() == 1
}

/// The total of the sums, if they cover the grid and still miss its total.
pub(crate) fn wrong_total(puzzle: &Puzzle) -> Option<u32> {
    let covered: CellSet = puzzle.cages().iter().map(Cage::cells).collect();
    let total: u32 =
        puzzle.cages().iter().map(|cage| cage.sum().map(u32::from)).sum::<Option<_>>()?;
    (covered == CellSet::ALL && total != Unit::GRID_SUM).then_some(total)
}
