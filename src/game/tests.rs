//! The rules of play. `testing` draws the two small games.

use proptest::prelude::*;

use super::board::Board;
use super::testing::{actions, small_classic, small_killer};
use super::{About, Game, Layer, Mistake, Outcome, Sum, Verdict};
use crate::cancel::Cancel;
use crate::depth::seeded;
use crate::generate::{Request, generate};
use crate::logic::Grade;
use crate::puzzle::notation::{cell, cells, digit, digits};
use crate::puzzle::{Candidate, CellSet, Digit, Kind, Unit, UnitKind};
use crate::search::unique_solution;
use crate::words::joined;

fn notes(game: &Game, name: &str) -> String {
    game.notes()[cell(name)].to_string()
}

#[test]
fn a_given_cannot_be_changed() {
    let mut game = small_classic();
    assert!(!game.enter(cell("r9c9"), digit(1)));
    assert!(!game.erase(cells("r9c9"), Layer::Digits));
    assert!(!game.toggle_note(cells("r9c9"), digit(1)));
    assert_eq!(game.moves_made(), 0);
}

#[test]
fn a_digit_tidies_the_notes_that_see_it_and_undo_brings_them_back() {
    let mut game = small_killer();
    for name in ["r1c2", "r1c4", "r2c2"] {
        game.toggle_note(cells(name), digit(4));
        game.toggle_corner(cells(name), digit(4));
    }
    let before = game.board().clone();
    game.enter(cell("r2c1"), digit(4));
    assert_eq!(game.notes().cells_where(|notes| !notes.is_empty()), cells("r1c4"));
    assert_eq!(game.board().cells_where(|square| !square.corners.is_empty()), cells("r1c4"));
    game.undo();
    assert_eq!(*game.board(), before);
}

#[test]
fn erasing_a_digit_shows_the_notes_beneath_it() {
    let mut game = small_classic();
    game.toggle_note(cells("r1c1"), digit(1));
    game.toggle_note(cells("r1c1"), digit(4));
    game.enter(cell("r1c1"), digit(4));
    assert_eq!(notes(&game, "r1c1"), "");
    game.erase(cells("r1c1"), Layer::Digits);
    assert_eq!(notes(&game, "r1c1"), "14");
    game.erase(cells("r1c1"), Layer::Digits);
    assert_eq!(notes(&game, "r1c1"), "");
}

#[test]
fn automatic_notes_follow_the_digits_and_keep_eliminations() {
    let mut game = small_classic();
    game.assists.auto_notes = true;
    assert_eq!(notes(&game, "r1c1"), "14");
    game.enter(cell("r1c4"), digit(4));
    assert_eq!(notes(&game, "r1c1"), "1");
    game.enter(cell("r1c4"), digit(4));
    assert_eq!(notes(&game, "r1c1"), "14");
    game.toggle_note(cells("r1c1"), digit(4));
    game.enter(cell("r1c4"), digit(4));
    game.enter(cell("r1c4"), digit(4));
    assert_eq!(notes(&game, "r1c1"), "1");
    game.assists.auto_notes = false;
    game.fill_notes(CellSet::ALL);
    assert_eq!(notes(&game, "r1c1"), "1");
}

#[test]
fn a_move_that_changes_nothing_keeps_the_redo_list() {
    let mut game = small_classic();
    game.enter(cell("r1c1"), digit(1));
    game.undo();
    assert!(!game.erase(cells("r1c1"), Layer::Digits));
    assert_eq!(game.redo(), Some(cells("r1c1")));
}

#[test]
fn a_return_to_a_bookmark_can_be_undone_and_repeated() {
    let mut game = small_classic();
    game.enter(cell("r1c1"), digit(1));
    assert!(game.toggle_bookmark());
    let marked = game.board().clone();
    for attempt in [2, 5] {
        game.enter(cell("r1c2"), digit(attempt));
        assert!(game.return_to_bookmark());
        assert_eq!(*game.board(), marked);
    }
    game.undo();
    assert_eq!(game.board()[cell("r1c2")].entry, Some(digit(5)));
    game.redo();
    assert!(!game.toggle_bookmark(), "standing on it, the same key removes it");
    assert_eq!(game.bookmark_count(), 0);
}

#[test]
fn returning_goes_back_through_the_bookmarks_and_stops_at_the_first() {
    let mut game = small_classic();
    for (name, value) in [("r1c1", 1), ("r1c2", 2)] {
        game.toggle_bookmark();
        game.enter(cell(name), digit(value));
    }
    let returns =
        [(); 3].map(|()| (game.return_to_bookmark(), game.board().entries().filled().len()));
    assert_eq!(returns, [(true, 1), (true, 0), (false, 0)]);
}

