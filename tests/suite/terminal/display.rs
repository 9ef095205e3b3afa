//! What reaches the terminal: colours, queries, titles, and frames of every size.

use vt100::Color;

use super::fixtures::{CLASSIC, KILLER, playing_killer};
use super::home::{Home, STANDARD};
use super::pty::Terminal;
use super::view::View;

/// The parameters and the final character of each control sequence.
fn control_sequences(view: &View) -> Vec<(String, char)> {
    let parse = |rest: &str| {
        let (end, last) = rest.char_indices().find(|(_, c)| c.is_ascii_alphabetic())?;
        Some((rest[..end].to_owned(), last))
    };
    view.received().split("\x1b[").skip(1).filter_map(parse).collect()
}

#[test]
fn escape_sequences_in_a_title_reach_neither_the_terminal_nor_a_file_name() {
    let title = r"Evil\u001b]0;owned\u0007\u001b[5m\u009b5m\r\n../x";
    let json =
        format!(r#"{{"ninefold":1,"title":"{title}","author":"{title}","givens":"{CLASSIC}"}}"#);
    let save = include_str!("../../../saves/classic.toml").replace("A classic in progress", title);
    for (file, text) in [("puzzle.json", json), ("save.toml", save)] {
        let home = Home::new();
        home.write(file, &text);
        for args in [&["play", file][..], &[]] {
            let mut game = Terminal::run(home.command(args), (160, 24));
            game.shows("Evil").send("m").shows("Continue").send("q").ends_with_status(0);
            let received = game.view.received();
            for sequence in ["\x1b]0", "owned\x07", "\x1b[5m", "\u{9b}"] {
                assert!(!received.contains(sequence), "{sequence:?} from {file}");
            }
        }
        assert!(!home.save().contains("Evil"));
    }
}

/// Whether the given in r2c1 is in dark ink, as a light theme has it.
fn has_dark_ink(view: &View) -> bool {
    matches!(view.look_of(9).map(vt100::Cell::fgcolor), Some(Color::Rgb(..100, ..100, ..100)))
}

#[test]
fn the_game_starts_without_the_background_colour_and_takes_it_when_it_comes() {
    for terminator in ["\x07", "\x1b\\"] {
        let home = Home::new();
        let mut game = home.run(&["play", CLASSIC]);
        game.shows("r1c1").send("l").shows("r1c2");
        assert!(game.view.received().contains("\x1b]11;?") && !has_dark_ink(&game.view));

        game.send(&format!("l\x1b]11;rgb:ffff/fafa/f0f0{terminator}7"));
        game.until("the light theme", has_dark_ink).shows_cells(&["2", "6", "7"]);
        game.send("q").ends_with_status(0);
        assert_eq!(home.number_in(&home.save(), "made"), Some(1));
    }
}

#[test]
fn every_size_is_drawn_though_the_terminal_answers_nothing() {
    let home = Home::new();
    let mut game = Terminal::run(home.command(&["play", KILLER]), (1, 1));
    game.until("a frame", |view| view.screen().alternate_screen());
    game.resize(STANDARD).shows("r1c1").send("5").shows_cells(&["5"]);
    let clearings = |view: &View| view.received().matches("\x1b[2J").count();
    for size in [(2, 2), (1, 50), (200, 1), (72, 23), (73, 22), (73, 23), (300, 100), (1, 1)] {
        let before = clearings(&game.view);
        game.resize(size).until("a new frame", |view| clearings(view) > before);
    }
    game.resize((60, 20)).shows("ninefold needs 73x23. This terminal is 60x20.");
    game.resize((120, 45)).until("the large board", |view| view.text().matches('┃').count() > 80);
    game.resize(STANDARD).shows_cells(&["5", ""]).shows("q quit");

    // The libraries wait seconds for the answers to these: position and keyboard flags.
    let sequences = control_sequences(&game.view);
    assert_eq!(sequences.iter().find(|(_, last)| "nu".contains(*last)), None);
}

#[test]
fn a_terminal_that_shrinks_and_grows_back_between_frames_is_drawn_again() {
    let home = Home::new();
    let mut game = playing_killer(&home);
    game.send("p").shows("Paused");
    // Only the view changes size, so the game cannot catch the terminal while it is small.
    game.view.resize((10, 5));
    game.view.resize(STANDARD);
    assert!(!game.view.has("Paused") && game.process().signal("WINCH"));
    game.shows("Paused").shows("q quit");
}

#[test]
fn no_color_sends_no_colour_and_keeps_the_cursor_visible() {
    let home = Home::new();
    let mut command = home.command(&["play", KILLER]);
    command.env("NO_COLOR", "1");
    let mut game = Terminal::run(command, STANDARD);
    let inverse = |view: &View| -> Vec<u16> {
        (0..81).filter(|&cell| view.look_of(cell).is_some_and(vt100::Cell::inverse)).collect()
    };
    for (keys, cursor) in [("", 0), ("a5l", 1), ("j", 10)] {
        game.shows("Killer").send(keys).until("the cursor", |view| inverse(view) == [cursor]);
    }
    game.send("q").ends_with_status(0);

    let styles = control_sequences(&game.view).into_iter().filter(|&(_, last)| last == 'm');
    for (parameters, _) in styles {
        let mut codes = parameters.split(';').filter_map(|code| code.parse::<u8>().ok());
        let is_colour = |code| matches!(code, 30..=38 | 40..=48 | 58 | 90..=107);
        assert!(!codes.any(is_colour), "{parameters}");
    }
}

#[test]
fn xterm_alone_is_asked_to_send_alt_as_esc_and_is_then_put_back() {
    for (variables, is_asked) in
        [("XTERM_VERSION=379", true), ("XTERM_VERSION=379 STY=1", false), ("", false)]
    {
        let home = Home::new();
        let mut game = home.run_script(&format!("{variables} \"$@\""), &["play", KILLER]);
        game.shows("r1c1").send("q").ends_with_status(0);
        let sequences = control_sequences(&game.view).into_iter();
        let steps: String =
            sequences.filter(|(mode, _)| mode == "?1036").map(|step| step.1).collect();
        assert_eq!(steps, if is_asked { "shr" } else { "" }, "{variables}");
    }
}
