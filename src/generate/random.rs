//! Random choices that come out the same on every platform and with every release of `rand`.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::puzzle::{Cell, CellSet, Geometry, Grid, Solution, Unit, UnitKind};

/// A seed that nobody chose. The standard library keys each hasher from the system's randomness.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The seed of each puzzle in a list. The first is the list's own, and the lists of nearby seeds
/// do not overlap.
pub(crate) fn nth_seed(seed: u64, index: u64) -> u64 {
    const ODD_AND_IRREGULAR: u64 = 0xd134_2543_de82_ef95;
    seed.wrapping_add(index.wrapping_mul(ODD_AND_IRREGULAR))
}

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One seed gives unrelated choices for different purposes.
    pub(super) fn new(seed: u64, purpose: &str) -> Random {
        let seeded = Xoshiro256PlusPlus::seed_from_u64;
        Random(seeded(
            purpose.bytes().fold(seed, |mix, byte| seeded(mix ^ u64::from(byte)).next_u64()),
        ))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(super) fn between(&mut self, [least, most]: [usize; 2]) -> usize {
        least + self.below(most + 1 - least)
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(super) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub(super) fn pick(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// So many cells that hang together, grown from the start.
    pub(super) fn shape(&mut self, start: Cell, count: usize, within: CellSet) -> Option<CellSet> {
        (1..count).try_fold(CellSet::only(start), |shape, _| {
            Some(shape.with(self.pick(shape.surroundings() & within)?))
        })
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// A full grid that keeps the rules.
    pub(super) fn solved_grid(&mut self, geometry: &Geometry) -> Solution {
        loop {
            if let Some(solution) = self.try_to_fill(geometry) {
                return solution;
            }
        }
    }

    /// Places one digit at a time throughout the grid. Starting afresh after a dead end is as
    /// quick as going back.
    fn try_to_fill(&mut self, geometry: &Geometry) -> Option<Solution> {
        let mut grid = Grid::BLANK;
        let mut open = geometry.cells();
        for digit in self.shuffled(geometry.digits()) {
            for cell in self.one_in_each_unit(geometry, open, 0)? {
                grid[cell] = Some(digit);
                open.remove(cell);
            }
        }
        Solution::from_grid(&grid)
    }

    /// One of the cells in each row from `row` on, no two of which see each other.
    fn one_in_each_unit(
        &mut self,
        geometry: &Geometry,
        cells: CellSet,
        row: usize,
    ) -> Option<CellSet> {
        if row == geometry.digits().len() {
            return Some(CellSet::EMPTY);
        }
        let mut untried = cells & geometry.cells_of(Unit::new(UnitKind::Row, row));
        loop {
            let cell = self.pick(untried)?;
            untried.remove(cell);
            if let Some(rest) =
                self.one_in_each_unit(geometry, cells - geometry.peers(cell), row + 1)
            {
                return Some(rest.with(cell));
            }
        }
    }
}
