//! Unique rectangle type 1: only one corner has other candidates, so it holds one of those.

use super::rectangle::{Argument, Rectangle};
use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::puzzle::{CandidateSet, CellSet};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        let Some(corner) = rectangle.roof.single() else { continue };
        let removed = position.candidates_among(rectangle.roof, rectangle.digits);
        rectangle.offer(position, findings, 1, removed, || Argument {
            helpers: CellSet::EMPTY,
            units: Vec::new(),
            premises: CandidateSet::EMPTY,
            text: format!(
                "Only {corner} has any other candidate, so it must hold one: {}",
                removal(&removed)
            ),
        });
    }
}
