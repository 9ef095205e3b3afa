//! A digit leaves every cell that sees all of its places in some unit.
//!
//! The vector code does so among square boxes. Here it is dear, so only a long search takes it up,
//! and only where cells see enough for it to pay.

use super::implied::Implied;
use super::state::State;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, PerCell, Unmet};

/// The chances that are passed over at the start.
const WAIT: u32 = 200;
/// A classic's cells have 20 peers, and a knight's move adds three on average.
const PEERS_THAT_PAY: usize = 23;

/// By a cell's digits, a bit at the foot of a 16-bit lane for each.
static LANES: [[u16; 16]; 512] = {
    let (mut lanes, mut nth) = ([[0; 16]; 512], 0);
    while nth < 512 * 9 {
        lanes[nth / 9][nth % 9] = ((nth / 9) >> (nth % 9)) as u16 & 1;
        nth += 1;
    }
    lanes
};

pub(super) struct Pointing {
    /// Each unit's cells, and for each choice of them, the cells outside that see them all.
    units: Vec<(Vec<Cell>, Box<[CellSet; 512]>)>,
    chances: u32,
}

impl Pointing {
    pub(super) const NEW: Pointing = Pointing { units: Vec::new(), chances: 0 };

    #[inline]
    pub(super) fn apply(&mut self, state: &mut State, implied: &Implied) -> Result<(), CellSet> {
        self.chances = self.chances.saturating_add(1);
        let peers = || implied.peers.0.iter().map(|peers| peers.len()).sum::<usize>();
        if self.chances == WAIT && (!implied.has_square_boxes || peers() >= 81 * PEERS_THAT_PAY) {
            self.units = implied.units.iter().map(|&unit| table(unit, state.peers)).collect();
        }
        if self.units.is_empty() {
            return Ok(());
        }
        for (index, cells) in self.barred(state).into_iter().enumerate() {
            let others = !DigitSet::only(Digit::from_index(index));
            for cell in cells {
                state.keep(cell, others).map_err(|Unmet| CellSet::only(cell))?;
            }
        }
        Ok(())
    }

    /// For each digit, the cells that have it and must lose it.
    fn barred(&self, state: &State) -> [CellSet; 9] {
        let (mut barred, mut places) = ([CellSet::EMPTY; 9], [0; 9]);
        for (nth, (cells, seeing)) in self.units.iter().enumerate() {
            let mut choices = [0_u16; 16];
            for &cell in cells.iter().rev() {
                let lanes = &LANES[usize::from(state.options[cell].bits()) % 512];
                choices = std::array::from_fn(|lane| choices[lane] << 1 | lanes[lane]);
            }
            for (barred, choice) in barred.iter_mut().zip(choices) {
                *barred |= seeing[usize::from(choice) % 512];
            }
            // The rows come first.
            if nth < cells.len() {
                for (places, choice) in places.iter_mut().zip(choices) {
                    *places |= u128::from(choice) << (9 * nth);
                }
            }
        }
        std::array::from_fn(|index| barred[index] & CellSet::from_bits(places[index]))
    }
}

fn table(unit: CellSet, peers: &PerCell<CellSet>) -> (Vec<Cell>, Box<[CellSet; 512]>) {
    let (cells, mut seeing) = (unit.iter().collect::<Vec<_>>(), Box::new([!unit; 512]));
    for choice in 1..1_usize << cells.len() {
        seeing[choice] =
            seeing[choice & (choice - 1)] & peers[cells[choice.trailing_zeros() as usize]];
    }
    (cells, seeing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, digit, variant};

    #[test]
    fn a_long_search_bars_a_digit_from_the_cells_that_see_all_its_places() {
        let implied = Implied::new(&variant(9, "", &["anti-knight"]));
        let mut options = PerCell([DigitSet::ALL; 81]);
        for column in [1, 2, 3, 5, 7, 8, 9] {
            options[cell(&format!("r3c{column}"))].remove(digit(7));
        }
        let state = &mut State { options, changed: CellSet::EMPTY, peers: &implied.peers };
        let mut pointing = Pointing::NEW;
        (0..WAIT).for_each(|_| pointing.apply(state, &implied).unwrap());
        // The rest of box 2, and the cells below that see both, by a column or a knight's move.
        let barred = state.changed.iter().map(|cell| cell.to_string()).collect::<Vec<_>>();
        assert_eq!(barred.join(" "), "r1c4 r1c5 r1c6 r2c4 r2c5 r2c6 r4c4 r4c6 r5c5");
    }
}
