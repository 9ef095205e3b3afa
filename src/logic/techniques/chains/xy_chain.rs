//! XY-chain: a chain of cells with two candidates, which starts and ends on the same digit.

use super::graph::Links;
use super::search::{Shape, offer_chains};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::TwoCandidateCells, &[Shape::Open], |chain| {
        chain.start().digit == chain.end().digit
    });
}
