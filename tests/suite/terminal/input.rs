//! Pastes, and keys that come in a burst or in pieces.

use super::fixtures::{CLASSIC, DOWN, ESC, RIGHT, pasted, playing_killer};
use super::home::Home;

#[test]
fn a_paste_is_never_taken_as_moves() {
    let long = "123 uq\r".repeat(500);
    // Esc just before a paste breaks the mark that starts it.
    for keys in [pasted("123 uq\r456"), pasted(&long), format!("{ESC}{}", pasted("123 uq\r456"))] {
        let home = Home::new();
        let mut game = playing_killer(&home);
        game.send(&keys).shows("That paste is not a puzzle");
        game.send("\r").shows("r1c1").send("q").ends_with_status(0);
        assert_eq!(home.number_in(&home.save(), "made"), Some(0));
    }
}

#[test]
fn a_pasted_puzzle_is_played() {
    let rows: Vec<&str> = (0..9).map(|row| &CLASSIC[row * 9..][..9]).collect();
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send(&format!("{}ll7", pasted(&rows.join("\r")))).shows_cells(&["2", "6", "7", "5"]);
}

/// Sends a burst that writes a note on each step along the first row, so many times round.
fn assert_burst_is_played(laps: usize) {
    let home = Home::new();
    let burst = format!(" {}q", format!("5{RIGHT}").repeat(9 * laps));
    playing_killer(&home).send(&burst).ends_with_status(0);
    assert_eq!(home.number_in(&home.save(), "made"), Some(9 * laps as u64));
    home.run(&[]).shows_cells(&["₅"; 9]).shows("r1c1");
}

#[test]
fn a_burst_of_keys_is_played_whole() {
    assert_burst_is_played(25);
}

#[test]
fn a_burst_longer_than_one_read_is_played_whole() {
    assert_burst_is_played(101);
}

#[test]
fn a_key_that_comes_with_a_resize_is_played() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    for moves in 1..=30 {
        game.resize((80 + moves, 24)).send("5");
        home.wait_for_moves(moves.into());
    }
}

#[test]
fn esc_keeps_its_place_in_a_burst() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    // Each Esc closes the help, and the key after it moves the cursor.
    game.send(&format!("?{ESC}{RIGHT}5?{ESC}l6?{ESC}{DOWN}3"));
    game.shows_cells(&["", "5", "6", "", "", "", "", "", "", "", "", "3"]);
}

#[test]
fn an_arrow_that_is_cut_in_two_still_moves() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send(&format!("3{ESC}")).shows_cells(&["3"]).send("[C5\x1b[").shows_cells(&["3", "5"]);
    game.send("C6").shows_cells(&["3", "5", "6"]);
}

#[test]
fn keys_typed_while_the_game_opens_are_played() {
    let home = Home::new();
    home.run(&["play", CLASSIC]).send("ll7").shows_cells(&["2", "6", "7"]);
}
