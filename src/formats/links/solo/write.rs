//! A puzzle as an ID.

use super::packing::{pack_numbers, pack_walls};
use crate::formats::base::{parts, rules};
use crate::formats::killer::areas;
use crate::puzzle::rules::jigsaw;
use crate::puzzle::{Cage, Cell, CellSet, Clue, Puzzle};

fn regions(puzzle: &Puzzle) -> Vec<CellSet> {
    let regions = puzzle.clues().iter().filter(|clue| *clue.kind == jigsaw::REGION);
    regions.map(Clue::cell_set).collect()
}

/// What of the puzzle's rules an ID cannot hold. The caller sees to its sums.
pub(in crate::formats) fn lacks(puzzle: &Puzzle) -> Vec<String> {
    let mut lacks = rules::beyond(puzzle, &["jigsaw", "diagonal"]);
    // Walls cannot join cells that meet only at a corner.
    let is_parted = |cells: CellSet| cells.split(Cell::neighbours).len() > 1;
    if regions(puzzle).into_iter().any(is_parted) {
        lacks.push("a region in separate pieces".to_owned());
    }
    if puzzle.cages().iter().map(Cage::cells).any(is_parted) {
        lacks.push("a cage in separate pieces".to_owned());
    }
    if puzzle.has_cages() && !areas::are_everywhere(puzzle) {
        lacks.push("a killer with a cell in no cage".to_owned());
    }
    lacks
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let (size, regions) = (puzzle.size(), regions(puzzle));
    let mut description = pack_numbers(size, &|cell| puzzle.givens().value(cell));
    let mut parameters = match size.box_shape().filter(|_| regions.is_empty()) {
        Some([height, width]) => format!("{height}x{width}"),
        None => {
            description += &format!(",{}", pack_walls(size, &regions));
            format!("{}j", size.side())
        }
    };
    parameters.extend((parts::diagonals_in(puzzle) == 2).then_some('x'));
    if puzzle.has_cages() {
        let cages: Vec<CellSet> = puzzle.cages().iter().map(Cage::cells).collect();
        let sum = |cell: Cell| {
            puzzle
                .cage_of(cell)
                .filter(|cage| cage.anchor() == cell)
                .and_then(Cage::sum)
                .unwrap_or(0)
        };
        parameters.push('k');
        description += &format!(",{},{}", pack_walls(size, &cages), pack_numbers(size, &sum));
    }
    format!("{parameters}:{description}")
}
