//! Grouped chain or loop: some nodes are a digit in any of several cells, which lie where a box
//! meets a line or, failing that, in an almost locked set.

use super::chain::Chain;
use super::graph::Links;
use super::search::{Shape, offer_chains};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let shapes = [Shape::Loop, Shape::Open];
    offer_chains(position, findings, Links::Groups, &shapes, Chain::is_grouped);
    if findings.wants(Effort::MAX) {
        offer_chains(position, findings, Links::Sets, &shapes, Chain::has_set);
    }
}
