//! The areas whose total is known, since they are made of whole units.

use std::fmt;
use std::sync::LazyLock;

use crate::logic::phrases::named_units;
use crate::logic::techniques::slots::{Slots, member_count, members};
use crate::puzzle::{Cell, CellSet, Unit, UnitKind};

/// One to four adjacent units of a kind. It displays as `box 1`, `rows 1 to 3` or `boxes 1 and 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Region {
    kind: UnitKind,
    numbers: Slots,
    pub(in crate::logic) cells: CellSet,
}

const UNITS: usize = 27;
const RUNS_OF_LINES: usize = 2 * (8 + 7 + 6);

/// The units, then the runs of lines, then the groups of boxes; the smallest of each first.
static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(|| {
    let units = Unit::all().rev().map(|unit| Region::new(unit.kind(), 1 << unit.number()));
    let runs = (2..=4).flat_map(|count| {
        let runs = (0..=9 - count).map(move |first| ((1 << count) - 1) << first);
        runs.flat_map(|run| [UnitKind::Row, UnitKind::Column].map(|kind| Region::new(kind, run)))
    });
    let mut regions: Vec<Region> = units.chain(runs).collect();
    let groups =
        (2..=4).flat_map(|count| (0..512).filter(move |&boxes| member_count(boxes) == count));
    for group in groups.map(|boxes| Region::new(UnitKind::Box, boxes)) {
        let start = group.cells.first().unwrap_or(Cell::FIRST);
        let is_joined = group.cells.area_around(start) == group.cells;
        if is_joined && regions.iter().all(|known| known.cells != group.cells) {
            regions.push(group);
        }
    }
    regions
});

impl Region {
    fn new(kind: UnitKind, numbers: Slots) -> Region {
        let cells = members(numbers).map(|number| Unit::new(kind, number).cells()).collect();
        Region { kind, numbers, cells }
    }

    /// Each row, column and box.
    pub(in crate::logic) fn single_units() -> &'static [Region] {
        &REGIONS[..UNITS]
    }

    /// Each run of two to four adjacent rows or columns.
    pub(in crate::logic) fn runs_of_lines() -> &'static [Region] {
        &REGIONS[UNITS..UNITS + RUNS_OF_LINES]
    }

    /// The single units and the runs of lines: all that the techniques up to hard use.
    pub(in crate::logic) fn plain() -> &'static [Region] {
        &REGIONS[..UNITS + RUNS_OF_LINES]
    }

    /// Each group of two to four adjacent boxes that is not a run of lines.
    pub(in crate::logic) fn groups_of_boxes() -> &'static [Region] {
        &REGIONS[UNITS + RUNS_OF_LINES..]
    }

    pub(in crate::logic) fn all() -> &'static [Region] {
        &REGIONS
    }

    pub(in crate::logic) fn units(&self) -> impl Iterator<Item = Unit> {
        members(self.numbers).map(|number| Unit::new(self.kind, number))
    }

    /// How many units it has.
    pub(in crate::logic) fn size(&self) -> usize {
        member_count(self.numbers)
    }

    /// What its digits add up to.
    pub(in crate::logic) fn total(&self) -> i16 {
        self.size() as i16 * i16::from(Unit::SUM)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.units().collect::<Vec<_>>().as_slice() {
            [first, _, .., last] if self.kind != UnitKind::Box => {
                write!(f, "{} {} to {}", self.kind.plural(), first.number() + 1, last.number() + 1)
            }
            units => f.write_str(&named_units(units)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_family_holds_what_it_says() {
        let names = |regions: &[Region]| regions.iter().map(Region::to_string).collect::<Vec<_>>();
        assert!(Region::single_units().iter().all(|region| region.cells.len() == 9));
        assert_eq!(names(Region::runs_of_lines()).first().unwrap(), "rows 1 and 2");
        assert_eq!(names(Region::runs_of_lines()).last().unwrap(), "columns 6 to 9");
        let groups = names(Region::groups_of_boxes());
        assert_eq!(groups.len(), 12 + 16 + 36);
        assert!(groups.contains(&"boxes 1, 2 and 4".to_owned()));
        assert!(!groups.contains(&"boxes 1 and 5".to_owned()));
    }
}
