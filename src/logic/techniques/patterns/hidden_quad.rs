//! Hidden quad: four digits that fit only four cells of a unit.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::techniques::basic::subset::find_hidden;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_hidden(position, 4, findings);
}
