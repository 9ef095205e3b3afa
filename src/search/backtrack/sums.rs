//! The sums that follow from a killer's cages, since each unit adds up to 45.

use std::sync::LazyLock;

use crate::puzzle::{CellSet, Puzzle, Unit, UnitKind};

/// Longer sums rule out too little to pay for checking them.
const MOST_CELLS: usize = 5;
/// Sums of digits that must all differ rule out more, so they may be longer.
const MOST_DISTINCT_CELLS: usize = 7;

/// The digits of the `added` cells, less those of the `subtracted` ones, make the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    pub(super) added: CellSet,
    pub(super) subtracted: CellSet,
    pub(super) total: i32,
}

impl Sum {
    pub(super) fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }

    /// Whether it only adds, and only cells that all see each other.
    pub(super) fn is_like_a_cage(&self, puzzle: &Puzzle) -> bool {
        let sees_the_rest = |cell| self.added.without(cell).is_subset(puzzle.peers(cell));
        self.subtracted.is_empty() && self.added.iter().all(sees_the_rest)
    }

    fn is_worth_checking(&self, puzzle: &Puzzle) -> bool {
        match self.cells().len() {
            0 => self.total != 0,
            1..=MOST_CELLS => true,
            size => size <= MOST_DISTINCT_CELLS && self.is_like_a_cage(puzzle),
        }
    }

    /// Takes away the sum of a cage, so that its cells outside stand in for those inside.
    fn less(self, cage: CellSet, sum: u8) -> Sum {
        Sum {
            added: self.added - cage,
            subtracted: self.subtracted | (cage - self.added),
            total: self.total - i32::from(sum),
        }
    }

    /// The same sum with the larger side added, so that equal sums compare equal.
    fn normalised(self) -> Sum {
        if (self.added.len(), self.added) >= (self.subtracted.len(), self.subtracted) {
            return self;
        }
        Sum { added: self.subtracted, subtracted: self.added, total: -self.total }
    }
}

/// The innies, the outies and the shortest mix of both, of each region where they are few.
/// The shortest sums come first.
pub(super) fn derived_sums(puzzle: &Puzzle) -> Vec<Sum> {
    let mut sums = Vec::new();
    for &region in REGIONS.iter() {
        let total = i32::from(Unit::SUM) * (region.len() / 9) as i32;
        let whole = Sum { added: region, subtracted: CellSet::EMPTY, total };
        let [mut innies, mut outies, mut shortest] = [whole; 3];
        for cage in puzzle.cages().iter().filter(|cage| cage.cells().intersects(region)) {
            let (cells, Some(sum)) = (cage.cells(), cage.sum()) else { continue };
            let is_inside = cells.is_subset(region);
            outies = outies.less(cells, sum);
            if is_inside {
                innies = innies.less(cells, sum);
            }
            if is_inside || (cells - region).len() < (cells & region).len() {
                shortest = shortest.less(cells, sum);
            }
        }
        let found = [innies, outies, shortest].into_iter().map(Sum::normalised);
        sums.extend(found.filter(|sum| sum.is_worth_checking(puzzle)));
    }
    sums.sort_by_cached_key(|sum| (sum.cells().len(), *sum));
    sums.dedup();
    sums
}

/// Runs of rows, runs of columns, boxes, and pairs of boxes in a chute.
static REGIONS: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
    let mut regions = Vec::new();
    for first in 0..9 {
        for kind in [UnitKind::Row, UnitKind::Column] {
            let lines = |count| kind.units().skip(first).take(count).map(Unit::cells);
            regions.extend((1..=9 - first).map(|count| lines(count).collect::<CellSet>()));
        }
        let cells = |number| Unit::new(UnitKind::Box, number).cells();
        let partners = (first..9).filter(|other| other / 3 == first / 3 || other % 3 == first % 3);
        regions.extend(partners.map(|other| cells(first) | cells(other)));
    }
    regions
});
