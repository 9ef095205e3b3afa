//! Setting variants and small grids, titles, and when a second solution is news.

use crossterm::event::{MouseButton, MouseEventKind};

use super::tests::{draft, editing, empty};
use crate::game::testing::small_classic;
use crate::puzzle::notation::{cell, clue, puzzle, variant};
use crate::puzzle::samples::Sampler;
use crate::puzzle::{Cell, Clue, ClueKind, Numbers, Place, Size, UnitKind};
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::route::Route;
use crate::words::joined;

/// Picks the cells one by one, in order.
fn pick(harness: &mut Harness, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        harness.keys(&format!("g {} {} s", cell.row() + 1, cell.column() + 1));
    }
}

#[test]
fn every_kind_of_clue_can_be_set_by_keys_and_removed() {
    let (mut sampler, size) = (Sampler::new(3), Size::new(6).unwrap());
    let mut harness = empty();
    harness.keys("v 6 esc");
    for kind in ClueKind::all() {
        harness.keys("v enter");
        if kind.unit == Some(UnitKind::Box) {
            harness.keys("esc v down esc");
            continue;
        }
        let clue = (0..99).find_map(|_| sampler.any_clue(kind, size)).unwrap();
        let cells = match kind.place {
            Place::Line | Place::Diagonal => &clue.cells[..2.min(clue.cells.len())],
            _ => &clue.cells,
        };
        pick(&mut harness, cells.iter().copied());
        if !matches!(kind.numbers, Numbers::None) {
            harness.keys(&joined(joined(&clue.numbers, "").chars(), " "));
        }
        let is_a_switch = kind.place == Place::Everywhere;
        harness.keys(if is_a_switch { "" } else { "enter" });
        assert_eq!(draft(&harness).clues(), [clue]);
        harness.keys(if is_a_switch { "enter" } else { "backspace esc v" }).keys("down esc");
        assert_eq!(draft(&harness), variant(6, "", &[]), "{kind:?}");
    }
}

#[test]
fn a_line_follows_the_sweep_and_a_step_back_shortens_it() {
    let mut harness = empty();
    harness.keys("v").click("Thermo").shows("THERMOMETER");
    harness.keys("K H L L L H J").shows("Thermometer on 4 cells").keys("j l s enter");
    assert_eq!(draft(&harness).clues(), [clue("thermo r1c1 r1c2 r1c3 r2c3 r3c4")]);
    harness.keys("enter").shows("has 1 cell, but it needs 2 or more").keys("5").shows("no number");
    harness.keys("u");
    assert_eq!(draft(&harness), puzzle("", &[]));
}

#[test]
fn the_mouse_chooses_a_size_and_draws_clues() {
    let mut harness = empty();
    harness.keys("v").click("6x6").click("White dot");
    let mouse = |harness: &mut Harness, kind, name| {
        let at = harness.middle_of(cell(name));
        harness.mouse(kind, at);
    };
    let [left, right] = [MouseButton::Left, MouseButton::Right];
    for tool in ["Black dot", "Arrow"] {
        mouse(&mut harness, MouseEventKind::Down(left), "r2c2");
        mouse(&mut harness, MouseEventKind::Drag(left), "r2c3");
        harness.click("Enter place").click("other clues").click(tool);
    }
    mouse(&mut harness, MouseEventKind::Down(left), "r6c6");
    mouse(&mut harness, MouseEventKind::Down(right), "r5c5");
    mouse(&mut harness, MouseEventKind::Down(right), "r4c4");
    harness.click("Enter place");
    assert_eq!(draft(&harness), variant(6, "", &["black-dot r2c2 r2c3", "arrow r6c6 r5c5 r4c4"]));
}

#[test]
fn a_jigsaw_is_drawn_region_by_region_and_the_last_draws_itself() {
    let rows = "aaabb aabbb ccddd cceed ceeed";
    let jigsaw = puzzle("", &[]).on(rows);
    let mut harness = empty();
    harness.keys("v 5").click("Jigsaw").keys("L enter").shows("has 2 cells, but it needs 5");
    harness.keys("esc");
    for Clue { cells, .. } in &jigsaw.clues()[..4] {
        pick(&mut harness, cells.iter().copied());
        harness.keys("enter");
    }
    assert_eq!(draft(&harness), jigsaw);
    harness.keys("backspace");
    assert_eq!(draft(&harness), puzzle("", &[]).on("aaaaa bbbbb ccccc ddddd eeeee"));
}

#[test]
fn a_smaller_size_keeps_what_fits_and_undo_brings_back_the_rest() {
    let large = variant(9, "19....3", &["thermo r1c1 r2c1", "thermo r9c1 r9c2"]);
    let mut harness = editing(&large);
    harness.keys("v 6").shows("3 clues do not fit").keys("esc");
    assert_eq!(draft(&harness), variant(6, "1", &["thermo r1c1 r2c1"]));
    harness.keys("u");
    assert_eq!(draft(&harness), large);
    harness.keys("g 9 9 5 v 4 esc u u").shows("r9c9");
}

#[test]
fn a_small_grid_is_typed_row_by_row_and_played() {
    let mut harness = empty();
    harness.keys("v 4 esc 5").shows("5 is not a digit of a 4x4");
    harness.keys("L").shows("from 3 to 7").keys("8").shows("cannot be filled").keys("esc space h");
    harness.keys(&joined("12.43.122.434321".chars(), " ")).shows("One solution").keys("enter");
    assert_eq!(*harness.game().puzzle(), variant(4, "12.43.122.434321", &[]));
}

#[test]
fn a_second_solution_is_held_back_until_the_grid_looks_finished_or_is_asked_about() {
    let solution = small_classic().solution().to_string();
    let keys = joined(solution.replace(['1', '2'], ".").chars(), " ");
    let mut harness = empty();
    harness.keys(&keys[..140]).shows("Nothing clashes so far").hides("one solution");
    harness.keys(&keys[140..]).shows("more than one solution");
    harness.keys("X enter 5").hides("one solution").keys("!").shows("more than one solution");
    empty().keys("L 1 7").hides("one solution").keys("w").hides("Nothing clashes");
}

#[test]
fn a_title_and_an_author_are_kept_undone_and_played_with() {
    let mut harness = editing(small_classic().puzzle());
    harness.keys("t Q u q backspace a d enter").send(Event::Paste(" A.\u{1b}N. ".to_owned()));
    harness.keys("enter").shows("givens · Quad").keys("u").hides("Quad").keys("r t x esc");
    let mut harness = harness.restart(|_| Route::Editor(None));
    let file = std::fs::read_to_string(harness.home.path().join("draft.toml")).unwrap();
    assert!(file.contains("version = 2\ntitle = \"Quad\"\nauthor = \"A. N.\"\n"), "{file}");
    harness.keys("enter").shows("· Quad").shows("By A. N.");
}

#[test]
fn a_paste_is_read_off_the_input_path_and_keys_wait_for_it() {
    let mut harness = empty();
    harness.send_without_waiting(Event::Paste(variant(6, "", &["anti-king"]).to_string()));
    harness.keys("4");
    assert_eq!(draft(&harness), variant(6, "4", &["anti-king"]));
}
