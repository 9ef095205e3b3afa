//! Keys from other keyboards, keys that come in a burst, and keys that cannot be seen to act.

use crossterm::event::MouseEventKind;
use ratatui::layout::Position;

use super::fixtures::{classic, killer};
use crate::puzzle::notation::{cell, digit};
use crate::tui::app::Errand;
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;

fn key(name: &str) -> Key {
    Key::parse(name).unwrap()
}

/// The keys of one burst, with a frame after each, as when it is handled slowly.
fn burst<'a>(harness: &'a mut Harness, names: &str) -> &'a mut Harness {
    let (first, rest) = names.split_once(' ').unwrap();
    harness.keys(first);
    for name in rest.split(' ') {
        harness.send(Event::BurstKey(key(name)));
    }
    harness
}

#[test]
fn no_question_is_answered_by_the_burst_that_raised_it() {
    for (before, raising, question) in [
        ("", "*", "Reveal r1c1"),
        ("", "w", "Walk through"),
        ("S", "0", "Delete this game?"),
        ("E 5", "X", "Clear the whole grid?"),
        ("y S enter S", "enter", "Replace this file?"),
    ] {
        let mut harness = Harness::playing(&killer());
        harness.keys("5").app.context.saver.flush().unwrap();
        harness.keys(before).hides(question);
        burst(&mut harness, &format!("{raising} enter enter")).shows(question);
        harness.keys("enter").hides(question);
    }
}

#[test]
fn a_question_that_was_never_on_screen_is_not_answered() {
    let mut harness = Harness::playing(&killer());
    for name in ["*", "enter"] {
        harness.send_without_waiting(Event::Key(key(name)));
    }
    harness.draw().shows("Reveal r1c1");
    assert_eq!(harness.game().moves_made(), 0);
}

#[test]
fn enter_in_a_burst_still_chooses_where_nothing_is_at_stake() {
    burst(&mut Harness::playing(&killer()), ": p a u s e enter").shows("Paused");
}

#[test]
fn a_board_that_is_hidden_takes_nothing_but_the_ways_out() {
    let mut harness = Harness::playing(&killer());
    harness.resize(60, 20).keys("5 l a m").send(Event::Paste(classic().to_string()));
    harness.mouse(MouseEventKind::ScrollDown, Position::ORIGIN);
    harness.resize(80, 24).shows("Killer").shows("r1c1");
    assert_eq!((harness.game().moves_made(), harness.errand), (0, None));
    for (name, errand) in [("ctrl-z", Errand::Suspend), ("q", Errand::Quit)] {
        assert_eq!(harness.resize(60, 20).keys(name).errand, Some(errand));
    }
}

#[test]
fn digits_of_other_scripts_write_that_digit() {
    for four in ["４", "۴", "٤", "४", "๔"] {
        let mut harness = Harness::playing(&killer());
        assert_eq!(harness.keys(four).game().grid()[cell("r1c1")], Some(digit(4)), "{four}");
        assert_eq!(harness.keys("۰").game().grid()[cell("r1c1")], None);
        harness.keys(&format!("g {four} {four}")).shows("r4c4");
    }
}

#[test]
fn a_key_of_another_digit_row_points_to_the_preset_or_to_rebinding() {
    let mut harness = Harness::playing(&killer());
    harness.resize(73, 23);
    for sign in ["é", "&", "§"] {
        let advice = "does nothing. Try the azerty preset in Settings (,), or rebind it.";
        harness.keys(sign).shows(&format!("{sign} {advice}"));
    }
    harness.keys("ě").shows("ě does nothing. Rebind it under [keys.bindings] in config.toml.");
    harness.keys("l").hides("does nothing").keys("`").hides("does nothing");
    assert_eq!(harness.game().moves_made(), 0);
}

#[test]
fn azerty_has_the_digit_rows_of_mac_french_and_belgian_keyboards() {
    let mut harness = Harness::configured("[keys]\npreset = \"azerty\"", &killer());
    let grid = harness.keys("§ l ! l -").game().grid();
    assert_eq!(
        ["r1c1", "r1c2", "r1c3"].map(|name| grid[cell(name)]),
        [6, 8, 6].map(|n| Some(digit(n)))
    );
    harness.keys("/").shows("A rule is broken");
}

const SUDOKUPAD: &str = "[keys]\npreset = \"sudokupad\"";

#[test]
fn sudokupad_writes_corner_marks_with_shift_and_notes_with_ctrl() {
    let mut by_modes = Harness::playing(&killer());
    by_modes.keys("x 1 7 3 l c 2 5 z");
    let mut harness = Harness::configured(SUDOKUPAD, &killer());
    // A German 7, whose sign is on no list.
    harness.keys("!").send(Event::Key(Key::shifted_digit('7', '/'))).keys("£ l ctrl-2 alt-5");
    assert_eq!((harness.text(), harness.game().moves_made()), (by_modes.text(), 5));
    harness.resize(160, 60).keys("?").shows("Shift+1-9").shows("Ctrl+1-9 Alt+1-9");
}

#[test]
fn shift_and_a_digit_type_their_sign_where_that_is_what_counts() {
    let mut harness = Harness::configured(SUDOKUPAD, &killer());
    harness.keys(":").send(Event::Key(Key::shifted_digit('6', '&'))).shows("&");
    let mut harness = Harness::configured("[keys.bindings]\nundo = \"ctrl-1\"", &killer());
    harness.send(Event::Key(Key::shifted_digit('1', '!'))).shows("No rule is broken");
}
