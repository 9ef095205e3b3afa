//! Sashimi jellyfish: a finned jellyfish in which a line has only one place besides its fins.

use super::finned_fish::{self, Body};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 4, Body::Sashimi, findings);
}
