//! The editor, driven by keys.

use crate::formats::Entry;
use crate::game::testing::{small_classic, small_killer};
use crate::puzzle::notation::{cell, cells, puzzle};
use crate::puzzle::{Cage, Cell, Grid, Puzzle};
use crate::store::{Draft, Saver, Store};
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;
use crate::tui::route::Route;
use crate::words::joined;

pub(super) fn empty() -> Harness {
    Harness::at(Route::Editor(None))
}

pub(super) fn editing(puzzle: &Puzzle) -> Harness {
    Harness::at(Route::Editor(Some(Box::new(Entry::new(puzzle.clone())))))
}

/// The puzzle that is on disk.
pub(super) fn draft(harness: &Harness) -> Puzzle {
    harness.app.context.saver.flush().unwrap();
    // The editor holds the draft itself, so a copy of its file is read.
    let copy = tempfile::tempdir().unwrap();
    let _ = std::fs::copy(harness.home.path().join("draft.toml"), copy.path().join("draft.toml"));
    Store::at(copy.path()).open_draft().draft.puzzle
}

#[test]
fn eighty_one_keys_enter_a_classic_that_can_be_walked_shared_and_played() {
    let (mut harness, game) = (empty(), small_classic());
    harness.keys(&joined(game.puzzle().givens().to_string().replacen('.', "0", 5).chars(), " "));
    harness.shows("71 givens").shows("One solution. Easy");
    harness.keys("w").shows("Walk-through").keys("esc y").shows("[line]").keys("esc enter");
    assert_eq!(harness.game().puzzle(), game.puzzle());
}

#[test]
fn backspace_goes_back_and_undo_returns_to_the_edit() {
    let mut harness = empty();
    harness.keys("1 0 3 backspace 4 5 u u").shows("r1c3");
    assert_eq!(draft(&harness), puzzle("1", &[]));
    harness.keys("r r r").shows("nothing to redo");
    assert_eq!(draft(&harness), puzzle("1.45", &[]));
}

#[test]
fn each_sum_makes_a_cage_and_moves_to_the_next_free_cell() {
    let mut harness = empty();
    harness.keys("L J 1 7 enter").shows("CAGES").hides("needs exactly");
    harness.keys("L 3").shows("Sum: 3_").keys("J 9 4 enter");
    let cages = [(17, "r1c1 r1c2 r2c2"), (3, "r1c3 r1c4"), (9, "r1c5 r2c5"), (4, "r1c6")];
    assert_eq!(draft(&harness), puzzle("", &cages));
    harness.shows("sums 33 of 405");
}

#[test]
fn a_cage_is_changed_left_without_a_sum_and_removed() {
    let mut harness = editing(&puzzle("", &[(9, "r1c1 r1c2")]));
    harness.keys("1 2");
    assert_eq!(draft(&harness), puzzle("", &[(12, "r1c1 r1c2")]));
    harness.keys("0");
    assert_eq!(draft(&harness).cages(), [Cage::new(cells("r1c1 r1c2"), None).unwrap()]);
    harness.keys("backspace");
    assert_eq!(draft(&harness), puzzle("", &[]));
}

#[test]
fn an_unreachable_sum_is_refused_and_the_selection_stays() {
    let mut harness = empty();
    harness.keys("L 3 0 enter").shows("cannot add up to 30: with 2 cells its sum is from 3 to 17");
    harness.keys("1 0");
    assert_eq!(draft(&harness), puzzle("", &[(10, "r1c1 r1c2")]));
}

#[test]
fn clashes_are_pointed_at_and_keep_the_puzzle_from_being_played() {
    let mut harness = empty();
    harness.keys("7 . . . 7").shows("No solution: two 7s in row 1 (r1c1 and r1c5)");
    harness.keys("enter").shows("needs exactly one solution").keys("! backspace");
    assert_eq!(draft(&harness), puzzle("....7", &[]));
    editing(&puzzle("12345678.........9", &[])).shows("No solution: nothing clashes");
}

#[test]
fn the_cells_in_which_two_solutions_differ_show_both_digits() {
    let mut givens = small_classic().solution().to_grid();
    cells("r1c1 r1c4 r1c7 r2c1 r2c4 r2c7").iter().for_each(|cell| givens[cell] = None);
    let mut harness = editing(&Puzzle::classic(givens));
    harness.shows("differ in r1c1, r1c4, r1c7, r2c1, r2c4 and r2c7");
    assert!(harness.cell_text(cell("r1c4")).contains("₄₇"));
    harness.keys("1").shows("One solution");
}

