//! SudokuWiki's killer: 81 colours, a comma, and 81 two-digit sums.

use super::areas;
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::puzzle::{Cell, CellSet, Grid};

/// Reads what follows `bd=` in the link.
pub(crate) fn read(board: &str) -> Result<Entry, Fault> {
    let digits = |text: &str| -> Vec<u32> { text.chars().map_while(|c| c.to_digit(10)).collect() };
    let (colours, sums) = board.split_once(',').unwrap_or((board, ""));
    let (colours, sums) = (digits(colours), digits(sums));
    if (colours.len(), sums.len()) != (81, 162) {
        let cause = format!(
            "a SudokuWiki killer has 81 colours and 162 digits of sums, but this has {} and {}",
            colours.len(),
            sums.len()
        );
        return Err(Fault::miscount(sums.len(), 162, cause));
    }
    let same_colour = |cell: Cell| {
        cell.neighbours()
            .iter()
            .filter(|other| colours[other.index()] == colours[cell.index()])
            .collect()
    };
    let sums: Vec<u32> = sums.chunks(2).map(|pair| pair[0] * 10 + pair[1]).collect();
    // Colour 0 is that of cells that were never painted.
    let is_caged =
        |area: &CellSet| area.iter().any(|cell| colours[cell.index()] + sums[cell.index()] != 0);
    let areas = CellSet::ALL.split(same_colour).into_iter().filter(is_caged);
    let cages = areas.map(|area| areas::cage(area, &sums)).collect::<Result<_, _>>()?;
    Entry::with_cages(Grid::BLANK, cages)
}
