//! Crowded unit: the clues and cages that lie mostly in one unit are filled together with it.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::strand::Strand;
use crate::logic::tools::clues::together::{offer_each, strands};
use crate::order::Order;

const MOST_CELLS: usize = 14;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let (mut all, mut groups) = (strands(position), Vec::new());
    for unit in position.geometry().units() {
        let inside = position.open_in(unit);
        all.order_by_key(|&(_, open)| ((open - inside).len(), open));
        let (mut group, mut cells) = (vec![Strand::Unit(unit)], inside);
        for &(strand, open) in all.iter().filter(|it| (it.1 & inside).len() > 1) {
            if (cells | open).len() <= MOST_CELLS && (open == inside || !strand.is_a_whole_line()) {
                group.push(strand);
                cells |= open;
            }
        }
        if group.len() > 2 && group.iter().any(|it| matches!(it, Strand::Clue(..))) {
            groups.push(group);
        }
    }
    offer_each(position, findings, groups);
}
