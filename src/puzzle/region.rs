//! The areas whose total is known, since they are made of whole units.

use std::fmt;

use super::cell::{Cell, CellSet};
use super::digit::DigitSet;
use super::unit::{Unit, UnitKind, named_units};

/// A person adds up at most so many units at once.
const MOST_NEAR: usize = 4;

/// Units of one kind. It displays as `box 1`, `rows 1 to 3` or `boxes 1 and 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) cells: CellSet,
    /// What its digits add up to.
    pub(crate) total: i16,
    pub(crate) kind: UnitKind,
    /// Bit `n` stands for the unit with the number `n`.
    numbers: u16,
}

impl Region {
    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        units(self.kind, self.numbers)
    }

    /// How many units it has.
    pub(crate) const fn size(&self) -> usize {
        self.numbers.count_ones() as usize
    }
}

fn units(kind: UnitKind, numbers: u16) -> impl Iterator<Item = Unit> {
    (0..9).filter(move |number| numbers >> number & 1 == 1).map(move |n| Unit::new(kind, n))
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

/// A grid's regions, in families. Within a family, the smallest come first.
#[derive(Debug, Default)]
pub(crate) struct Regions {
    /// The units, the runs of lines, the groups of boxes, and then those too wide for a person.
    all: Vec<Region>,
    /// Where the first three of those families end.
    ends: [usize; 3],
}

impl Regions {
    /// For a grid with these digits, and so with as many units of each kind.
    pub(super) fn new(digits: DigitSet, cells_of: impl Fn(Unit) -> CellSet) -> Regions {
        let side = digits.len();
        let region = |kind, numbers: u16| Region {
            cells: units(kind, numbers).map(&cells_of).collect(),
            total: numbers.count_ones() as i16 * i16::from(digits.sum()),
            kind,
            numbers,
        };
        let runs = |count: usize| {
            let runs = (0..=side - count).map(move |first| ((1 << count) - 1) << first);
            runs.flat_map(|run| [UnitKind::Row, UnitKind::Column].map(|kind| region(kind, run)))
        };
        let groups = |count: usize| {
            let groups =
                (0..1 << side).filter(move |boxes: &u16| boxes.count_ones() == count as u32);
            groups.map(|boxes| region(UnitKind::Box, boxes))
        };
        let is_joined = |group: &Region| {
            group.cells.area_around(group.cells.first().unwrap_or(Cell::FIRST)) == group.cells
        };
        let is_in_one_chute = |pair: &Region| {
            [Unit::row_of, Unit::column_of].into_iter().any(|line_of| {
                let lines = |unit| cells_of(unit).iter().map(line_of).map(&cells_of).collect();
                let lines: Vec<CellSet> = pair.units().map(lines).collect();
                lines[0] == lines[1]
            })
        };

        // Boxes come first, since the eye takes them in at once.
        let singles = UnitKind::ALL.into_iter().flat_map(|kind| (0..side).map(move |n| (kind, n)));
        let mut all: Vec<Region> = singles.rev().map(|(kind, n)| region(kind, 1 << n)).collect();
        let end_of_units = all.len();
        all.extend((2..=MOST_NEAR).flat_map(runs));
        let end_of_runs = all.len();
        for group in (2..=MOST_NEAR).flat_map(groups).filter(is_joined) {
            if all.iter().all(|known| known.cells != group.cells) {
                all.push(group);
            }
        }
        let ends = [end_of_units, end_of_runs, all.len()];
        all.extend(groups(2).filter(|pair| !is_joined(pair) && is_in_one_chute(pair)));
        all.extend((MOST_NEAR + 1..=side).flat_map(runs));
        Regions { all, ends }
    }

    /// Each row, column and box.
    pub(crate) fn single_units(&self) -> &[Region] {
        &self.all[..self.ends[0]]
    }

    /// Each run of two to four adjacent rows or columns.
    pub(crate) fn runs_of_lines(&self) -> &[Region] {
        &self.all[self.ends[0]..self.ends[1]]
    }

    /// The single units and the runs of lines: all that the techniques up to hard use.
    pub(crate) fn plain(&self) -> &[Region] {
        &self.all[..self.ends[1]]
    }

    /// Each group of two to four adjacent boxes that is not a run of lines.
    pub(crate) fn groups_of_boxes(&self) -> &[Region] {
        &self.all[self.ends[1]..self.ends[2]]
    }

    /// Each region of up to four adjacent units: all that any technique uses.
    pub(crate) fn near(&self) -> &[Region] {
        &self.all[..self.ends[2]]
    }

    /// Those, and the longer runs of lines, and the pairs of boxes that are apart in one chute.
    pub(crate) fn all(&self) -> &[Region] {
        &self.all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Geometry;

    #[test]
    fn each_family_holds_what_it_says() {
        let regions = Geometry::standard().regions();
        let names = |regions: &[Region]| regions.iter().map(Region::to_string).collect::<Vec<_>>();
        assert!(regions.single_units().iter().all(|region| region.cells.len() == 9));
        assert_eq!(names(regions.runs_of_lines()).first().unwrap(), "rows 1 and 2");
        assert_eq!(names(regions.runs_of_lines()).last().unwrap(), "columns 6 to 9");
        let groups = names(regions.groups_of_boxes());
        assert_eq!(groups.len(), 12 + 16 + 36);
        assert!(groups.contains(&"boxes 1, 2 and 4".to_owned()));
        assert!(!groups.contains(&"boxes 1 and 5".to_owned()));
        let wide = names(&regions.all()[regions.near().len()..]);
        assert_eq!((wide.len(), wide[0].as_str()), (6 + 2 * 15, "boxes 1 and 3"));
        assert!(regions.all().iter().all(|region| region.total == 5 * region.cells.len() as i16));
    }
}
