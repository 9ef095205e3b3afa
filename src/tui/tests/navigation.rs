//! Getting about: menus, the palette, pausing, pasting, and coming back to a game.

use std::time::Duration;

use super::fixtures::{classic, killer};
use crate::generate::{GenerateError, Request};
use crate::logic::Technique;
use crate::puzzle::Kind;
use crate::puzzle::notation::cell;
use crate::tui::app::Errand;
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;
use crate::tui::route::{Route, Source};

#[test]
fn the_menu_leads_to_a_new_game_of_any_kind_and_grade() {
    let mut harness = Harness::at(Route::Menu);
    harness.hides("Continue").keys("esc").shows("New classic");
    harness.keys("down enter tab").shows("45-rule (unit)").keys("enter").shows("Killer · Medium");
    harness.keys("n left 3").shows("Classic · Hard");
    assert_eq!(harness.app.context.store.list_games().games.len(), 2, "the first game is kept");
}

#[test]
fn the_mouse_works_in_menus() {
    Harness::at(Route::Menu)
        .click("New classic")
        .click("Killer")
        .click("Easy")
        .shows("Killer · Easy");
}

#[test]
fn esc_cancels_a_wait() {
    let mut harness = Harness::at(Route::NewGame(Request::first(Kind::Killer)));
    // A puzzle that never comes, however fast the generator gets.
    let context = &mut harness.app.context;
    let endless = context.workers.spawn(|cancel| {
        while !cancel.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(GenerateError::Cancelled)
    });
    context.prepared = Some((Request::first(Kind::Killer), endless));
    let press = |name| Event::Key(Key::parse(name).unwrap());
    harness.send_without_waiting(press("enter"));
    harness.skip(Duration::from_secs(1)).shows("Making a new medium killer");
    harness.send(press("esc")).shows("New game");
}

#[test]
fn a_game_resumes_with_its_marks_history_cursor_and_time() {
    let mut harness = Harness::playing(&killer());
    harness.keys("4 l c 8 9 t j v 3").wait(12);
    let mut harness =
        harness.restart(|store| Route::Open(Source::Saved(store.last_game().unwrap())));
    harness.shows("r2c2").shows("00:12").shows("★1");
    assert_eq!(harness.cell_text(cell("r1c2")), "₈₉");
    assert_eq!(harness.keys("u u").cell_text(cell("r1c2")), "₈");
    harness.keys("m").shows("Continue Killer · Medium · 1% · 00:12").keys("enter").shows("r2c2");
}

#[test]
fn a_seed_whose_puzzle_is_under_way_resumes_it() {
    let request = Request::new(Kind::Killer, crate::logic::Grade::Medium);
    let seeded = |seed| Route::Open(Source::New(request, Some(seed)));
    let mut harness = Harness::at(seeded(7));
    harness.keys("c 8 9");
    let harness = harness.restart(|_| seeded(7));
    assert_eq!(harness.cell_text(cell("r1c1")), "₈₉");
    assert_eq!(harness.restart(|_| seeded(8)).game().moves_made(), 0);
}

#[test]
fn the_palette_cuts_no_description_at_80_columns() {
    let mut harness = Harness::playing(&killer());
    harness.keys(":");
    for _ in 0..12 {
        harness.hides("…").keys("pagedown");
    }
    harness.keys("u n i q").shows("Uniqueness techniques in hints, on or off");
}

#[test]
fn a_caption_leaves_no_hole_in_the_bottom_border() {
    Harness::playing(&classic()).keys("/").shows(" r1c1 ━");
}

#[test]
fn only_active_play_is_timed() {
    let mut harness = Harness::playing(&classic());
    harness.wait(3).keys("p").wait(10).keys("p").shows("00:03");
    harness.keys("?").wait(10).keys("esc").shows("00:03");
    harness.send(Event::Focus(false)).wait(10).send(Event::Focus(true)).shows("00:03");
    harness.resize(10, 10).wait(10).resize(80, 24).shows("00:03");
    harness.skip(Duration::from_secs(3600)).wait(1).shows("00:04");
}

#[test]
fn a_pause_hides_the_board_and_takes_no_moves() {
    let mut harness = Harness::playing(&killer());
    harness.keys("4 p").shows("Paused").hides("21").keys("l 9 u");
    assert_eq!(harness.cell_text(cell("r1c1")), "");
    assert_eq!(harness.keys("p").cell_text(cell("r1c1")), "4");
    assert_eq!(harness.game().moves_made(), 1);
}

#[test]
fn a_paste_is_a_puzzle_and_never_moves() {
    let mut harness = Harness::playing(&classic());
    harness.send(Event::Paste("123 q".to_owned())).shows("That paste is not a puzzle").keys("esc");
    assert_eq!((harness.game().moves_made(), harness.errand), (0, None));
    harness.send(Event::Paste(".".repeat(81))).shows("more than one solution").keys("esc");
    harness.send(Event::Paste(killer().to_string())).shows("Killer · Medium");
}

#[test]
fn the_palette_finds_a_command_by_its_words() {
    let mut harness = Harness::playing(&classic());
    harness.keys(": f i l l space a l l").shows("fill-notes").hides("undo").keys("enter");
    assert_eq!(harness.cell_text(cell("r1c2")), "₁₂₆");
    harness.keys(": z z z").shows("No command matches").keys("enter esc q");
    assert_eq!(harness.errand, Some(Errand::Quit));
}

#[test]
fn the_editor_and_the_drills_jump_and_list_their_own_keys() {
    let mut editor = Harness::at(Route::Editor(None));
    editor.keys("g 3").shows("Row 3, and which column?").keys("4").shows("r3c4").hides("1 given");
    editor.keys("?").shows("In the editor").shows("Clear the grid");
    let mut drill = Harness::at(Route::Learn(Some(Technique::XWing)));
    drill.keys("enter b").shows("Go to which box?").keys("5").shows("r5c5");
    drill.keys("?").shows("In a drill");
}

#[test]
fn esc_and_a_key_in_one_burst_are_both_kept() {
    Harness::playing(&classic()).keys("L alt-j").hides("selected").shows("r2c2");
}

#[test]
fn a_mistake_in_the_settings_is_reported_and_the_defaults_stand_in() {
    let mut harness = Harness::configured("[keys.bindings]\nudno = 'z'", &classic());
    harness.shows("line 2").shows("did you mean \"undo\"?").keys("enter 2 u");
    assert_eq!(harness.cell_text(cell("r1c1")), "");
    Harness::configured("[display]\ntheme = 'drak'", &classic()).shows("did you mean \"dark\"?");
}
