//! Games for tests, here and on the floors above.

use proptest::prelude::*;

use super::{About, Colour, Game, Layer, PinnedSum, Sum};
use crate::logic::{Claim, HandLink, Strength};
use crate::puzzle::notation::{cells, grid};
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, Puzzle, Solution, combinations};

const SOLUTION: &str = "\
    123456789456789123789123456231564897564897231897231564312645978645978312978312645";

fn game(puzzle: Puzzle) -> Game {
    Game::new(puzzle, Solution::from_grid(&grid(SOLUTION)).unwrap(), About::default())
}

/// The solution with box 1 and r1c4 blank:
///
/// ```text
/// . . . | . 5 6 | 7 8 9        1 2 3 | 4
/// . . . | 7 8 9 | 1 2 3        4 5 6 |
/// . . . | 1 2 3 | 4 5 6        7 8 9 |
/// ```
fn givens() -> Grid {
    let mut givens = grid(SOLUTION);
    for cell in cells("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3") {
        givens[cell] = None;
    }
    givens
}

/// A classic with ten open cells.
pub(crate) fn small_classic() -> Game {
    game(Puzzle::classic(givens()))
}

/// The same with two cages: 7 in r1c3 and r1c4, and 12 in r1c1, r2c1 and r3c1.
pub(crate) fn small_killer() -> Game {
    let cages = [(7, "r1c3 r1c4"), (12, "r1c1 r2c1 r3c1")];
    let cages = cages.map(|(sum, names)| Cage::new(cells(names), Some(sum)).unwrap());
    game(Puzzle::with_cages(givens(), cages.to_vec()).unwrap())
}

/// Something that a player does, for property tests.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    kind: u8,
    cell: Cell,
    cells: CellSet,
    digit: Digit,
}

pub(crate) fn actions(most: usize) -> impl Strategy<Value = Vec<Action>> {
    let action =
        (0..21u8, 0..27usize, any::<u32>(), 0..9usize).prop_map(|(kind, cell, bits, digit)| {
            let cell = Cell::from_index(cell);
            let cells = CellSet::from_bits(if bits % 2 == 0 { bits.into() } else { 0 }).with(cell);
            Action { kind, cell, cells, digit: Digit::from_index(digit) }
        });
    prop::collection::vec(action, 0..most)
}

impl Action {
    pub(crate) fn apply(&self, game: &mut Game) {
        let Action { kind, cell, cells, digit } = *self;
        match kind {
            0 | 1 => game.enter(cell, digit),
            2 | 3 => game.toggle_note(cells, digit),
            4 => game.toggle_corner(cells, digit),
            5 => game.toggle_colour(cells, Colour(digit)),
            6 => game.toggle_note_colour(cells, digit, Colour(digit)),
            7 => game.erase(cells, Layer::Digits),
            8 => game.erase(cells, Layer::Colours),
            9 => game.fill_notes(cells),
            10 => game.fill_cage_notes(cells),
            11 => {
                let cage = game.puzzle().cage_of(cell).copied().map(Sum::Cage);
                let some = combinations(3, 12)[digit.index() % 7..].iter().map(|&it| it.into());
                let sum = game.pins().pop().map(Sum::Pinned).filter(|_| digit.index() < 4).or(cage);
                sum.is_some_and(|sum| game.toggle_struck(sum, &Vec::from_iter(some)))
            }
            12 => game.toggle_bookmark(),
            13 => game.return_to_bookmark(),
            14 => game.undo().is_some(),
            15 => game.redo().is_some(),
            16 => game.rewind_to_correct(),
            17 => {
                let from = Claim { cells, digit };
                let to =
                    Claim { cells: cell.neighbours(), digit: Digit::from_index(cell.column()) };
                let strength = if cells.len() == 1 { Strength::Strong } else { Strength::Weak };
                game.toggle_link(HandLink { from, to, strength })
            }
            18 => game.unlink(cells),
            19 => {
                game.toggle_pin(PinnedSum { cells, sum: game.solution().to_grid().sum_of(cells) })
            }
            _ => game.erase(cells, Layer::Corners),
        };
    }
}
