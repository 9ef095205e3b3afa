//! The 45-rule with clues, over any region, where many cells remain but they must be very low or
//! very high.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::clues::ledger::Ledger;

/// So few cells are worth trying whatever their total.
const FEW_CELLS: usize = 4;
const MOST_CELLS: usize = 12;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let Some(ledger) = Ledger::new(position) else { return };
    for region in position.geometry().regions().near() {
        let mut large = ledger.remainders(region, MOST_CELLS, 1);
        large.retain(|it| it.equation.terms.len() > FEW_CELLS && ledger.is_tight(it));
        for remainder in ledger.remainders(region, FEW_CELLS, 2).iter().chain(&large) {
            ledger.offer(findings, remainder);
        }
    }
}
