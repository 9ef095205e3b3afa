//! Playing variants and small grids.

use super::fixtures::{fill_all_but, small_killer, small_variant};
use crate::cancel::Cancel;
use crate::formats::Entry;
use crate::puzzle::notation::{cell, variant};
use crate::search::{Solutions, solve_until};
use crate::tui::harness::Harness;
use crate::tui::route::{Route, Source};

/// A 6x6 with these clues and no givens, past its rules. It need not have one solution.
fn trying(clues: &[&str]) -> Harness {
    let puzzle = variant(6, "", clues);
    let Ok(Solutions::Multiple(solution, _)) = solve_until(&puzzle, &Cancel::NEVER) else {
        panic!("{clues:?} leave no room");
    };
    let mut harness =
        Harness::at(Route::Open(Source::Entry(Box::new(Entry::new(puzzle)), Some(solution))));
    harness.keys("enter");
    harness
}

#[test]
fn the_rules_are_stated_at_the_start_and_on_a_key() {
    let rule = "Digits rise along a thermometer";
    let mut harness = Harness::playing(&small_variant());
    harness.shows("6x6 mixed variant").shows("holds 1 to 6 once").shows(rule);
    harness.keys("right").hides(rule).shows("r1c2").shows("W rules");
    harness.keys("W").shows(rule).keys("esc").hides(rule).wait(2);
    let mut harness =
        harness.restart(|store| Route::Open(Source::Saved(store.last_game().unwrap())));
    harness.hides(rule).keys("f2").shows(rule);
    Harness::playing(&small_killer())
        .shows("6x6 killer")
        .hides("repeats no")
        .keys("W")
        .shows("repeats no");
}

#[test]
fn rules_too_long_for_the_screen_scroll() {
    let clues = [
        "falling-diagonal",
        "even r6c1",
        "odd r6c2",
        "white-dot r5c1 r5c2",
        "black-dot r4c1 r4c2",
        "v r3c1 r3c2",
        "x r6c4 r6c5",
        "thermo r1c1 r1c2",
        "arrow r1c4 r1c5 r1c6",
        "renban r2c1 r2c2",
        "whisper r2c4 r2c5",
        "little-killer r1c6 4",
        "quadruple r4c4 r4c5 r5c4 r5c5 1",
        "greater-than r3c4 r3c5",
        "between r3c6 r4c6 r5c6",
    ];
    let puzzle = variant(6, "", &clues);
    let solution = Harness::playing(&small_variant()).game().solution();
    let mut harness =
        Harness::at(Route::Open(Source::Entry(Box::new(Entry::new(puzzle)), Some(solution))));
    harness.shows("scroll").hides("strictly between").keys("pagedown").shows("strictly between");
    harness.hides("holds 1 to 6").keys("pageup").shows("holds 1 to 6");
}

#[test]
fn the_panel_lists_what_each_kind_of_clue_can_still_hold() {
    let line = "r1c1 r1c2 r1c3";
    let row = "sandwich r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 7";
    for (clue, at_first, keys, then) in [
        (&*format!("arrow {line}"), "3=12 4=13 5=14 23 6=15 24", "l 2", "r1c3: 3=12 5=23 6=24"),
        (&format!("thermo {line}"), "[1234] · 2345 · 3456", "l 3", "12 · [3] · 456"),
        (&format!("renban {line}"), "123 234 345 456", "2", "123 234 needs 2 3"),
        (row, "7 sandwich in row 1: 25 34", "1 l 2", "row 1: 25"),
        ("little-killer r1c2 r2c1 9", "", "l", "9 little killer: 9 in 2 cells: 36 45"),
        ("region-sum r1c2 r1c3 r1c4", "", "l 2", "each part makes 3 5 6"),
        ("region-sum r1c2 r1c3 r1c4", "", "l", "each part makes 3 to 6"),
        ("quadruple r1c1 r1c2 r2c1 r2c2 3 4", "Quadruple 34: needs 3 4", "3", "34: needs 4"),
        ("black-dot r1c1 r1c2", "Black dot with r1c2: [12346] · 12346", "2", "[2] · 14"),
        ("whisper 2 r1c1 r1c2 r1c3", "[any] · any · any", "1", "[1] · 3456 · 2-6"),
        ("falling-diagonal", "The falling diagonal", "l j", "The falling diagonal"),
    ] {
        trying(&[clue]).shows(at_first).keys(keys).shows(then);
    }
}

