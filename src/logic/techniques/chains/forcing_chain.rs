//! Forcing chain: a cell's candidates, or a digit's places in a unit, each start a chain, and all
//! the chains agree. Or one candidate starts two that disagree.
//!
//! Each link follows from one earlier link alone.

use super::forcing::{Reach, Search};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let mut search = Search::new(position, findings);
    search.offer_failures(Reach::Chains);
    search.offer_cases(Reach::Chains);
}
