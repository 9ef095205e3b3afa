//! A whole solution as hints would tell it, with the board as it stands before each step.

use super::hint::{Advice, Hint};
use super::record::About;
use super::state::{Assists, Game};
use crate::cancel::Cancel;
use crate::formats::Entry;
use crate::puzzle::{Cell, DigitSet, Grid, PerCell};
use crate::search::{Improper, unique_solution};

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The last one has no step: the grid is full, or no technique goes further.
    pub(crate) stages: Vec<Stage>,
    /// A cell of the position that holds a wrong digit, so that the walk starts from the givens.
    pub(crate) wrong_digit: Option<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) grid: Grid,
    pub(crate) notes: PerCell<DigitSet>,
    pub(crate) advice: Option<Advice>,
}

impl Walk {
    /// From the entry's position, with its digits and its pencil marks.
    pub(crate) fn of(
        entry: &Entry,
        uniqueness_hints: bool,
        cancel: &Cancel,
    ) -> Result<Walk, Improper> {
        let solution = unique_solution(&entry.puzzle, cancel)?;
        let mut game = Game::new(entry.puzzle.clone(), solution, About::default());
        game.assists = Assists { uniqueness_hints, ..game.assists };
        let mut wrong_digit = None;
        if let Some(progress) = &entry.progress {
            let is_wrong = |&cell: &Cell| progress.entries[cell] != Some(solution.digit(cell));
            wrong_digit = progress.entries.filled().iter().find(is_wrong);
            if wrong_digit.is_none() {
                game.bring_in(&progress.entries, &progress.notes);
            }
        }
        let mut stages = Vec::new();
        loop {
            let (grid, notes) = (game.grid(), game.notes());
            let hint = if game.is_over() { None } else { Some(game.hint(cancel)?) };
            match hint {
                Some(Hint::Step(advice)) if game.apply_hint(&Hint::Step(advice.clone())) => {
                    stages.push(Stage { grid, notes, advice: Some(*advice) });
                }
                _ => {
                    stages.push(Stage { grid, notes, advice: None });
                    return Ok(Walk { stages, wrong_digit });
                }
            }
        }
    }
}
