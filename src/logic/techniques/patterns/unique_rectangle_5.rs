//! Unique rectangle type 5: two opposite corners, or three, have the same one other candidate.

use super::rectangle::Rectangle;
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        if rectangle.roof.len() > 1 && !rectangle.has_side_roof() {
            rectangle.offer_single_extra(position, findings);
        }
    }
}
