//! The symmetries of sudoku, which make one position look like many and keep its logic.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::situation::{Situation, puzzle_over};
use crate::puzzle::{Candidate, Cell, CellSet, Clue, Digit, PerCell, Puzzle, Solution};

/// Where each of nine things goes.
type Order = [usize; 9];

pub(super) struct Transform {
    rows: Order,
    columns: Order,
    transposed: bool,
    digits: Order,
}

const IN_ORDER: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const REVERSED: Order = [8, 7, 6, 5, 4, 3, 2, 1, 0];

impl Transform {
    /// A quarter turn, with each digit taken from 10. It suits a classic and a killer.
    pub(super) const TURNED: Transform =
        Transform { rows: IN_ORDER, columns: REVERSED, transposed: true, digits: REVERSED };

    /// A classic can have its digits relabelled and its lines shuffled. A killer's cages must stay
    /// connected and its sums must stay sums, so it can only be turned and mirrored, and have each
    /// digit taken from 10. A variant keeps its digits.
    pub(super) fn random(puzzle: &Puzzle, random: &mut impl Rng) -> Transform {
        let [rows, columns, digits] = match puzzle.is_plain() {
            true => [shuffled_lines(random), shuffled_lines(random), shuffled(random)],
            false => [(); 3].map(|()| perhaps_reversed(random)),
        };
        let digits = if puzzle.is_standard() { digits } else { IN_ORDER };
        Transform { rows, columns, transposed: random.random(), digits }
    }

    pub(super) fn apply(&self, situation: &Situation) -> Situation {
        let mut digits = PerCell([Digit::from_index(0); 81]);
        for cell in Cell::all() {
            digits[self.cell(cell)] = self.digit(situation.solution.digit(cell));
        }
        let solution = Solution::standard(digits);
        let givens = self.cells(situation.puzzle.givens().filled());
        let cages = situation.puzzle.cages().iter().map(|cage| self.cells(cage.cells()));
        let moved = |Candidate { cell, digit }| Candidate::new(self.cell(cell), self.digit(digit));
        let turned = |clue: &Clue| Clue {
            cells: clue.cells.iter().map(|&it| self.cell(it)).collect(),
            ..clue.clone()
        };
        let clues = situation.puzzle.clues().iter().map(turned).collect();
        // A pill reads one way only, and a lone diagonal stays where it is.
        let Some(puzzle) = puzzle_over(&solution, givens, cages, clues) else {
            return situation.clone();
        };
        Situation {
            puzzle,
            solution,
            filled: self.cells(situation.filled),
            removed: situation.removed.iter().map(moved).collect(),
        }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        Cell::from_index(if self.transposed { column * 9 + row } else { row * 9 + column })
    }

    fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }
}

fn shuffled<const N: usize>(random: &mut impl Rng) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    order.shuffle(random);
    order
}

/// The three bands in any order, and the three lines of each in any order.
fn shuffled_lines(random: &mut impl Rng) -> Order {
    let [bands, within @ ..] = [(); 4].map(|()| shuffled::<3>(random));
    std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}

fn perhaps_reversed(random: &mut impl Rng) -> Order {
    if random.random() { REVERSED } else { IN_ORDER }
}
