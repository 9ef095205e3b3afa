//! What a puzzle's rules demand, together with what follows from them and speeds a search.

use crate::puzzle::{CellSet, Demand, DigitSet, PerCell, Puzzle, Relation};
use crate::search::backtrack::sums::derived_sums;

pub(super) struct Implied {
    pub(super) digits: DigitSet,
    /// If so, the first 27 units are those of a classic.
    pub(super) has_square_boxes: bool,
    pub(super) peers: PerCell<CellSet>,
    /// The groups that hold every digit.
    pub(super) units: Vec<CellSet>,
    pub(super) demands: Vec<Demand>,
}

impl Implied {
    pub(super) fn new(puzzle: &Puzzle) -> Implied {
        let geometry = puzzle.geometry();
        let peers = PerCell::from_fn(|cell| puzzle.peers(cell));
        let units = geometry.units().map(|unit| geometry.cells_of(unit)).collect();
        let (digits, has_square_boxes) = (geometry.digits(), geometry.has_square_boxes());
        let mut implied = Implied { digits, has_square_boxes, peers, units, demands: Vec::new() };
        for constraint in puzzle.constraints() {
            match constraint.demand {
                Demand::Distinct(cells) => implied.add_if_unit(cells, puzzle),
                ref demand => implied.demands.push(demand.clone()),
            }
        }
        for cage in puzzle.cages() {
            implied.add_if_unit(cage.cells(), puzzle);
            let sum = |sum: u8| Demand::sum(cage.iter().map(|cell| (cell, 1)), sum.into());
            implied.demands.extend(cage.sum().map(sum));
        }
        if puzzle.has_cages() {
            for sum in derived_sums(puzzle) {
                let weighed = |cell| (cell, if sum.subtracted.contains(cell) { -1 } else { 1 });
                implied.demands.push(Demand::sum(sum.cells.iter().map(weighed), sum.sum));
            }
        }
        implied.share_peers_of_equals();
        implied
    }

    /// Two cells that must be equal differ from all that either sees.
    fn share_peers_of_equals(&mut self) {
        let equal = Relation::new(&|a, b| a == b);
        for demand in &self.demands {
            if let Demand::Pair([a, b], relation) = *demand
                && relation == equal
            {
                let both = CellSet::only(a).with(b);
                let seen = (self.peers[a] | self.peers[b]) - both;
                both.iter().for_each(|cell| self.peers[cell] |= seen);
                seen.iter().for_each(|cell| self.peers[cell] |= both);
            }
        }
    }

    fn add_if_unit(&mut self, cells: CellSet, puzzle: &Puzzle) {
        if cells.len() == puzzle.size().side() && !self.units.contains(&cells) {
            self.units.push(cells);
        }
    }
}
