//! The cages that cross a region's border, and the sums that its innies and outies must make.

use super::region::Region;
use super::sum_set::SumSet;
use crate::logic::findings::Effort;
use crate::logic::position::Position;
use crate::puzzle::CellSet;

/// The open part of each cage that has a sum, ready to be measured against many regions.
pub(in crate::logic) struct Survey<'a> {
    position: &'a Position<'a>,
    cages: Vec<SumSet>,
    /// The open cells that no sum covers.
    loose: CellSet,
}

impl<'a> Survey<'a> {
    pub(in crate::logic) fn new(position: &'a Position) -> Survey<'a> {
        let mut cages = Vec::with_capacity(position.puzzle().cages().len());
        cages.extend(SumSet::of_cages(position).map(|(_, set)| set));
        let loose = position.open() - cages.iter().map(|set| set.cells).collect();
        Survey { position, cages, loose }
    }

    pub(in crate::logic) fn border(&self, region: &'static Region) -> Border<'_> {
        let crosses =
            |cells: &CellSet| cells.intersects(region.cells) & !cells.is_subset(region.cells);
        let crossing: CellSet = self.cages.iter().map(|set| set.cells).filter(crosses).collect();
        Border {
            survey: self,
            region,
            innies: (crossing | self.loose) & region.cells,
            outies: crossing - region.cells,
        }
    }
}

/// A region's innies and outies. A cage crosses if it has open cells both inside and outside.
pub(in crate::logic) struct Border<'s> {
    survey: &'s Survey<'s>,
    region: &'static Region,
    /// The open cells inside that are in a crossing cage, or in no cage with a sum.
    pub(in crate::logic) innies: CellSet,
    /// The open cells outside that are in a crossing cage.
    pub(in crate::logic) outies: CellSet,
}

impl Border<'_> {
    /// The open cells of each crossing cage.
    pub(in crate::logic) fn crossing(&self) -> impl Iterator<Item = CellSet> {
        let cages = self.survey.cages.iter().map(|set| set.cells);
        cages.filter(|cells| cells.intersects(self.outies))
    }

    /// The innies that no cage's sum covers. They can never be traded for outies.
    pub(in crate::logic) fn loose(&self) -> CellSet {
        self.innies & self.survey.loose
    }

    /// What the innies add up to, if there are some and at most `most`.
    pub(in crate::logic) fn innie_sum(&self, most: usize) -> Option<Balance> {
        (1..=most).contains(&self.innies.len()).then(|| self.balance(CellSet::EMPTY))
    }

    /// What the outies add up to, if that is known and there are some and at most `most`.
    pub(in crate::logic) fn outie_sum(&self, most: usize) -> Option<Balance> {
        let usable = self.loose().is_empty() && (1..=most).contains(&self.outies.len());
        usable.then(|| self.balance(self.outies))
    }

    /// The balance that takes these outies in place of their cages' innies. They must be all the
    /// outies of those cages.
    pub(in crate::logic) fn balance(&self, outies: CellSet) -> Balance {
        let inside = self.region.cells;
        let position = self.survey.position;
        let placed = position.grid().sum_of(inside - position.open()).cast_signed();
        let (mut innies, mut difference) = (self.innies, self.region.total() - placed);
        let mut cages = 0;
        for set in &self.survey.cages {
            if set.cells.is_subset(inside | outies) {
                innies -= set.cells;
                difference -= set.sum;
                cages += 1;
            }
        }
        Balance { region: self.region, innies, outies, difference, cages }
    }
}

/// What a region's total says: these innies less these outies make `difference`.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Balance {
    pub(in crate::logic) region: &'static Region,
    pub(in crate::logic) innies: CellSet,
    pub(in crate::logic) outies: CellSet,
    pub(in crate::logic) difference: i16,
    /// How many unfinished cages went into it.
    cages: usize,
}

impl Balance {
    /// The same fact as a sum, arranged so that it is not negative.
    pub(in crate::logic) fn sum_set(&self) -> SumSet {
        let subtracted = if self.difference < 0 { self.innies } else { self.outies };
        SumSet { cells: self.innies | self.outies, subtracted, sum: self.difference.abs() }
    }

    /// The fewest cells come first, then the shortest sum.
    pub(super) fn effort(&self) -> Effort {
        (8 * (self.innies | self.outies).len() + 2 * self.region.size() + self.cages) as Effort
    }

    /// Whether it could tell anything new, now that these cells have changed. A digit placed
    /// anywhere may have altered which cells it is about.
    pub(super) fn is_affected(&self, position: &Position, changed: CellSet) -> bool {
        let placed = changed - position.open();
        let near = |cell| {
            let cage = position.puzzle().cage_of(cell);
            cage.map_or(CellSet::only(cell), |cage| cage.cells()).intersects(self.region.cells)
        };
        changed.intersects(self.innies | self.outies) || placed.iter().any(near)
    }
}
