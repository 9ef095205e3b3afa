//! Forcing net: a forcing argument in which a link may rest on several earlier ones.
//!
//! It is the last resort, so it draws on stronger inferences only while the weaker ones fail.

use super::forcing::{Reach, Search};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let mut search = Search::new(position, findings);
    for reach in [Reach::Singles, Reach::Patterns] {
        if search.offer_failures(reach) || search.offer_cases(reach) {
            return;
        }
    }
    search.offer_nested_failures();
}
