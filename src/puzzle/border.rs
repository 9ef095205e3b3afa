//! The 45-rule: the cages that cross a region's border, and what its innies and outies must make.

use super::cell::CellSet;
use super::definition::Puzzle;
use super::grid::Grid;
use super::region::Region;
use super::sum_set::SumSet;

/// A bit for each of a survey's cages, which are at most as many as the cells.
type CageSet = u128;

/// The open part of each cage that has a sum, ready to be measured against many regions.
pub(crate) struct Survey<'a> {
    grid: &'a Grid,
    open: CellSet,
    cages: Vec<SumSet>,
    /// The open cells that no sum covers.
    loose: CellSet,
}

/// The cages that lie wholly within some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Enclosed {
    /// Their open cells, and what those add up to.
    pub(crate) cells: CellSet,
    pub(crate) sum: i16,
    pub(crate) cages: usize,
}

impl<'a> Survey<'a> {
    /// With the digits of the grid placed, which leave these cells `open`.
    pub(crate) fn new(puzzle: &Puzzle, grid: &'a Grid, open: CellSet) -> Survey<'a> {
        let mut cages = Vec::with_capacity(puzzle.cages().len());
        cages.extend(puzzle.cages().iter().filter_map(|cage| SumSet::left_of(cage, grid, open)));
        let loose = open - cages.iter().map(|set| set.cells).collect();
        Survey { grid, open, cages, loose }
    }

    /// Of the sums as they are printed, with no digit placed.
    pub(crate) fn of_sums(puzzle: &Puzzle) -> Survey<'static> {
        Survey::new(puzzle, &Grid::BLANK, puzzle.geometry().cells())
    }

    /// The open cells that no sum covers.
    pub(crate) const fn loose(&self) -> CellSet {
        self.loose
    }

    #[inline]
    pub(crate) fn enclosed(&self, cells: CellSet) -> Enclosed {
        let inside = self.cages.iter().filter(|set| set.cells.is_subset(cells));
        inside.fold(Enclosed::default(), |all, set| Enclosed {
            cells: all.cells | set.cells,
            sum: all.sum + set.sum,
            cages: all.cages + 1,
        })
    }

    /// The open cells of the cages that have some both among these cells and elsewhere.
    #[inline]
    pub(crate) fn crossing(&self, cells: CellSet) -> CellSet {
        self.cages_crossing(cells).0
    }

    #[inline]
    fn cages_crossing(&self, cells: CellSet) -> (CellSet, CageSet) {
        // From the last cage to the first, so that each bit comes in at the bottom.
        self.cages.iter().rfold((CellSet::EMPTY, 0), |(all, cages), set| {
            let crosses = set.cells.intersects(cells) & !set.cells.is_subset(cells);
            (if crosses { all | set.cells } else { all }, cages << 1 | CageSet::from(crosses))
        })
    }

    #[inline]
    pub(crate) fn border<'s>(&'s self, region: &'s Region) -> Border<'s> {
        let (cells, crossing) = self.cages_crossing(region.cells);
        let (innies, outies) = ((cells | self.loose) & region.cells, cells - region.cells);
        Border { survey: self, region, crossing, innies, outies }
    }
}

/// A region's innies and outies. A cage crosses if it has open cells both inside and outside.
pub(crate) struct Border<'s> {
    survey: &'s Survey<'s>,
    region: &'s Region,
    crossing: CageSet,
    /// The open cells inside that are in a crossing cage, or in no cage with a sum.
    pub(crate) innies: CellSet,
    /// The open cells outside that are in a crossing cage.
    pub(crate) outies: CellSet,
}

