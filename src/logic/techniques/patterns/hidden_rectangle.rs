//! Hidden rectangle: opposite a corner that has only the two digits, one of them is confined to the
//! rectangle in both the row and the column. The other digit there would complete the rectangle.

use super::rectangle::{Argument, Rectangle};
use crate::logic::findings::Findings;
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::puzzle::{CellSet, DigitSet, Unit};
use crate::words::and_list;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for rectangle in Rectangle::all(position) {
        for corner in rectangle.cells {
            let [row, column, _] = Unit::of(corner);
            let neighbours = rectangle.cells & (row.cells() ^ column.cells());
            let Some(opposite) = (rectangle.floor() - neighbours).without(corner).first() else {
                continue;
            };
            for (held, lost) in rectangle.digits_both_ways() {
                let Some(premises) = rectangle.confines(position, held, &[row, column]) else {
                    continue;
                };
                let removed =
                    position.candidates_among(CellSet::only(corner), DigitSet::only(lost));
                rectangle.offer(position, findings, 3, removed, || Argument {
                    helpers: CellSet::EMPTY,
                    units: vec![row, column],
                    premises,
                    text: format!(
                        "With {lost} in {corner}, {row} and {column} could put {held} only in {}, \
                         making {opposite} {lost}: {}",
                        and_list(neighbours),
                        removal(&removed)
                    ),
                });
            }
        }
    }
}
