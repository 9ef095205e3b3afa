//! The tools for strong solvers: all steps, shortcuts, links by hand, pinned sums and wider focus.

use super::fixtures::{classic, extreme, fill_all_but, killer};
use crate::puzzle::notation::{cell, cells, digit};
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;
use crate::tui::route::{Route, Source};

/// With full notes, where only chains go on.
fn at_the_hard_step() -> Harness {
    let mut harness = Harness::playing(&extreme());
    harness.keys("U").shows("finished with help").keys("enter").shows("The hard step is next");
    harness
}

/// There, it removes 6 from r6c9.
const CHAIN: &str = "/ g 5 8 6 g 5 3 6 g 4 1 6 g 4 4 6 g 2 4 6 3 g 2 9 3 g 6 9 3";

#[test]
fn the_palette_finds_each_tool_by_its_words() {
    let mut harness = Harness::playing(&classic());
    for (words, name) in [
        ("all steps", "all-steps"),
        ("different hint", "different-hint"),
        ("fill in singles", "fill-singles"),
        ("skip to the hard step", "skip-to-hard-step"),
        ("uniqueness techniques", "uniqueness-hints"),
        ("link candidates by hand", "link-mode"),
        ("check the chain", "check-chain"),
        ("pin a sum", "pin-sum"),
        ("focus on several digits", "focus-digits"),
        ("focus on a digit and the pairs", "focus-pairs"),
    ] {
        harness.keys(":").send(Event::Paste(words.into())).shows(&format!("› {name}")).keys("esc");
    }
}

#[test]
fn all_steps_are_listed_by_technique_and_one_is_applied() {
    let mut harness = Harness::playing(&classic());
    fill_all_but(&mut harness, 3);
    harness.keys("M").shows("List all steps? The game will count").keys("esc");
    assert!(harness.game().help().is_none());
    harness.keys("M enter").shows("Step 1 of 6").shows("[Hidden single 1/3] Naked single (3)");
    harness.keys("down").shows("Hidden single 2/3").click("Naked single").shows("Step 4 of 6");
    harness.keys("left").shows("Step 1 of 6").resize(120, 45).shows("› =");
    assert!(!harness.game().help().is_none());
    harness.keys("right up enter").hides("Step 3");
    assert_eq!((!harness.game().grid().filled()).len(), 2);
    assert!(harness.game().mistakes().is_empty());
    harness.keys("w").shows("Walk through").hides("will count");
}

#[test]
fn harder_steps_arrive_without_moving_the_choice() {
    let mut harness = Harness::playing(&classic());
    fill_all_but(&mut harness, 20);
    harness.keys("i esc");
    for key in ["M", "down"] {
        harness.send_without_waiting(Event::Key(Key::parse(key).unwrap()));
    }
    harness.send(Event::Wake).shows("Step 2 of").hides("searching");
    harness.keys("left").shows("[Forcing");
    for (width, height) in [(73, 23), (80, 29), (80, 30), (80, 36), (105, 23), (200, 60)] {
        harness.resize(width, height).keys("right up").shows("Forcing").keys("i i").shows("Link");
    }
}

#[test]
fn on_a_board_with_a_mistake_the_tools_lead_to_it() {
    let mut harness = Harness::playing(&extreme());
    harness.keys("2 >").shows("There is a mistake on the board. Press i");
    harness.keys("U").shows("There is a mistake").keys("M").shows("A mistake");
}

#[test]
fn one_key_gives_a_different_hint() {
    let mut harness = Harness::playing(&classic());
    fill_all_but(&mut harness, 2);
    let first = harness.keys("i").shows("] another").keys("i i").text();
    assert_ne!(harness.keys("]").shows("Hint 1/3").keys("i i").text(), first);
    harness.keys("]").shows("No different step is left");
    assert_eq!(harness.game().help().hints.len(), 2);
}

#[test]
fn a_shortcut_asks_only_before_the_first_help_and_is_one_move() {
    let mut harness = Harness::playing(&extreme());
    harness.keys("> esc");
    assert!(harness.game().help().is_none());
    harness.keys("> enter").shows("Filled in").keys(">").shows("no single");
    harness.keys("U").shows("The hard step is next").keys("U").shows("nothing to skip");
    assert_eq!(harness.game().moves_made(), 2);
}

#[test]
fn the_setting_for_uniqueness_is_switched_from_the_palette() {
    let mut harness = Harness::playing(&classic());
    harness.command("uniqueness").shows("Hints now leave out uniqueness techniques.");
    assert!(!harness.app.context.settings.assists().uniqueness_hints);
}

