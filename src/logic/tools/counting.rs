//! Counting a set's cells in all nine rows, columns or boxes at once.
//!
//! A cell set has a bit for each cell in reading order. Laying it over two shifted copies of itself
//! adds up three cells at a stroke, and doing that twice adds up a unit, in its first cell's bit.
//! Boxes of any other shape than three by three are counted one at a time.

use crate::puzzle::{CellSet, Geometry, Unit, UnitKind};

/// Bit by bit, whether a group has at least one member, and whether it has at least two.
#[derive(Clone, Copy)]
struct Counts {
    some: u128,
    several: u128,
}

impl Counts {
    const fn of(some: u128) -> Counts {
        Counts { some, several: 0 }
    }

    /// Adds to each group the two that are `step` and twice `step` bits further on.
    #[inline]
    const fn in_threes(self, step: u32) -> Counts {
        let [a, b, c] = [self.some, self.some >> step, self.some >> (2 * step)];
        let several = self.several | self.several >> step | self.several >> (2 * step);
        Counts { some: a | b | c, several: several | a & b | (a | b) & c }
    }

    const fn exactly_one(self) -> u128 {
        self.some & !self.several
    }
}

/// Each bit with those that are `step` and twice `step` further on.
const fn spread(bits: u128, step: u32) -> u128 {
    bits | bits << step | bits << (2 * step)
}

/// The distances between the cells of a segment, where a line meets a box.
const ALONG_ROW: u32 = 1;
const ALONG_COLUMN: u32 = 9;

const BOX_STARTS: u128 = spread(spread(1, 3 * ALONG_ROW), 3 * ALONG_COLUMN);

/// The first cell of each line that runs across this direction.
const fn line_starts(across: u32) -> u128 {
    spread(spread(1, across), 3 * across)
}

/// The units of this kind that hold exactly one of the cells.
#[inline(always)]
pub(in crate::logic) fn units_with_one(
    geometry: &Geometry,
    cells: CellSet,
    kind: UnitKind,
) -> impl Iterator<Item = Unit> {
    let (first, second, starts) = match kind {
        UnitKind::Row => (ALONG_ROW, 3 * ALONG_ROW, const { line_starts(ALONG_COLUMN) }),
        UnitKind::Column => (ALONG_COLUMN, 3 * ALONG_COLUMN, const { line_starts(ALONG_ROW) }),
        _ => (ALONG_ROW, ALONG_COLUMN, BOX_STARTS),
    };
    let firsts = if kind != UnitKind::Box || geometry.has_square_boxes() {
        let found = Counts::of(cells.bits()).in_threes(first).in_threes(second).exactly_one();
        CellSet::from_bits(found & starts)
    } else {
        firsts_of_units_with_one(geometry, cells, kind)
    };
    firsts.iter().map(move |first| geometry.unit_of(kind, first))
}

fn firsts_of_units_with_one(geometry: &Geometry, cells: CellSet, kind: UnitKind) -> CellSet {
    let units = geometry.units_of_kind(kind).map(|unit| geometry.cells_of(unit));
    units.filter(|&unit| (unit & cells).len() == 1).filter_map(CellSet::first).collect()
}

/// The segments of rows, or of columns, with several of the cells: first those that have all of
/// their box's but not all of their line's, and then the reverse. Each is given by its first cell.
#[inline]
pub(in crate::logic) fn locked_segments(
    geometry: &Geometry,
    cells: CellSet,
    line: UnitKind,
) -> [CellSet; 2] {
    if !geometry.has_square_boxes() {
        return locked_segments_one_by_one(geometry, cells, line);
    }
    let (along, across) = match line {
        UnitKind::Row => (ALONG_ROW, ALONG_COLUMN),
        _ => (ALONG_COLUMN, ALONG_ROW),
    };
    let segments = Counts::of(cells.bits()).in_threes(along);
    let occupied = Counts::of(segments.some);
    let alone_in_box = spread(occupied.in_threes(across).exactly_one() & BOX_STARTS, across);
    let alone_in_line = occupied.in_threes(3 * along).exactly_one() & line_starts(across);
    let alone_in_line = spread(alone_in_line, 3 * along);
    [alone_in_box & !alone_in_line, alone_in_line & !alone_in_box]
        .map(|locked| CellSet::from_bits(locked & segments.several))
}

fn locked_segments_one_by_one(geometry: &Geometry, cells: CellSet, line: UnitKind) -> [CellSet; 2] {
    let mut locked = [CellSet::EMPTY; 2];
    for cell in cells {
        let [block, line] =
            [UnitKind::Box, line].map(|kind| geometry.cells_of(geometry.unit_of(kind, cell)));
        let own = block & line & cells;
        let alone = [block, line].map(|unit| unit & cells == own);
        if own.len() > 1 && alone[0] != alone[1] {
            locked[usize::from(alone[1])].insert((block & line).first().unwrap_or(cell));
        }
    }
    locked
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::puzzle::Cell;

    #[test]
    fn counting_at_once_agrees_with_counting_unit_by_unit() {
        let geometry = Geometry::standard();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..300 {
            let cells: CellSet = Cell::all().filter(|_| random.next_u32() % 5 == 0).collect();
            for kind in UnitKind::ALL {
                let firsts = firsts_of_units_with_one(geometry, cells, kind);
                let expected = firsts.iter().map(|first| geometry.unit_of(kind, first));
                assert!(units_with_one(geometry, cells, kind).eq(expected), "{cells:?}");
            }
            for line in [UnitKind::Row, UnitKind::Column] {
                let expected = locked_segments_one_by_one(geometry, cells, line);
                assert_eq!(locked_segments(geometry, cells, line), expected);
            }
        }
    }
}
