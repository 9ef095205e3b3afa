//! Open cells taken together, with the digits that they can hold among them.

use crate::logic::position::Position;
use crate::puzzle::{CellSet, DigitSet};

#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Selection {
    pub(in crate::logic) cells: CellSet,
    /// The number of cells, kept because searches ask for it all the time.
    pub(in crate::logic) size: usize,
    pub(in crate::logic) digits: DigitSet,
}

/// Every way to select one or more of the open cells, of which there must be few.
pub(in crate::logic) fn selections(position: &Position, cells: CellSet) -> Vec<Selection> {
    let cells = cells & position.open();
    let mut all: Vec<Selection> = Vec::with_capacity(1 << cells.len());
    for cell in cells {
        let one =
            Selection { cells: CellSet::only(cell), size: 1, digits: position.candidates(cell) };
        let earlier = all.len();
        all.push(one);
        all.extend_from_within(..earlier);
        for more in &mut all[earlier + 1..] {
            more.cells |= one.cells;
            more.size += 1;
            more.digits |= one.digits;
        }
    }
    all
}
