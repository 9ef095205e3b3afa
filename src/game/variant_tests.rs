//! Notes, tidying and saves under a variant's rules.

use proptest::prelude::*;

use super::state::RestoreError;
use super::{About, Edit, Game, Layer, Move, Record};
use crate::cancel::Cancel;
use crate::depth::seeded;
use crate::puzzle::notation::{cell, cells, digit, digits, variant};
use crate::puzzle::{Candidate, Cell, CellSet, Digit};
use crate::search::{Solutions, solve_until};

/// A 6x6 without givens, and one of its solutions.
fn game(clues: &[&str]) -> Game {
    let puzzle = variant(6, "", clues);
    let Ok(Solutions::Multiple(solution, _)) = solve_until(&puzzle, &Cancel::NEVER) else {
        panic!("{clues:?} leave no room");
    };
    Game::new(puzzle, solution, About::default())
}

fn notes(game: &Game, name: &str) -> String {
    game.notes()[cell(name)].to_string()
}

#[test]
fn a_digit_tidies_across_its_clues_and_gives_back_when_it_goes() {
    let mut game = game(&["thermo r2c3 r3c4", "anti-king", "even r6c6"]);
    game.fill_notes(CellSet::ALL);
    let before = game.board().clone();
    game.enter(cell("r2c3"), digit(3));
    assert_eq!(["r3c4", "r3c2", "r6c6"].map(|it| notes(&game, it)), ["456", "12456", "246"]);
    game.enter(cell("r2c3"), digit(2));
    assert_eq!(notes(&game, "r3c4"), "3456");
    game.erase(cells("r2c3"), Layer::Digits);
    assert_eq!(*game.board(), before);
}

#[test]
fn the_fuller_fill_leaves_out_what_a_clue_cannot_hold() {
    let mut game = game(&["arrow r1c1 r1c2 r1c3", "thermo r6c1 r6c2 r6c3 r6c4"]);
    game.fill_cage_notes(CellSet::ALL);
    assert_eq!(["r1c1", "r1c2", "r6c2"].map(|it| notes(&game, it)), ["3456", "12345", "234"]);
    assert_eq!(game.mistakes(), []);
}

#[test]
fn a_record_that_strays_off_a_small_grid_is_refused() {
    let record = game(&[]).record();
    let with = |edit| Record { moves: vec![Move::from_iter([edit])], ..record.clone() };
    for edit in [
        Edit::Place(Candidate::new(cell("r1c1"), digit(7))),
        Edit::Place(Candidate::new(cell("r7c1"), digit(1))),
        Edit::Note(cells("r1c1"), digits("19")),
    ] {
        assert!(matches!(Game::restore(with(edit)), Err(RestoreError::Move { .. })), "{edit:?}");
    }
    let astray = Record { cursor: cell("r1c7"), ..record.clone() };
    assert_eq!(Game::restore(astray), Err(RestoreError::Cursor));
    let larger = Record { puzzle: variant(8, "", &[]), ..record };
    assert_eq!(Game::restore(larger), Err(RestoreError::WrongSolution));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn full_notes_stay_full_and_the_record_sound_whatever_digits_come_and_go(
        entries in prop::collection::vec((0..27usize, 0..9usize), 0..40),
    ) {
        let mut game = game(&["non-consecutive", "thermo r1c1 r2c2 r3c3", "whisper r1c4 r2c5"]);
        game.fill_notes(CellSet::ALL);
        for (cell, digit) in entries {
            game.enter(Cell::from_index(cell), Digit::from_index(digit));
            prop_assert!(!game.clone().fill_notes(CellSet::ALL));
        }
        prop_assert_eq!(Game::restore(game.record()), Ok(game));
    }
}