impl Border<'_> {
    /// The open cells of each crossing cage.
    #[inline]
    pub(crate) fn crossing(&self) -> impl Iterator<Item = CellSet> {
        let mut rest = self.crossing;
        std::iter::from_fn(move || {
            let cage = self.survey.cages.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(cage.cells)
        })
    }

    /// The innies that no cage's sum covers. They can never be traded for outies.
    #[inline]
    pub(crate) fn loose(&self) -> CellSet {
        self.innies & self.survey.loose
    }

    /// What the innies add up to, if there are some and at most `most`.
    #[inline]
    pub(crate) fn innie_sum(&self, most: usize) -> Option<Balance> {
        (1..=most).contains(&self.innies.len()).then(|| self.balance(CellSet::EMPTY))
    }

    /// What the outies add up to, if that is known and there are some and at most `most`.
    #[inline]
    pub(crate) fn outie_sum(&self, most: usize) -> Option<Balance> {
        let usable = self.loose().is_empty() && (1..=most).contains(&self.outies.len());
        usable.then(|| self.balance(self.outies))
    }

    /// The outies of the cages that have fewer cells outside than inside. They give the shortest
    /// balance, unless that too has over `most` cells.
    #[inline]
    pub(crate) fn fewest(&self, most: usize) -> Option<CellSet> {
        // Each cage adds a cell at least, and counting cages is far quicker than counting cells.
        if self.crossing.count_ones() as usize > most {
            return None;
        }
        let (mut size, mut outies) = (self.loose().len(), CellSet::EMPTY);
        for cage in self.crossing() {
            let (inside, outside) = ((cage & self.innies).len(), (cage & self.outies).len());
            size += inside.min(outside);
            if outside < inside {
                outies |= cage & self.outies;
            }
        }
        (size <= most).then_some(outies)
    }

    /// The balance that takes these outies in place of their cages' innies. They must be all the
    /// outies of those cages.
    #[inline]
    pub(crate) fn balance(&self, outies: CellSet) -> Balance {
        let (survey, region) = (self.survey, *self.region);
        let placed = survey.grid.sum_of(region.cells - survey.open).cast_signed();
        let Enclosed { cells, sum, cages } = survey.enclosed(region.cells | outies);
        let difference = region.total - placed - sum;
        Balance { region, innies: self.innies - cells, outies, difference, cages }
    }
}

/// What a region's total says: these innies less these outies make `difference`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Balance {
    pub(crate) region: Region,
    pub(crate) innies: CellSet,
    pub(crate) outies: CellSet,
    pub(crate) difference: i16,
    /// How many unfinished cages went into it.
    pub(crate) cages: usize,
}

impl Balance {
    #[inline]
    pub(crate) fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// The same fact as a sum, arranged so that it is not negative.
    #[inline]
    pub(crate) fn sum_set(&self) -> SumSet {
        let subtracted = if self.difference < 0 { self.innies } else { self.outies };
        SumSet { cells: self.cells(), subtracted, sum: self.difference.abs() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, grid, puzzle};

    #[test]
    fn a_row_balances_by_its_innies_its_outies_or_the_fewest_of_both() {
        let cages =
            [(10, "r1c1 r2c1 r3c1"), (15, "r1c2 r1c3 r1c4"), (30, "r1c5 r1c6 r1c7 r1c8 r1c9 r2c9")];
        let puzzle = puzzle("", &cages);
        let row = puzzle.geometry().regions().single_units().last().unwrap();
        let survey = Survey::of_sums(&puzzle);
        let border = survey.border(row);
        let fact = |balance: Balance| (balance.innies, balance.outies, balance.difference);
        let innies = cells("r1c1 r1c5 r1c6 r1c7 r1c8 r1c9");
        assert_eq!(border.innie_sum(6).map(fact), Some((innies, CellSet::EMPTY, 30)));
        assert_eq!(
            border.outie_sum(3).map(fact),
            Some((CellSet::EMPTY, cells("r2c1 r3c1 r2c9"), -10))
        );
        assert_eq!(
            border.fewest(2).map(|it| fact(border.balance(it))),
            Some((cells("r1c1"), cells("r2c9"), 0))
        );
        assert!(border.innie_sum(5).is_none() && border.fewest(1).is_none());

        let placed = grid("4");
        let survey = Survey::new(&puzzle, &placed, !placed.filled());
        let outie = survey.border(row).outie_sum(1).map(fact);
        assert_eq!(outie, Some((CellSet::EMPTY, cells("r2c9"), -4)));
    }
}