#[test]
fn notes_filled_in_beside_a_wrong_digit_are_no_lasting_mistake() {
    let puzzle = generate(&Request::new(Kind::Killer, Grade::Medium), 1).unwrap();
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    for wrong in Digit::all() {
        let mut game = Game::new(puzzle.clone(), solution, About::default());
        game.enter(cell("r1c5"), wrong);
        game.fill_cage_notes(CellSet::ALL);
        game.erase(cells("r1c5"), Layer::Digits);
        assert_eq!(game.check(), Verdict::Solvable, "after {wrong}");
    }
}

#[test]
fn a_check_tells_a_broken_rule_from_a_dead_end() {
    let mut game = small_classic();
    assert_eq!(game.check(), Verdict::Solvable);
    game.enter(cell("r1c1"), digit(4));
    assert_eq!(game.check(), Verdict::Unsolvable(1));
    game.enter(cell("r1c1"), digit(9));
    assert!(matches!(game.check(), Verdict::Broken(_)));
    game.restart();
    game.fill_notes(CellSet::ALL);
    game.remove_note(cells("r1c1"), digit(1));
    assert_eq!(game.check(), Verdict::MarksMislead);
}

#[test]
fn taking_back_a_lone_note_is_no_claim() {
    let mut game = small_classic();
    game.toggle_note(cells("r1c1"), digit(1));
    game.toggle_note(cells("r1c1"), digit(1));
    assert_eq!(game.check(), Verdict::Solvable);
}

#[test]
fn the_earliest_wrong_digit_comes_first_and_the_rewind_goes_to_before_it() {
    let mut game = small_classic();
    game.enter(cell("r3c3"), digit(9));
    let correct = game.board().clone();
    game.enter(cell("r2c2"), digit(4));
    game.enter(cell("r1c1"), digit(4));
    assert_eq!(game.mistakes()[0], Mistake::WrongDigit(Candidate::new(cell("r2c2"), digit(4))));
    assert_eq!(game.moves_since_correct(), 2);
    game.rewind_to_correct();
    assert_eq!(*game.board(), correct);
}

#[test]
fn the_last_digit_ends_the_game_and_stops_the_timer() {
    let mut game = small_classic();
    let second = std::time::Duration::from_secs(1);
    for open in !game.grid().filled() {
        assert_eq!(game.outcome(), None);
        game.add_time(second);
        game.enter(open, game.solution().digit(open));
    }
    game.add_time(second);
    assert_eq!((game.outcome(), game.elapsed()), (Some(Outcome::Solved), 10 * second));
    assert_eq!(game.undo(), None);
}

#[test]
fn combinations_narrow_by_digits_notes_and_strikes() {
    let mut game = small_killer();
    let cage = *game.puzzle().cage_of(cell("r1c3")).unwrap();
    let listed = |game: &Game, by_notes| {
        let options = game.cage_options(&cage, by_notes).unwrap();
        (joined(options.combinations.iter().map(|c| c.rest), " "), options.needed().to_string())
    };
    assert_eq!(listed(&game, false), ("34".into(), "34".into()));
    game.toggle_note(cells("r1c3"), digit(1));
    assert_eq!(listed(&game, true).0, "");
    game.enter(cell("r1c4"), digit(4));
    assert_eq!(listed(&game, false).0, "3");
    game.toggle_struck(Sum::Cage(cage), &[digits("34").into()]);
    assert_eq!(listed(&game, false), ("3".into(), String::new()));
    assert_eq!(game.mistakes(), [Mistake::Struck(Sum::Cage(cage), digits("34").into())]);
}

#[test]
fn totals_count_whole_cages_and_whole_units() {
    let mut game = small_killer();
    game.enter(cell("r2c1"), digit(4));
    let totals = game.totals(game.puzzle().geometry().cells_of(Unit::new(UnitKind::Box, 0)));
    assert_eq!((totals.cages, totals.cage_total, totals.placed), (1, 12, 4));
    assert_eq!((totals.unit_total, totals.loose.len()), (45, 6));
    assert_eq!(game.totals(CellSet::ALL).unit_total, 405);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_undone_give_the_start_and_redone_the_end(actions in actions(60)) {
        let mut game = small_killer();
        actions.iter().for_each(|action| action.apply(&mut game));
        let (end, made) = (game.board().clone(), game.moves_made());
        while game.undo().is_some() {}
        prop_assert_eq!(game.board(), &Board::default());
        (0..made).for_each(|_| _ = game.redo());
        prop_assert_eq!(game.board(), &end);
    }

    #[test]
    fn a_game_restored_from_its_record_is_equal(actions in actions(60)) {
        let mut game = small_killer();
        actions.iter().for_each(|action| action.apply(&mut game));
        prop_assert_eq!(Game::restore(game.record()), Ok(game));
    }
}
