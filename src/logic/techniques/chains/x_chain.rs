//! X-chain: a chain on one digit. One of its ends holds the digit, so no cell that sees both does.

use super::graph::Links;
use super::search::{Shape, offer_chains};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::OneDigit, &[Shape::Open], |_| true);
}
