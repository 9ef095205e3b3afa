//! Finned x-wing: an x-wing but for a few more places, the fins. It holds for cells that see them.

use super::finned_fish::{self, Body};
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    finned_fish::find(position, 2, Body::Whole, findings);
}
