//! The 45-rule with clues: their sums leave at most three cells of a unit, or of a few lines.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::ledger::Ledger;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let Some(ledger) = Ledger::new(position) else { return };
    for region in position.geometry().regions().plain() {
        ledger.remainders(region, 3, 1).iter().for_each(|it| ledger.offer(findings, it));
    }
}
