//! Alternating inference loop: a chain whose ends exclude each other, so every weak link is strong.

use super::graph::Links;
use super::search::{Shape, offer_chains};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    offer_chains(position, findings, Links::Plain, &[Shape::Loop], |_| true);
}
