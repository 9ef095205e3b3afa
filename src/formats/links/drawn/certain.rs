//! What can still be checked of a puzzle whose rules we do not know.

use super::told::Told;
use crate::puzzle::{Cell, CellSet, DigitSet, Drawn, Figure, Grid, Hue, Mark, Size, Unit};

/// Settles the digits, the lines and the boxes: by the setter's solution if there is one, and by
/// the text if not. Regions that are not certain boxes are only drawn.
pub(super) fn settle(
    drawn: &mut Drawn,
    size: Size,
    givens: &Grid,
    regions: &[CellSet],
    told: &Told,
) {
    let known = Grid::from_fn(|cell| drawn.solution[cell].or(givens[cell]));
    let is_usual =
        drawn.has_solution() || told.has_usual_lines && told.twist.is_none() || told.is_blank;
    let repeats_in = |line_of: fn(Cell) -> Unit| {
        let line =
            |first| size.cells().iter().filter(|&it| line_of(it) == line_of(first)).collect();
        size.cells().iter().any(|first| known.repeats_in(line(first)))
    };
    drawn.has_lines &= is_usual && !repeats_in(Unit::row_of) && !repeats_in(Unit::column_of);

    // To offer only the digits that the solution uses could give away which they are.
    let has_own_digits = known.digits_in(size.cells()).is_subset(size.digits())
        && regions.iter().all(|region| region.len() <= size.side())
        && is_usual;
    drawn.digits = if has_own_digits { size.digits() } else { DigitSet::ALL };

    let covered: CellSet = regions.iter().copied().collect();
    let are_boxes = is_usual
        && regions.len() <= 9
        && regions.iter().map(|region| region.len()).sum::<usize>() == covered.len()
        && regions.iter().all(|&region| region.len() <= 9 && !known.repeats_in(region));
    if are_boxes {
        drawn.boxes = regions.to_vec();
    } else {
        let border = |&region: &CellSet| Mark::new(Figure::Border(region), Hue::Ink).over();
        drawn.marks.splice(..0, regions.iter().map(border));
    }
}
