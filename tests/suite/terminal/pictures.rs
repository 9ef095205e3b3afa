//! The picture comes only when the terminal asks for it, and nothing of it is left behind.

use super::fixtures::{CTRL_Z, KILLER, assert_restored, playing_killer};
use super::graphics::{END_OF_PICTURE, LAST_QUESTION, Protocol, picture_after};
use super::home::{Home, STANDARD};
use super::pty::Terminal;

const CHARACTER: (u16, u16) = (10, 20);
const KITTY_IMAGE: &str = "\x1b_Ga=T";

fn pictured(mut game: Terminal, protocol: Protocol) -> Terminal {
    picture_after(&mut game, |game| protocol.answer(game, CHARACTER));
    game.shows("board as text");
    game
}

fn has_kitty_images(game: &Terminal) -> bool {
    let received = game.view.received();
    received.rfind(KITTY_IMAGE) > received.rfind("\x1b_Ga=d,d=A")
}

#[test]
fn the_game_is_played_as_text_until_the_terminal_answers() {
    let starts = [KITTY_IMAGE, "\x1bP9;1q", "\x1b]1337;File="];
    for (protocol, start) in Protocol::ALL.into_iter().zip(starts) {
        let home = Home::new();
        let mut game = playing_killer(&home);
        game.send("5l").shows_cells(&["5"]).shows("r1c2");
        assert!(!starts.iter().any(|start| game.view.received().contains(start)));
        let mut game = pictured(game, protocol);
        assert!(game.view.received().contains(start) && game.view.cells().is_empty());
        // In pixels, this is the middle of the board.
        game.send("\x1b[<0;235;245M\x1b[<0;235;245m").shows("r5c5");
        assert_restored(game.send("q").ends_with_status(0));
    }
}

#[test]
fn a_terminal_is_not_asked_where_auto_would_not_take_the_picture() {
    for (name, value) in [("SSH_TTY", "x"), ("TMUX", "x"), ("STY", "x"), ("NO_COLOR", "1")] {
        let home = Home::new();
        let mut command = home.command(&["play", KILLER]);
        command.env(name, value);
        let mut game = Terminal::run(command, STANDARD);
        assert!(!game.shows("r1c1").view.received().contains(LAST_QUESTION), "{name}");
        game.send("\x14");
        assert_restored(pictured(game, Protocol::Sixel).send("q").ends_with_status(0));
        assert!(home.read("config.toml").contains("board = \"picture\""));
    }
}

#[test]
fn kittys_images_go_with_the_screen_and_at_every_way_out() {
    for signal in [None, Some("TERM"), Some("HUP"), Some("INT")] {
        let home = Home::new();
        let mut game = pictured(playing_killer(&home), Protocol::Kitty);
        game.send("p").shows("Paused").until("no images", |view| view.received().contains("d=A"));
        assert!(!has_kitty_images(&game));
        picture_after(&mut game, |game| game.send("p"));
        assert!(has_kitty_images(&game));
        match signal {
            Some(signal) => assert!(game.process().signal(signal)),
            None => _ = game.send("q"),
        }
        assert_restored(game.ends_with_status(0));
        assert!(!has_kitty_images(&game), "{signal:?}");
    }
}

#[test]
fn the_picture_goes_for_ctrl_z_and_comes_back_whole() {
    let home = Home::new();
    let script = "set -m; \"$@\"; echo in the shell; read line; fg";
    let mut game = pictured(home.run_script(script, &["play", KILLER]), Protocol::Kitty);
    let images = game.view.received().matches(KITTY_IMAGE).count();
    assert_restored(game.send(CTRL_Z).shows("in the shell"));
    assert!(!has_kitty_images(&game));
    picture_after(&mut game, |game| game.send("\r"));
    assert!(game.view.received().matches(KITTY_IMAGE).count() >= 2 * images);
    assert!(game.view.modes().contains(&"mouse in pixels"));
    assert_restored(game.send("q").ends_with_status(0));
}

#[test]
fn a_resize_takes_the_old_picture_away_and_asks_about_the_font() {
    let home = Home::new();
    let mut game = pictured(playing_killer(&home), Protocol::Kitty);
    let before = game.view.received().len();
    picture_after(&mut game, |game| game.resize((120, 40)));
    let sent = game.view.received().split_off(before);
    assert!(sent.find("d=A").is_some_and(|deletion| Some(deletion) < sent.find(KITTY_IMAGE)));
    game.until("a question", |view| view.received()[before..].contains("\x1b[16t"));
    picture_after(&mut game, |game| game.send("\x1b[6;30;15t"));
}

#[test]
fn a_slow_terminal_gets_fewer_frames_and_every_key() {
    const MOVES: u64 = 40;
    let home = Home::new();
    let mut game = pictured(playing_killer(&home), Protocol::Sixel);
    picture_after(&mut game, |game| game.send("a"));
    game.stall();
    for made in 2..=MOVES {
        game.send("l5");
        home.wait_for_moves(made);
    }
    let frames = game.send("g99").shows("r9c9").view.received().matches(END_OF_PICTURE).count();
    assert!((frames as u64) < MOVES / 2, "{frames}");
}
