//! Turbot fish: any two conjugate pairs of a digit, with an end of each seeing the other.
//!
//! Skyscrapers and kites are turbot fish too, but the solver has taken those by now.

use super::turbot;
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, |_| true);
}
