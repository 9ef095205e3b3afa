//! Naked quad: four cells of a unit that hold only four digits.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::techniques::basic::subset::find_naked;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    find_naked(position, 4, findings);
}
