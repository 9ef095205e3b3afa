//! Every way out keeps the game, ends the process and gives the terminal back.

use std::thread;
use std::time::{Duration, Instant};

use super::fixtures::{
    CTRL_C, CTRL_L, CTRL_Z, GAME_MODES, KILLER, assert_restored, playing_killer,
};
use super::home::Home;
use super::pty::Terminal;

/// A move and a step of the cursor, which is not yet due to be saved.
fn play(game: &mut Terminal) -> &mut Terminal {
    game.shows("r1c1").send("5l 3j").shows("r2c2");
    assert_eq!(game.view.modes(), GAME_MODES);
    assert!(!game.has_its_first_termios());
    game
}

#[track_caller]
fn assert_kept(home: &Home) {
    home.run(&[]).shows_cells(&["5", "₃"]).shows("r2c2");
}

#[test]
fn by_a_key() {
    for key in ["q", CTRL_C] {
        let home = Home::new();
        assert_restored(play(&mut playing_killer(&home)).send(key).ends_with_status(0));
        assert_kept(&home);
    }
}

#[test]
fn by_a_signal() {
    for signal in ["TERM", "HUP", "INT", "QUIT"] {
        let home = Home::new();
        let mut game = playing_killer(&home);
        assert!(play(&mut game).process().signal(signal));
        assert_restored(game.ends_with_status(0));
        assert_kept(&home);
    }
}

#[test]
fn by_closing_the_terminal() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    play(&mut game);
    assert!(game.close().status().success());
    assert_kept(&home);
}

#[test]
fn by_closing_a_terminal_whose_signal_never_arrives() {
    let home = Home::new();
    // The shell gets the signal and ignores it, and a paused game has nothing to draw.
    let mut game = home.run_script("trap '' HUP; \"$@\"; exit $?", &["play", KILLER]);
    play(&mut game).send("p").shows("Paused");
    assert!(game.close().status().success());
    assert_kept(&home);
}

#[test]
fn by_a_signal_while_the_terminal_reads_nothing() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    play(&mut game).stall();
    // Each redraws the whole screen, and each is saved although the screen falls behind.
    for moves in 3..=42 {
        game.send(&format!("{CTRL_L}9"));
        home.wait_for_moves(moves);
    }
    assert!(game.process().signal("TERM"));
    assert!(game.process().status().success());
    assert!(game.has_its_first_termios());
    assert!(game.ends_with_status(0).view.screen().alternate_screen(), "it never stalled");
    assert_kept(&home);
}

/// Suspends the game under a shell with job control, which runs `sequel` after the next Enter.
fn suspended(home: &Home, job: &str, sequel: &str) -> Terminal {
    let script = format!("set -m; {job}; echo at the prompt; read line; {sequel}");
    let mut game = home.run_script(&script, &["play", KILLER]);
    assert_restored(play(&mut game).send(CTRL_Z).shows("at the prompt"));
    game
}

#[test]
fn by_suspending_which_stops_the_timer_until_fg() {
    let home = Home::new();
    let mut game = suspended(&home, "\"$@\"", "fg");
    let time = || Duration::from_millis(home.number_in(&home.save(), "milliseconds").unwrap());
    let before = time();
    assert!(home.read(&home.save()).contains("cursor = \"r2c2\""));
    // Too short a gap for the timer to take it for sleep.
    thread::sleep(Duration::from_secs(1));

    let continued = Instant::now();
    game.send("\n").shows_cells(&["5", "₃"]);
    assert_eq!(game.view.modes(), GAME_MODES);
    assert_restored(game.send("k7").shows_cells(&["5", "₃₇"]).send("q").ends_with_status(0));
    assert!(time() - before <= continued.elapsed());
}

#[test]
fn by_suspending_a_script_that_runs_the_game() {
    let home = Home::new();
    let mut game = suspended(&home, "sh -c '\"$@\"; exit $?' sh \"$@\"", "fg");
    assert_restored(game.send("\n").shows("r2c2").send("q").ends_with_status(0));
}

#[test]
fn by_killing_the_suspended_job() {
    let home = Home::new();
    let mut game = suspended(&home, "\"$@\"", "kill %1; bg; wait %1");
    assert_restored(game.send("\n").ends_with_status(0));
    assert_kept(&home);
}

#[test]
fn not_by_suspending_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    playing_killer(&home).send(CTRL_Z).send("5").shows_cells(&["5"]);
}

#[test]
fn with_the_keyboard_as_it_was_after_asking_for_every_key() {
    let home = Home::new();
    home.write("config.toml", "[keys]\npreset = \"sudokupad\"\n");
    let is_asking = |game: &mut Terminal| {
        let modes = [&GAME_MODES[..], &["kitty's keys", "xterm's keys"]].concat();
        game.until("the request", |view| view.has("r1c1") && view.modes() == modes);
    };
    // Ctrl+C as kitty and xterm now report it.
    for key in ["\x1b[99;5u", "\x1b[27;5;99~"] {
        let mut game = playing_killer(&home);
        is_asking(&mut game);
        assert_restored(game.send(key).ends_with_status(0));
    }

    let mut game = playing_killer(&home);
    is_asking(&mut game);
    assert!(game.process().signal("CONT"));
    game.until("a second request", |view| view.received().matches("\x1b[>29u").count() == 2);
    assert!(game.process().signal("TERM"));
    assert_restored(game.ends_with_status(0));

    let script = "set -m; \"$@\"; echo at the prompt; read line; fg";
    let mut game = home.run_script(script, &["play", KILLER]);
    is_asking(&mut game);
    assert_restored(game.send("\x1b[122;5u").shows("at the prompt"));
    is_asking(game.send("\n"));
    assert_restored(game.send("q").ends_with_status(0));
}
