//! Turns of phrase that the master and extreme techniques share.

use crate::logic::phrases::{agreeing, named_units};
use crate::puzzle::{CellSet, Digit, Unit, UnitKind};
use crate::words::and_list;

/// "Remove 4 from r7c2, which sees both", where `seen` are the cells of which one holds the digit.
pub(in crate::logic::techniques) fn seeing(
    targets: CellSet,
    seen: CellSet,
    digit: Digit,
) -> String {
    let whom = match seen.len() {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    let sees = agreeing(targets.len(), "sees", "see");
    format!("Remove {digit} from {}, which {sees} {whom}", and_list(targets))
}

/// "in box 3", "in boxes 1, 2 and 5": the boxes that hold the cells.
pub(in crate::logic::techniques) fn in_boxes(cells: CellSet) -> String {
    let boxes: Vec<Unit> =
        UnitKind::Box.units().filter(|unit| unit.cells().intersects(cells)).collect();
    format!("in {}", named_units(&boxes))
}
