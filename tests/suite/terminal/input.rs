//! Pastes, and keys that come in a burst or in pieces.

use std::thread;
use std::time::Duration;

use super::fixtures::{CLASSIC, CTRL_C, DOWN, ESC, RIGHT, pasted, playing_killer};
use super::home::Home;
use super::pty::Terminal;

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

/// The classic as tmux pastes it: with a return after each row, and here with zeros for blanks.
fn rows_with_zeros() -> String {
    (0..9).map(|row| CLASSIC[row * 9..][..9].replace('.', "0") + "\r").collect()
}

#[test]
fn a_paste_without_marks_is_opened_and_deletes_no_save() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send("5");
    home.wait_for_moves(1);
    let save = home.save();
    game.send("S").shows("1 game").send(&rows_with_zeros()).shows("Classic").shows("r1c1");
    game.shows_cells(&["2", "6", "", "5"]).send("q").ends_with_status(0);
    assert_eq!(home.number_in(&save, "made"), Some(1));
}

#[test]
fn a_paste_without_marks_makes_no_move() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send("5");
    home.wait_for_moves(1);
    let save = home.save();
    game.send(&CLASSIC[1..]).shows("80 cells").send("\r").shows("r1c1");
    game.send(&rows_with_zeros()).shows_cells(&["2", "6", "", "5"]).send("q").ends_with_status(0);
    assert_eq!(home.number_in(&save, "made"), Some(1));
}

#[test]
fn a_burst_that_is_no_puzzle_asks_but_does_not_answer() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send("5");
    home.wait_for_moves(1);
    game.send("S").shows("1 game").send("0\r0\r").shows("Delete this game?");
    game.send("q").ends_with_status(0);
    assert_eq!(home.saves_ending(".toml").len(), 1);
}

#[test]
fn ctrl_c_gets_through_a_sequence_that_never_ends() {
    for start in ["\x1b[200~53", "\x1b[<", "\x1b[", "\x1b]11;", "\x1b_G"] {
        let home = Home::new();
        playing_killer(&home).send(start).send(CTRL_C).ends_with_status(0);
    }
}

#[test]
fn a_paste_that_never_ends_is_given_up() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send("\x1b[200~53").shows("That paste is not a puzzle");
    game.send("\r7").shows_cells(&["7"]);
}

#[test]
fn two_escs_close_two_screens() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send(",").shows("Settings").send("?").shows("Keys");
    game.send(&ESC.repeat(2)).shows("r1c1");
}

#[test]
fn twenty_thousand_keys_in_a_burst_are_all_played() {
    // A note on each step along the first row, an odd number of times round.
    const MOVES: usize = 9 * 1_113;
    let home = Home::new();
    let burst = format!(" {}q", ["5l", &format!("5{RIGHT}"), "5l"].concat().repeat(MOVES / 3));
    playing_killer(&home).send(&burst).ends_with_status(0);
    assert_eq!(home.number_in(&home.save(), "made"), Some(MOVES as u64));
    home.run(&[]).shows_cells(&["₅"; 9]).shows("r1c1");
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
    for (start, rest, cells) in
        [("3\x1b", "OC5", &["3", "5"][..]), ("\x1b[", "C6", &["3", "5", "6"])]
    {
        game.send(start);
        // Only so that the halves are likely to be read apart.
        thread::sleep(Duration::from_millis(5));
        game.send(rest).shows_cells(cells);
    }
}

#[test]
fn keys_are_read_from_the_terminal_when_the_puzzle_comes_down_a_pipe() {
    let home = Home::new();
    let mut game = home.run_script(&format!("echo {CLASSIC} | \"$@\""), &["play", "-"]);
    game.shows("r1c1").send("ll7").shows_cells(&["2", "6", "7"]);
}

#[test]
fn keys_typed_while_the_game_opens_are_played() {
    let home = Home::new();
    home.run(&["play", CLASSIC]).send("ll7").shows_cells(&["2", "6", "7"]);
}

/// Copies the classic under a stand-in for tmux, which ends with this status.
fn copy_in_tmux(home: &Home, status: u8) -> Terminal {
    home.write(
        "script",
        &format!("#!/bin/sh\necho \"$*\" > copied; cat >> copied; exit {status}\n"),
    );
    // A copy, since a file that this process has had open may be too busy to run.
    let script = "cp script tmux; chmod +x tmux; TMUX=1 PATH=\"$PWD:$PATH\" \"$@\"";
    let mut game = home.run_script(script, &["play", CLASSIC]);
    game.shows("r1c1").send("y\r");
    game
}

#[test]
fn tmux_is_asked_to_copy_and_the_player_is_told_if_it_will_not() {
    let home = Home::new();
    copy_in_tmux(&home, 0).shows("in tmux's paste buffer");
    assert_eq!(home.read("copied").trim_end(), format!("load-buffer -w -\n{CLASSIC}"));
    copy_in_tmux(&Home::new(), 1).shows("set -g set-clipboard on");
}
