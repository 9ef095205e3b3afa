//! Hints, checks, reveals and the walk-through. The classic's r1c1 is a 2.

use super::fixtures::{classic, extreme, killer};
use crate::game::{HintTopic, Outcome};
use crate::puzzle::notation::cell;
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;

#[test]
fn a_hint_comes_in_three_stages_and_is_one_move() {
    let mut harness = Harness::playing(&classic());
    harness.keys("i").shows("Hint 1/3 · Hidden single").shows("Look in").hides("{");
    harness.keys("i").shows("Hint 2/3").shows("{").hides("[").hides("=");
    harness.keys("i").shows("Hint 3/3").shows("=");
    harness.keys("I").shows("Hint 2/3").keys("esc").hides("Hint 2/3");
    harness.keys("i enter");
    let game = harness.game();
    assert_eq!((game.moves_made(), game.help().hints.len()), (1, 1), "the same hint counts once");
    assert!(harness.keys("u").game().board().entries().filled().is_empty());
}

#[test]
fn the_board_shows_the_box_and_the_columns_that_a_hint_names() {
    let mut harness = Harness::playing(&classic());
    let first_row = |harness: &Harness| harness.text().lines().next().unwrap().replace(' ', "");
    assert_eq!(harness.keys("i").shows("Look in box 3").text().matches("box 3").count(), 2);
    assert!(first_row(&harness).starts_with("Classic"));
    assert_eq!(first_row(harness.keys("i i")), "123456789");
    assert!(first_row(harness.shows("Hint 3/3").keys("esc")).starts_with("Classic"));
    assert_eq!(first_row(harness.keys("g")), "123456789");
    assert_eq!(harness.keys("esc b").text().matches("box ").count(), 9);
}

#[test]
fn keys_typed_while_a_hint_is_found_keep_their_order() {
    let mut harness = Harness::playing(&killer());
    for key in "i i i enter i enter i esc".split(' ') {
        harness.send_without_waiting(Event::Key(Key::parse(key).unwrap()));
    }
    harness.send(Event::Wake).hides("Hint 1/3");
    assert_eq!(harness.game().moves_made(), 2);
}

#[test]
fn a_hint_stays_while_the_cursor_moves_and_goes_with_a_move() {
    Harness::playing(&classic()).keys("i i j").shows("Hint 2/3").keys("alt-8").hides("Hint 2/3");
}

#[test]
fn a_reply_is_not_lost_behind_a_hint() {
    Harness::playing(&classic()).keys("i !").shows("still solvable");
}

#[test]
fn a_question_waits_for_its_answer() {
    Harness::playing(&classic()).keys("* y n 5").shows("Reveal r1c1?");
}

#[test]
fn a_mistake_comes_first_in_the_same_stages() {
    let mut harness = Harness::playing(&classic());
    harness.keys("3 g 9 9 2 i").shows("There is a mistake");
    harness.keys("i").shows("It is a wrong digit, in box 1");
    harness.keys("i").shows("The 3 in r1c1 is wrong. Enter rewinds 2 moves");
    harness.keys("enter");
    assert!(harness.game().board().entries().filled().is_empty());
    harness.keys("u i i i backspace");
    assert_eq!(harness.game().board().entries().filled().single(), Some(cell("r9c9")));
    assert_eq!(harness.game().help().hints, [HintTopic::Mistake]);
}

#[test]
fn a_chain_is_stepped_through_link_by_link() {
    let mut harness = Harness::playing(&extreme());
    while !harness.keys("i i i").has("next link") {
        harness.keys("enter");
    }
    while !harness.keys("i").has("Link 3 of") {}
    let board: String = crate::puzzle::Cell::all().map(|cell| harness.cell_text(cell)).collect();
    assert!(board.contains('+') && board.contains('−'), "{}", harness.text());
}

#[test]
fn one_key_opens_the_hints_page_and_esc_returns() {
    let mut harness = Harness::playing(&classic());
    harness.keys("i e").hides("Hint 1/3").keys("esc").shows("Hint 1/3");
}

#[test]
fn a_check_gives_different_answers() {
    let mut harness = Harness::playing(&classic());
    harness.keys("!").shows("No rule is broken, and it is still solvable.");
    harness.keys("3 !").shows("No rule is broken, but it is no longer solvable. 1 digit is wrong.");
    harness.keys("5 !").shows("A rule is broken: two 5s in row 1");
}

#[test]
fn wrong_digits_are_marked_only_if_the_player_wants() {
    assert_eq!(Harness::playing(&classic()).keys("3").cell_text(cell("r1c1")), "3");
    let mut harness = Harness::configured("[assists]\nmark-wrong-digits = true", &classic());
    assert_eq!(harness.keys("3").cell_text(cell("r1c1")), "×3×");
}

#[test]
fn reveal_restart_and_give_up_ask_first() {
    let mut harness = Harness::playing(&classic());
    assert_eq!(harness.keys("*").shows("Reveal r1c1?").keys("esc").cell_text(cell("r1c1")), "");
    assert_eq!(harness.keys("* enter").cell_text(cell("r1c1")), "2");
    assert_eq!(
        harness
            .command("restart")
            .shows("The clock keeps running")
            .keys("esc")
            .cell_text(cell("r1c1")),
        "2"
    );
    assert_eq!(harness.command("restart").keys("enter").cell_text(cell("r1c1")), "");
    harness
        .command("give-up")
        .shows("Give up?")
        .keys("enter")
        .shows("Given up after")
        .keys("space")
        .shows("1 reveal.");
    assert_eq!(harness.game().outcome(), Some(Outcome::GaveUp));
}

#[test]
fn the_walk_goes_forward_and_back_to_the_end() {
    let mut harness = Harness::playing(&classic());
    harness.keys("w").shows("Walk through the solution now?").keys("enter").shows("1/");
    let first = harness.text();
    harness.keys("right right").shows("3/").keys("left up");
    assert_eq!(harness.text(), first);
    harness.keys("tab").hides("single ·").keys(&"pagedown ".repeat(12)).shows("with no guess");
    assert_eq!(harness.keys("esc").game().help().reveals, 1);
}
