//! Playing a puzzle whose rules we do not know.

use serde_json::json;

use crate::game::Outcome;
use crate::tui::harness::Harness;
use crate::tui::route::{Route, Source};

/// A 4x4 that lacks only the 1 in r1c1 and the 2 in r1c2.
fn playing(solution: &str) -> Harness {
    let square =
        |c: char| c.to_digit(10).map_or(json!({}), |it| json!({ "value": it, "given": true }));
    let rows = ["..34", "3412", "2143", "4321"].map(|row| Vec::from_iter(row.chars().map(square)));
    let data = json!({
        "size": 4,
        "grid": rows,
        "ruleset": "Normal sudoku rules apply. Zippers zip.\u{1b}[2J",
        "zipperline": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }],
        "solution": solution,
    });
    Harness::at(Route::Open(Source::Text(data.to_string())))
}

#[test]
fn it_says_that_it_does_not_know_the_rules_and_gives_no_help() {
    let mut harness = playing("1234341221434321");
    harness.shows("does not know").shows("Zippers zip").hides("\u{1b}").keys("enter");
    for key in ["i", "M", "*", "w", "U"] {
        harness.keys("right left").hides("does not know").keys(key).shows("cannot help");
    }
    harness.keys("3 !").shows("A rule is broken").keys("1 !").shows("Every digit agrees").wait(2);
    let puzzle = harness.game().puzzle().clone();
    let mut harness =
        harness.restart(|store| Route::Open(Source::Saved(store.last_game().unwrap())));
    assert_eq!(harness.game().puzzle(), &puzzle);
    harness.keys("W").shows("Zippers zip").keys("esc right 2").shows("Solved").hides("needed");
}

#[test]
fn links_can_be_drawn_but_no_chain_is_checked() {
    let mut harness = playing("1234341221434321");
    harness.keys("enter a / 1 right 2").hides("cannot help");
    assert!(harness.game().last_link().is_some());
    harness.keys("enter").shows("cannot help").keys("left").hides("cannot help");
    harness.command("check-chain").shows("cannot help");
}

#[test]
fn without_a_solution_the_player_says_when_it_is_solved() {
    let mut harness = playing("");
    harness
        .keys("enter 1 !")
        .shows("Nothing is certainly wrong")
        .keys("right 1")
        .hides("full, but ninefold");
    harness.keys("2").shows("full, but ninefold").keys("esc");
    assert_eq!(harness.game().outcome(), None);
    harness.keys("! enter").shows("Solved");
    assert_eq!(harness.game().outcome(), Some(Outcome::Solved));
}
