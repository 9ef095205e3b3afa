//! What a figure for a 9x9 comes to on a smaller grid.

use crate::puzzle::Size;

pub(super) fn by_area(figure: usize, size: Size) -> usize {
    (figure * size.cells().len() + 40) / 81
}

pub(super) fn by_side(figure: usize, size: Size) -> usize {
    (figure * size.side() + 4) / 9
}
