//! What `play` will not play. The reason must stay in the terminal.

use super::fixtures::{CLASSIC, assert_restored};
use super::home::Home;

#[track_caller]
fn assert_refused(puzzle: &str, status: u32, reasons: &[&str]) {
    let home = Home::new();
    let mut terminal = home.run(&["play", puzzle]);
    assert_restored(terminal.ends_with_status(status));
    for reason in reasons {
        terminal.shows(reason);
    }
    assert_eq!(home.saves_ending(""), [""; 0]);
}

#[test]
fn eighty_cells() {
    assert_refused(&CLASSIC[1..], 2, &["80 cells"]);
}

#[test]
fn clashing_givens() {
    assert_refused(&CLASSIC.replacen('.', "2", 1), 1, &["clash", "r1c1 and r1c3"]);
}

#[test]
fn a_sum_that_its_cage_cannot_reach() {
    let cage = r#"{"sum":18,"cells":["r1c1","r1c2"]}"#;
    let puzzle = format!(r#"{{"ninefold":1,"givens":"{}","cages":[{cage}]}}"#, ".".repeat(81));
    assert_refused(&puzzle, 2, &["the cage at r1c1 cannot add up to 18"]);
}

#[test]
fn no_solution() {
    assert_refused(&CLASSIC.replacen('.', "9", 1), 1, &["no solution"]);
}

#[test]
fn two_solutions() {
    let often_copied =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........";
    assert_refused(often_copied, 1, &["more than one solution", "r1c7, r1c8, r5c7, r5c8"]);
}

#[test]
fn no_terminal() {
    for args in [&["play", CLASSIC][..], &["play"], &[]] {
        let home = Home::new();
        home.run_script("\"$@\" > output", args).ends_with_status(2).shows("needs a terminal");
        assert_eq!(home.read("output"), "");
    }
}

#[test]
fn a_terminal_that_cannot_move_its_cursor() {
    let home = Home::new();
    let mut terminal = home.run_script("TERM=dumb \"$@\"", &["play", CLASSIC]);
    terminal.ends_with_status(2).shows("TERM is \"dumb\"");
    assert!(!terminal.view.received().contains('\x1b'));
}