#[test]
fn a_chain_is_drawn_saved_checked_and_applied() {
    let mut harness = at_the_hard_step();
    let notation = "(6)r5c8 = (6)r5c3 - (6)r4c1 = (6)r4c4 - (6=3)r2c4 - (3)r2c9 = (3)r6c9";
    harness.keys(CHAIN).shows(notation).shows("#5,6");
    assert_eq!(harness.cell_text(cell("r5c3")), "₇+6");

    let id = harness.app.context.playing.clone().unwrap();
    let mut harness = harness.restart(|_| Route::Open(Source::Saved(id)));
    harness.shows("#5,6").command("check-chain").shows("Your chain");
    harness
        .shows("Every link holds")
        .shows("remove 6 from r6c9")
        .keys("i i")
        .shows("row 5 has no other 6");
    harness.keys("enter").hides("#5,6");
    assert!(!harness.game().notes()[cell("r6c9")].contains(digit(6)));
    harness.keys("u").shows("#5,6");
}

#[test]
fn the_check_names_a_false_link_and_undo_takes_the_pen_back() {
    let mut harness = at_the_hard_step();
    harness.keys("/ enter").shows("no links to check");
    harness.keys("g 6 8 6 l 6 enter");
    harness.shows("The strong link (6)r6c8 = (6)r6c9 is false: in box 6, 6 can also be in r5c8.");
    harness
        .keys("u")
        .shows("A strong link from (6)r6c8")
        .keys("space 6")
        .shows("(6)r6c8 - (6)r6c9");
    harness
        .keys("enter")
        .shows("nothing is removed")
        .keys("1")
        .shows("1 is not a candidate in r6c9");
    harness.keys("backspace esc").shows("DIGITS");
    assert_eq!(harness.game().links(), []);
}

#[test]
fn a_click_on_any_note_links_it() {
    let mut harness = at_the_hard_step();
    // The first 1 on the board is in r1c1, and after that in r1c6.
    harness.keys("g 9 9 /").click("₁").click("₁").shows("(1)r1c1 = (1)r1c6");
    harness.shows("A weak link from").click("Space strong").shows("A strong link from");
}

#[test]
fn a_sum_is_pinned_saved_and_unpinned() {
    let mut harness = Harness::playing(&killer());
    harness.hides("pin sum").keys("#").shows("no new sum here").keys("B").shows("# pin sum");
    harness.keys("#").shows("1 to pin the innies (13 in r23c3), or 2 to pin the outies");
    harness.keys("1").shows("p=13").shows("15p").shows("Pinned p, 13 in 2 cells: 49 58 67");
    assert_eq!(harness.game().pins()[0].cells, cells("r2c3 r3c3"));
    harness.keys("4").shows("Pinned p, 9 in 1 cell: 9").keys("u u").hides("=13");
    harness.keys("r #").shows("Unpinned 13 in r23c3").hides("=13");
    harness.keys("J #").shows("Pinned p, 13 in 2 cells");
    harness
        .keys("B # 2")
        .shows("p=13")
        .shows("q=14")
        .keys("g 2 3 4 j 9")
        .hides("p=13")
        .shows("q=14");
}

#[test]
fn a_pinned_sums_combinations_are_struck_out_as_a_cages_are() {
    let mut harness = Harness::playing(&killer());
    harness.keys("B # 1 o").shows("o pinned sum").keys("o right space").shows("49 [×58] 67");
    harness.keys("7").shows("49 [×58] ×67").keys("a esc");
    assert_eq!(harness.game().notes()[cell("r2c3")].to_string(), "49");
    harness.click("49").shows("×49 ×58 ×67 no combination fits");
    assert_eq!(harness.game().mistakes().len(), 1);
    harness.keys("i i i").shows("for the pinned 13 in r23c3").keys("esc o o 0").hides("×");
}

#[test]
fn the_focus_takes_several_digits_and_the_pairs() {
    let mut harness = at_the_hard_step();
    harness.keys("f 1 + 4 5 5 enter").shows("Focus on 1 and 4.");
    harness.keys("tab").shows("r1c6").keys("tab").shows("r3c1");
    harness.keys("f 1 F").shows("Focus on 1 and the cells with two notes.");
    harness.keys("g 1 1 tab").shows("r1c3").keys("esc").hides("Focus");
}
