//! Whole line: a candidate suits its neighbours on a line or a string of dots, but not all of it.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::strand::Strand;
use crate::logic::tools::clues::together::{offer_each, strands};
use crate::puzzle::{CellSet, Demand, Place};

/// A longer string of dots is more than a player holds in mind.
const MOST_DOTS: usize = 8;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let (mut lines, mut dots) = (Vec::new(), Vec::new());
    for (strand, open) in strands(position) {
        let Strand::Clue(clue, constraints) = strand else { continue };
        match &constraints[0].demand {
            _ if clue.kind.place == Place::Wall => dots.push((strand, open)),
            Demand::Pair(_, relation) if open.len() > 2 && relation.order().is_none() => {
                lines.push(vec![strand])
            }
            Demand::EqualSums(segments) if segments.len() > 2 => lines.push(vec![strand]),
            Demand::Holds { .. } => lines.push(vec![strand]),
            _ => {}
        }
    }
    let joined = |cell| dots.iter().map(|it| it.1).filter(|it| it.contains(cell)).collect();
    for string in dots.iter().map(|it| it.1).collect::<CellSet>().split(joined) {
        let on_it: Vec<Strand> =
            dots.iter().filter(|it| it.1.is_subset(string)).map(|it| it.0).collect();
        if (2..=MOST_DOTS).contains(&on_it.len()) {
            lines.push(on_it);
        }
    }
    offer_each(position, findings, lines);
}