#[test]
fn sums_that_miss_405_are_traced_to_their_row() {
    let mut cages: Vec<Cage> = (0..9)
        .map(|row| Cage::new(Cell::all().filter(|cell| cell.row() == row), Some(45)).unwrap())
        .collect();
    let row = cages.remove(2).cells();
    cages.extend(
        [(cells("r3c1"), 5), (row.without(cell("r3c1")), 42)]
            .map(|(cells, sum)| Cage::new(cells, Some(sum)).unwrap()),
    );
    let mut harness = editing(&Puzzle::with_cages(Grid::BLANK, cages).unwrap());
    harness.shows("add up to 407, not 405").shows("in row 3 add up to 47, not 45");
    harness.keys("! 3 enter").shows("sums 405 of 405").hides("No solution");
}

#[test]
fn a_draft_survives_a_quit_with_its_cursor() {
    let mut harness = empty();
    harness.keys("5 3 . .");
    let mut harness = harness.restart(|_| Route::Editor(None));
    harness.keys("7 esc E");
    assert_eq!(harness.cell_text(cell("r1c5")), "7");
    assert_eq!(draft(&harness), puzzle("53..7", &[]));
}

#[test]
fn nothing_replaces_or_clears_the_draft_without_asking() {
    let (mine, other) = (puzzle("53", &[]), small_killer().puzzle().clone());
    let mut harness =
        editing(&mine).restart(|_| Route::Editor(Some(Box::new(Entry::new(other.clone())))));
    harness.shows("Replace your draft").keys("1 esc X").shows("Clear the whole grid?").keys("esc");
    assert_eq!(draft(&harness), mine);
    harness.send(Event::Paste(small_classic().puzzle().givens().to_string())).keys("enter");
    assert_eq!(draft(&harness), *small_classic().puzzle());
    harness.keys("X enter").shows("Type in a puzzle").keys("u u");
    assert_eq!(draft(&harness), mine);
    harness.send(Event::Paste("hello".to_owned())).shows("not a puzzle");
}

#[test]
fn a_damaged_draft_is_reported() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("draft.toml"), "version = 1\ngivens = ").unwrap();
    Harness::in_home(home, Route::Editor(None)).shows("set aside").keys("enter").shows("Editor");
}

#[test]
fn enter_after_a_retyped_sum_plays_the_puzzle() {
    let killer = small_killer().puzzle().clone();
    editing(&killer).keys("1 3").shows("No solution").keys("enter").shows("Editor");
    editing(&killer).keys("3 0 enter").shows("Refused").shows("Editor");

    let mut harness = editing(&killer);
    harness.keys("1 3 1 2").shows("One solution").keys("enter");
    assert_eq!(*harness.game().puzzle(), killer);

    // The Enter may come before the solutions are counted.
    let mut harness = editing(&killer);
    harness.keys("1 3 1");
    for key in ["2", "enter"] {
        harness.send_without_waiting(Event::Key(Key::parse(key).unwrap()));
    }
    assert_eq!(*harness.send(Event::Wake).game().puzzle(), killer);
}

#[test]
fn a_second_editor_gets_a_draft_of_its_own_and_both_can_be_reached_later() {
    let home = tempfile::tempdir().unwrap();
    let other = Store::at(home.path());
    let (saver, slot) = (Saver::start(&other, drop), other.open_draft().slot);
    saver.save_draft(
        &slot,
        Draft { puzzle: puzzle("12", &[]), cursor: cell("r1c3"), ..Draft::default() },
    );
    saver.flush().unwrap();

    let mut harness = Harness::in_home(home, Route::Editor(None));
    harness.shows("Another ninefold has the draft open").keys("7 8 9 pagedown");
    harness.shows("open in another ninefold").shows("3 givens");
    assert_eq!(draft(&harness), puzzle("12", &[]));
    drop(slot);

    let mut harness = harness.restart(|_| Route::Editor(None));
    let seen =
        [(); 2].map(|()| harness.keys("pagedown").shows("next draft").cell_text(cell("r1c2")));
    assert!(seen == ["2", "8"] || seen == ["8", "2"], "{seen:?}");
    harness.keys("X enter pagedown").hides("next draft").keys("pagedown").shows("the only draft");
}
