//! Combined clues: two clues, or a clue and a cage, that meet or see each other are filled together.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::strand::Strand;
use crate::logic::tools::clues::together::{offer_each, strands};
use crate::puzzle::CellSet;

const MOST_CELLS: usize = 14;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let (all, mut groups) = (strands(position), Vec::new());
    for (index, &(first, a)) in all.iter().enumerate() {
        // The clues that have a place come first, so each pair has one.
        if !matches!(first, Strand::Clue(clue, _) if !clue.cells.is_empty()) {
            break;
        }
        for &(second, b) in &all[index + 1..] {
            let is_close = (a & b).len() > 1
                || !(first.is_a_whole_line() || second.is_a_whole_line())
                    && (a.intersects(b) || !second.is_everywhere())
                    && ties(position, a, b) > 1;
            if is_close && (a | b).len() <= MOST_CELLS {
                groups.push(vec![first, second]);
            }
        }
    }
    offer_each(position, findings, groups);
}

/// Through how many cells the two can tell on each other. One tells no more than its candidates.
fn ties(position: &Position, a: CellSet, b: CellSet) -> usize {
    let rivals = |own: CellSet, others: CellSet| {
        let has_rival = |&cell: &_| {
            position
                .digits_among(position.puzzle().peers(cell) & others)
                .intersects(position.candidates(cell))
        };
        own.iter().filter(has_rival).count()
    };
    (a & b).len() + rivals(a - b, b - a).min(rivals(b - a, a - b))
}
