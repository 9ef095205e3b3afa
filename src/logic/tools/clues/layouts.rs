//! The ways to lay out a sandwich and a run, which are too many to try one digit at a time.

use crate::logic::tools::sums::distinct::{can_take, support};
use crate::puzzle::{Cell, CellSet, DigitSet, Options, combinations};

/// Where a sandwich's lowest and highest digits are, by their places in its line, and what lies
/// between them.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Layout {
    pub(in crate::logic) ends: [usize; 2],
    pub(in crate::logic) filling: DigitSet,
}

/// The lowest and the highest digit of a line, and the others.
pub(in crate::logic) fn crusts_and_fillings(line: &[Cell]) -> [DigitSet; 2] {
    let fillings = DigitSet::from_to(2, line.len() as i16 - 1);
    [DigitSet::from_to(1, line.len() as i16) - fillings, fillings]
}

/// The line's options, turned so that those outside the ends come together, after the second end.
fn turned(options: &Options, line: &[Cell], first: usize) -> [DigitSet; 9] {
    std::array::from_fn(|place| options[line[(first + place) % line.len()]])
}

/// Every layout that the options allow.
pub(in crate::logic) fn of_sandwich(options: &Options, line: &[Cell], sum: u8) -> Vec<Layout> {
    let [crusts, fillings] = crusts_and_fillings(line);
    let mut layouts = Vec::new();
    for first in (0..line.len()).filter(|&first| options[line[first]].intersects(crusts)) {
        let own = turned(options, line, first);
        for apart in (1..line.len() - first).filter(|&it| can_take(&[own[0], own[it]], crusts)) {
            let (inside, outside) = (&own[1..apart], &own[apart + 1..line.len()]);
            for &filling in combinations(inside.len(), sum) {
                if filling.is_subset(fillings)
                    && can_take(inside, filling)
                    && can_take(outside, fillings - filling)
                {
                    layouts.push(Layout { ends: [first, first + apart], filling });
                }
            }
        }
    }
    layouts
}

/// Keeps the options that are in some layout.
pub(super) fn narrow_sandwich(options: &mut Options, line: &[Cell], sum: u8) {
    let [crusts, fillings] = crusts_and_fillings(line);
    let mut kept = [DigitSet::EMPTY; 9];
    for alike in of_sandwich(options, line, sum).chunk_by(|a, b| a.ends == b.ends) {
        let [first, last] = alike[0].ends;
        let (own, apart) = (turned(options, line, first), last - first);
        let ends = support(&[own[0], own[apart]], std::iter::once(crusts));
        let inside = support(&own[1..apart], alike.iter().map(|it| it.filling));
        let outside =
            support(&own[apart + 1..line.len()], alike.iter().map(|it| fillings - it.filling));
        let all = [&ends[..1], &inside[..apart - 1], &ends[1..2], &outside[..]];
        for (place, digits) in all.into_iter().flatten().take(line.len()).enumerate() {
            kept[(first + place) % line.len()] |= *digits;
        }
    }
    line.iter().zip(kept).for_each(|(&cell, kept)| options[cell] = kept);
}

/// Every set of so many consecutive digits among these, from the lowest.
pub(in crate::logic) fn runs(length: usize, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    let all =
        (1..=10 - length as i16).map(move |low| DigitSet::from_to(low, low + length as i16 - 1));
    all.filter(move |run| run.is_subset(digits))
}

/// Keeps the options that are in some arrangement of a run.
pub(super) fn narrow_run(options: &mut Options, cells: CellSet) {
    let mut own = [DigitSet::EMPTY; 9];
    own.iter_mut().zip(cells).for_each(|(own, cell)| *own = options[cell]);
    let kept = support(&own[..cells.len()], runs(cells.len(), own.into_iter().collect()));
    cells.iter().zip(kept).for_each(|(cell, kept)| options[cell] = kept);
}
