//! Whole games, from the first key to the last.

use std::fs;

use super::fixtures::{CLASSIC, DOWN, RIGHT, SOLUTION, assert_restored, finish};
use super::home::Home;
use super::pty::eventually;
use crate::corpus;

#[test]
fn a_game_is_started_left_resumed_and_finished() {
    let home = Home::new();
    let mut game = home.run(&["play", CLASSIC]);
    game.shows("r1c1").send(&format!("{RIGHT}{RIGHT} 79 7lll 39{DOWN}"));
    game.shows_cells(&["2", "6", "7", "5", "4", "₃₉"]).shows("r2c6");
    game.until("the timer to run", |view| !view.has("00:00"));
    game.send("q").ends_with_status(0);
    let save = home.save();
    let played = home.number_in(&save, "milliseconds").unwrap();
    assert!(played >= 1000, "{played}");

    // A time that the second run cannot reach by itself.
    home.write(&save, &home.read(&save).replace(&format!("= {played}\n"), "= 2520000\n"));
    let mut game = home.run(&[]);
    game.shows_cells(&["2", "6", "7", "5", "4", "₃₉"]).shows("r2c6").shows("42:");
    game.send("uuu").shows_cells(&["2", "6", "₇₉", "5", "4", ""]);
    game.send("rrrz").shows_cells(&["2", "6", "7", "5", "4", "₃₉"]);
    finish(&mut game, SOLUTION);
    game.send("q").ends_with_status(0);
    assert_eq!(home.read("statistics.toml").matches("\"solved\"").count(), 1);
    assert_eq!(home.saves_ending(""), [""; 0]);
    home.run(&[]).shows("New killer");
}

#[test]
fn the_puzzle_can_come_on_standard_input_and_the_keys_from_the_terminal() {
    let home = Home::new();
    let mut game = home.run_script(&format!("echo {CLASSIC} | \"$@\""), &["play", "-"]);
    game.shows("r1c1").send("ll7").shows_cells(&["2", "6", "7"]);
    assert_restored(game.send("q").ends_with_status(0));
}

#[test]
fn an_example_save_opens_as_a_copy() {
    for (name, first_cells) in [("classic", ["5", "8", "3"]), ("killer", ["8", "7", "5"])] {
        let path = format!("{}/saves/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        let (home, before) = (Home::new(), fs::read(&path).unwrap());
        home.run(&["play", &path]).shows_cells(&first_cells).send("q").ends_with_status(0);
        home.run(&[]).shows_cells(&first_cells);
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_first_published_classic_and_killer_are_played_to_the_end() {
    for table in ["classic/rated.tsv", "killer/published.tsv"] {
        let (home, row) = (Home::new(), &corpus::rows(table)[0]);
        let mut game = home.run(&["play", &row[0]]);
        finish(&mut game, &row[1]);
        eventually("the result", || home.read("statistics.toml").find("\"solved\""));
    }
}
