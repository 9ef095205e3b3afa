//! Clue in a unit: a way of filling a clue would leave the rest of a unit no way to be filled.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::strand::Strand;
use crate::logic::tools::clues::together::offer_each;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let (puzzle, mut groups) = (position.puzzle(), Vec::new());
    for strand in Strand::clues(puzzle).filter(|it| !it.is_a_whole_line()) {
        let cells = strand.cells(puzzle);
        // Through one cell, a unit says no more than that cell's candidates do.
        let units =
            position.geometry().units().filter(|&it| (position.open_in(it) & cells).len() > 1);
        groups.extend(units.map(|unit| vec![strand, Strand::Unit(unit)]));
    }
    offer_each(position, findings, groups);
}
