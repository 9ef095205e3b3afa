//! A few moves of a made-up game, played under the settings so that each assist shows.

use crate::game::{About, Game};
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, PerCell, Puzzle, Solution};
use crate::scene::{Highlights, Scene};
use crate::store::Settings;

/// The solution's first row. Each of the others is this one, shifted.
const FIRST_ROW: [usize; 9] = [5, 3, 8, 1, 9, 2, 7, 4, 6];
const CAGES: [&str; 8] = [
    "r1c1 r1c2",
    "r1c3 r1c4 r2c4",
    "r2c1 r3c1",
    "r2c2 r2c3 r3c2",
    "r3c3 r4c3",
    "r4c1 r4c2",
    "r1c5 r2c5",
    "r5c2 r6c2 r6c3",
];
const NOTES: [(&str, &[usize]); 4] =
    [("r1c1", &[2, 5, 9]), ("r2c3", &[2, 4, 9]), ("r2c4", &[1, 3, 7]), ("r1c4", &[1, 7, 9])];
/// The 6 is wrong but breaks no rule, and the 3s clash.
const ENTRIES: [(&str, usize); 5] =
    [("r4c4", 9), ("r1c3", 6), ("r4c1", 3), ("r4c3", 3), ("r2c2", 9)];
const CURSOR: Cell = Cell::from_index(10);

pub(super) struct Sample(Game);

fn digit(value: usize) -> Digit {
    Digit::from_index(value - 1)
}

fn cells(names: &str) -> CellSet {
    names.split(' ').filter_map(Cell::parse).collect()
}

impl Sample {
    pub(super) fn new(settings: &Settings) -> Sample {
        let mut game = unplayed();
        game.assists = settings.assists();
        if settings.fill_notes_at_start {
            game.fill_notes(CellSet::ALL);
        } else if !settings.auto_notes {
            for (name, values) in NOTES {
                for &value in values {
                    game.toggle_note(cells(name), digit(value));
                }
            }
        }
        for (name, value) in ENTRIES {
            for cell in cells(name) {
                game.enter(cell, digit(value));
            }
        }
        Sample(game)
    }

    pub(super) fn scene(&self, settings: &Settings) -> Scene<'_> {
        let Sample(game) = self;
        let mut scene = Scene::of_game(game);
        let (peers, digit) = (settings.highlight_peers, settings.highlight_digit);
        scene.show_cursor(CURSOR, Highlights { peers, digit });
        scene.show_faults(game, settings.faults());
        scene
    }
}

fn unplayed() -> Game {
    let solution = Solution::standard(PerCell::from_fn(|cell| {
        digit(FIRST_ROW[(cell.row() * 3 + cell.row() / 3 + cell.column()) % 9])
    }));
    let (full, areas) = (solution.to_grid(), CAGES.map(cells));
    let caged: CellSet = areas.into_iter().collect();
    // No given is a 3, a 6 or a 9, so none clashes with an entry.
    let is_given = |cell: Cell| {
        !caged.contains(cell)
            && cell.index() % 5 < 3
            && !solution.digit(cell).get().is_multiple_of(3)
    };
    let givens = Grid::from_fn(|cell| full[cell].filter(|_| is_given(cell)));
    let cages =
        areas.iter().filter_map(|&area| Cage::new(area, Some(full.sum_of(area).into())).ok());
    let puzzle = Puzzle::with_cages(givens, cages.collect()).unwrap_or(Puzzle::classic(givens));
    Game::new(puzzle, solution, About::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_has_a_clash_and_a_wrong_digit_that_breaks_no_rule() {
        let Sample(game) = Sample::new(&Settings::default());
        let clashing: CellSet = game.conflicts().iter().map(|conflict| conflict.cells).collect();
        assert_eq!(game.puzzle().cages().len(), CAGES.len());
        assert_eq!((clashing, game.wrong_cells()), (cells("r4c1 r4c3"), cells("r1c3 r4c3")));
    }
}
