//! Two-string kite: a digit has two places in a row and two in a column, and one of each share a box.

use super::turbot::{self, Turbot};
use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::puzzle::UnitKind;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, is_kite);
}

fn is_kite(turbot: &Turbot) -> bool {
    let [a, b] = turbot.near;
    turbot.pairs.map(|pair| pair.unit.kind()) == [UnitKind::Row, UnitKind::Column]
        && a.box_index() == b.box_index()
}
