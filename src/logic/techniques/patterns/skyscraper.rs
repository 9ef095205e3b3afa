//! Skyscraper: a digit has two places in each of two parallel lines, and one of each is level.

use super::turbot::{self, Turbot};
use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::puzzle::{Cell, UnitKind};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, is_skyscraper);
}

fn is_skyscraper(turbot: &Turbot) -> bool {
    let across = match turbot.pairs.map(|pair| pair.unit.kind()) {
        [UnitKind::Row, UnitKind::Row] => UnitKind::Column,
        [UnitKind::Column, UnitKind::Column] => UnitKind::Row,
        _ => return false,
    };
    let level = |[a, b]: [Cell; 2]| across.unit_of(a) == across.unit_of(b);
    // With both ends level it is an x-wing.
    level(turbot.near) && !level(turbot.far)
}
