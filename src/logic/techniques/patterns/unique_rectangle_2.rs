//! Unique rectangle type 2: the two corners of one side have the same one other candidate.

use super::rectangle::Rectangle;
use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position).into_iter().filter(Rectangle::has_side_roof) {
        rectangle.offer_single_extra(position, findings);
    }
}