#[test]
fn the_rules_say_which_dot_is_which_on_the_text_board() {
    trying(&["black-dot r1c1 r1c2"]).keys("W").shows("Here ○ is a white dot, and ● a black one.");
    trying(&["x r1c1 r1c2"]).keys("W").hides("white dot");
}

#[test]
fn a_title_that_does_not_fit_loses_a_whole_part_or_ends_in_a_sign() {
    let title = Some("A name that is much too long for the bar".into());
    let entry = Box::new(Entry { title, ..Entry::new(small_variant()) });
    let mut harness = Harness::at(Route::Open(Source::Entry(entry, None)));
    let bar = |harness: &mut Harness| harness.text().lines().next().unwrap().to_owned();
    assert!(bar(harness.keys("enter")).contains("A name") && bar(&mut harness).contains('…'));
    assert!(!bar(harness.resize(73, 24).keys("i")).contains(" A"), "{}", bar(&mut harness));
}

#[test]
fn lines_of_one_kind_on_a_cell_are_named_by_both_ends() {
    let mut harness = trying(&["renban r1c1 r1c2 r1c3", "renban r1c2 r1c3 r1c4"]);
    harness.shows("Renban line to r1c3").keys("l");
    harness.shows("Renban line r1c1 to r1c3").shows("Renban line r1c2 to r1c4");
}

#[test]
fn every_clue_on_a_crowded_cell_is_named() {
    let mut harness = trying(&[
        "thermo r2c2 r2c3",
        "arrow r2c2 r3c2 r4c2",
        "white-dot r2c1 r2c2",
        "renban r2c2 r1c2",
        "odd r2c2",
        "whisper r2c2 r3c1",
        "quadruple r1c1 r1c2 r2c1 r2c2 4",
        "falling-diagonal",
    ]);
    harness.keys("j l");
    for name in ["Thermometer", "Arrow", "White dot", "Renban", "Odd", "Whisper", "Quad", "falling"]
    {
        harness.shows(name);
    }
    harness.keys("o").shows("Arrow to r4c2: 3=12 5=14 23");
}

#[test]
fn a_broken_clue_is_marked_and_named() {
    let mut harness = trying(&["arrow r1c1 r1c2 r1c3"]);
    harness.keys("6 l 1 l 2").shows("the arrow from r1c1 to r1c3 adds up to 3, not 6");
    assert!(harness.cell_text(cell("r1c1")).contains('!'));
    harness.keys("u").hides("broken");
}

#[test]
fn a_small_grid_keeps_the_cursor_the_digits_and_the_tools_to_its_size() {
    let mut harness = Harness::playing(&small_killer());
    harness.keys("left").shows("r1c6").keys("up").shows("r6c6").keys("tab").shows("r1c1");
    harness.keys("g 7 g 1 8 b 9").shows("r1c1").keys("b 6").shows("r5c5");
    for keys in ["7", "alt-8", "x 9", "f 7", "Z 7"] {
        harness.keys(keys).shows("only the digits 1 to 6");
    }
    assert_eq!(harness.game().moves_made(), 0);
    harness.keys("esc = 9 right 2").shows("36 45").hides("27").keys("esc");
    harness.keys("a v 9 z").shows("6 ×6").hides("7 ×");
    assert_eq!(harness.game().notes()[cell("r1c1")].to_string(), "123456");
}

#[test]
fn a_small_game_is_saved_listed_and_finished() {
    let mut harness = Harness::playing(&small_killer());
    fill_all_but(&mut harness, 18);
    let before = harness.game();
    let mut harness = harness.restart(|_| Route::Saves);
    harness.shows("6x6 killer").shows("50%").keys("enter");
    assert_eq!(harness.game().board(), before.board());
    fill_all_but(&mut harness, 0);
    harness.shows("Solved in");
}
