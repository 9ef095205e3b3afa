//! Not written yet: 45-rule (multi).

use crate::logic::findings::Findings;
use crate::logic::position::Position;

pub(in crate::logic) fn find(_position: &Position, _findings: &mut Findings) {}
