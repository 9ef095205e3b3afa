//! Learning where to guess: where the search has failed most, for each way that is left.

use super::network::Network;
use crate::puzzle::{Cell, CellSet, DigitSet, Options, PerCell};
use crate::search::backtrack::weights::fade;

/// The blame that the cells of a failed rule share. A failed guess gets 1.
const RULE_BLAME: f32 = 2.0;

/// By a cell's digits, the part of its weight that counts.
static SHARES: [f32; 512] = {
    let (mut shares, mut bits) = ([0.0; 512], 0_usize);
    while bits < 512 {
        shares[bits] = if bits.count_ones() < 2 { 0.0 } else { 1.0 / bits.count_ones() as f32 };
        bits += 1;
    }
    shares
};

pub(super) struct Guessing {
    weights: PerCell<f32>,
    next_failure: f32,
    units: Vec<(CellSet, Vec<Cell>)>,
}

impl Guessing {
    /// Before any failure, cells under many small rules weigh most.
    pub(super) fn new(network: &Network, units: &[CellSet]) -> Guessing {
        let units = units.iter().map(|&unit| (unit, unit.iter().collect())).collect();
        let mut guessing = Guessing { weights: PerCell([1.0; 81]), next_failure: 1.0, units };
        network.scopes().for_each(|scope| guessing.share(2.0 * RULE_BLAME, scope));
        guessing
    }

    /// The cell to guess in, and the digits to try first there, unless each cell has only one.
    pub(super) fn choose(&self, options: &Options) -> Option<(Cell, DigitSet)> {
        // Scores order as their bits do, and with the cell in the lowest this needs no branch.
        let scored = options.0.iter().zip(&self.weights.0).zip((0..81).rev());
        let highest = scored.fold(0, |highest: u32, ((digits, weight), nth)| {
            let score = weight * SHARES[usize::from(digits.bits()) % 512];
            highest.max(score.to_bits() & !127 | nth)
        });
        let cell = Cell::from_index(80 - (highest & 127) as usize);
        let (mut best, mut best_score) = ((cell, options[cell]), f32::from_bits(highest));
        match best.1.len() {
            1 => return None,
            2 => return Some(best),
            _ => {}
        }
        // A digit with two places in a unit is a better guess, since it settles a cell either way.
        let rows = options.0.as_chunks::<9>().0.iter().zip(self.weights.0.as_chunks::<9>().0);
        let rivals = rows.rev().fold(0, |rivals, (digits, weights)| {
            let is_rival =
                |nth: usize| digits[nth].single().is_none() & (weights[nth] > best_score);
            rivals << 9
                | u128::from((0..9).fold(0, |row, nth| row | u32::from(is_rival(nth)) << nth))
        });
        let rivals = CellSet::from_bits(rivals);
        for (set, unit) in self.units.iter().filter(|(set, _)| set.intersects(rivals)) {
            let [mut once, mut twice, mut more] = [DigitSet::EMPTY; 3];
            for &cell in unit {
                more |= twice & options[cell];
                twice |= once & options[cell];
                once |= options[cell];
            }
            for cell in *set & rivals {
                let forks = options[cell] & (twice - more);
                if !forks.is_empty() & (self.weights[cell] > best_score) {
                    (best, best_score) = ((cell, forks), self.weights[cell]);
                }
            }
        }
        Some(best)
    }

    /// Blames the cell of the last guess, and the cells where the options went wrong. A failure
    /// that comes early, with much still open, counts for more.
    pub(super) fn blame(&mut self, guessed: CellSet, failed: CellSet, options: &Options) {
        let open = options.0.iter().filter(|digits| digits.single().is_none()).count();
        let earliness = (open as f32 / 50.0).powi(4);
        self.share(earliness, guessed);
        self.share(earliness * RULE_BLAME, failed);
        fade(&mut self.weights.0, &mut self.next_failure);
    }

    fn share(&mut self, blame: f32, cells: CellSet) {
        let share = self.next_failure * blame / cells.len() as f32;
        cells.iter().for_each(|cell| self.weights[cell] += share);
    }
}
