//! Alternating inference chain: strong and weak links in turn, in cells and in units alike.

use super::graph::Links;
use super::search::{Shape, offer_chains};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::Plain, &[Shape::Open], |_| true);
}
