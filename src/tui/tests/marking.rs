//! Moving, selecting and marking. The classic's first row is `. . . . 5 9 7 . 8`.

use super::fixtures::classic;
use crate::puzzle::CellSet;
use crate::puzzle::notation::{cell, cells, digit};
use crate::tui::harness::Harness;

/// What the cells show after the keys, parted by `|`.
fn after(keys: &str, names: &str) -> String {
    let mut harness = Harness::playing(&classic());
    harness.keys(keys);
    crate::words::joined(names.split(' ').map(|name| harness.cell_text(cell(name))), "|")
}

fn noted(harness: &Harness, value: u8) -> CellSet {
    harness.game().notes().cells_where(|notes| notes.contains(digit(value)))
}

#[test]
fn the_cursor_starts_at_r1c1_and_wraps() {
    let mut harness = Harness::playing(&classic());
    harness.shows("r1c1").keys("up h").shows("r9c9").keys("j right l").shows("r1c2");
}

#[test]
fn the_cursor_jumps() {
    let mut harness = Harness::playing(&classic());
    harness.keys("b 6").shows("r5c8").keys("g 1 4").shows("r1c4");
    harness.keys("tab").shows("r1c8").keys("shift-tab").shows("r1c4");
    assert_eq!(harness.game().moves_made(), 0, "the digits of a jump are not entries");
}

#[test]
fn a_digit_is_entered_and_the_same_again_removes_it() {
    assert_eq!(after("2", "r1c1"), "2");
    assert_eq!(after("2 3", "r1c1"), "3");
    for keys in ["2 2", "2 0", "2 backspace", "2 delete", "2 u", "2 u r u"] {
        assert_eq!(after(keys, "r1c1"), "", "{keys}");
    }
}

#[test]
fn a_given_stays_and_says_why() {
    Harness::playing(&classic()).keys("g 1 5 3").shows("r1c5 is a given");
    assert_eq!(after("g 1 5 3 0", "r1c5"), "5");
}

#[test]
fn notes_and_corner_marks_are_small_and_distinct() {
    assert_eq!(after("space 1 2 space l 6", "r1c1 r1c2"), "₁₂|6");
    assert_eq!(after("c 1 2 x 3 4 4", "r1c1"), "³ ₁₂");
    assert_eq!(after("alt-1 alt-2 l 6", "r1c1 r1c2"), "₁₂|6");
    assert_eq!(after("c 1 2 x 3 0", "r1c1"), "₁₂");
}

#[test]
fn a_digit_tidies_notes_and_hides_its_own() {
    assert_eq!(after("a", "r1c1 r1c2"), "₂₃₄|₁₂₆");
    assert_eq!(after("a 2", "r1c1 r1c2"), "2|₁₆");
    assert_eq!(after("a 2 0", "r1c1 r1c2"), "₂₃₄|₁₂₆");
    assert_eq!(after("a 2 u", "r1c1 r1c2"), "₂₃₄|₁₂₆");
}

#[test]
fn a_selection_is_marked_as_one_move() {
    let mut harness = Harness::playing(&classic());
    harness.keys("shift-right L").shows("3 cells selected").keys("2");
    assert_eq!(noted(&harness, 2), cells("r1c1 r1c2 r1c3"));
    harness.keys("u");
    assert!(noted(&harness, 2).is_empty());
    harness.keys("r 0");
    assert!(noted(&harness, 2).is_empty());
    harness.keys("j").hides("selected");
}

#[test]
fn picked_cells_stay_selected_until_they_are_marked() {
    let mut harness = Harness::playing(&classic());
    harness.keys("s j j s l s s 2");
    assert_eq!(noted(&harness, 2), cells("r1c1 r3c1"));
    harness.shows("2 cells selected").keys("l").hides("selected");
    harness.keys("s h esc").hides("selected").keys("esc esc").shows("r3c2");
    assert_eq!(harness.errand, None, "Esc never quits");
}

#[test]
fn whole_units_are_selected_and_only_real_places_marked() {
    let mut harness = Harness::playing(&classic());
    harness.keys("R").shows("9 cells selected").keys("4");
    assert_eq!(noted(&harness, 4), cells("r1c1 r1c3 r1c4 r1c8"), "column 2 has a 4");
    harness.keys("9").shows("No selected cell can take a 9");
    harness.keys("esc J R").shows("18 cells selected");
    harness.keys("esc C").shows("9 cells selected").keys("esc B").shows("9 cells selected");
    harness.keys("esc D 4").shows("5 cells selected").keys("- 4");
    assert!(noted(&harness, 4).is_empty());
}

#[test]
fn the_last_marking_is_repeated_elsewhere() {
    assert_eq!(after("x 3 z l .", "r1c1 r1c2"), "³|³");
    assert_eq!(after("a - 2 l .", "r1c1 r1c2"), "₃₄|₁₆");
}

#[test]
fn colours_have_letters() {
    assert_eq!(after("v 2", "r1c1"), "b");
    assert_eq!(after("v 2 2", "r1c1"), "");
    assert_eq!(after("c 1 3 V V 7 3", "r1c1"), "₁₃ᵍ");
    assert_eq!(after("c 1 3 v 2 V 3 X", "r1c1"), "₁₃");
}

#[test]
fn a_cell_holds_two_colours() {
    assert_eq!(after("v 2 5", "r1c1"), "b     e");
    assert_eq!(after("v 2 5 7", "r1c1"), "b     g");
    assert_eq!(after("v 2 5 2", "r1c1"), "e");
    assert_eq!(after("v 2 5 2 5", "r1c1"), "");
    assert_eq!(after("v 2 5 0", "r1c1"), "");
    assert_eq!(after("v 2 L 5", "r1c1 r1c2"), "b     e|e");
    let mut harness = Harness::playing(&classic());
    let middle = harness.keys("v 2 5 j").middle_of(cell("r1c1"));
    let halves = [middle.x - 2, middle.x + 2].map(|x| harness.style_at((x, middle.y).into()).bg);
    assert_eq!(halves, [1, 4].map(|paint| harness.app.context.look.theme.paints[paint].bg));
}

#[test]
fn what_a_cell_cannot_hold_shows_in_full_beneath() {
    let mut harness = Harness::playing(&classic());
    harness.keys("c 1 3 5 7 9 x 2 4 6").shows("r1c1: notes 1 3 5 7 9; corner 2 4 6");
    harness.command("clear-notes");
    assert_eq!(harness.cell_text(cell("r1c1")), "");
}

#[test]
fn a_focus_picks_cells_out_and_tab_visits_them() {
    let mut harness = Harness::playing(&classic());
    let theme = harness.app.context.look.theme.clone();
    harness.keys("g 3 3 alt-4 g 1 1 f 4").shows("Focus on 4");
    assert_eq!(harness.cell_style(cell("r3c3")).bg, theme.same_note.bg);
    assert_eq!(harness.cell_style(cell("r5c2")).bg, theme.same_cell.bg);
    harness.keys("tab").shows("r3c3").keys("esc").hides("Focus");
    harness.keys("alt-6 g 1 1 F");
    assert_eq!(harness.cell_style(cell("r3c3")).bg, theme.same_cell.bg);
}

#[test]
fn hidden_notes_are_kept_and_come_back_before_they_are_changed() {
    assert_eq!(after("a x 3 P", "r1c1 r1c2"), "|");
    assert_eq!(after("a P P", "r1c1 r1c2"), "₂₃₄|₁₂₆");
    assert_eq!(after("a P 2", "r1c1 r1c2"), "2|");
    assert_eq!(after("a P alt-2", "r1c1 r1c2"), "₃₄|₁₂₆");
    Harness::playing(&classic()).keys("a P").shows("Notes are hidden. P shows them again.");
}

#[test]
fn broken_rules_are_counted_in_plain_words() {
    let mut harness = Harness::playing(&classic());
    harness.keys("9").shows("A rule is broken: two 9s in row 1.");
    harness.keys("0 g 1 4 9").shows("Two rules are broken: two 9s in row 1, and two 9s in box 2.");
    harness.keys("g 1 1 1").shows("Three rules are broken. One of them: two 1s in column 1.");
}

#[test]
fn automatic_notes_are_a_setting() {
    let mut harness = Harness::configured("[assists]\nauto-notes = true", &classic());
    harness.keys("l alt-6 h 2 0");
    assert_eq!(harness.cell_text(cell("r1c2")), "₁₂");
}

#[test]
fn a_bookmark_is_returned_to() {
    assert_eq!(after("2 t l 3 l 1 T", "r1c1 r1c2 r1c3"), "2||");
    Harness::playing(&classic()).keys("T").shows("no earlier bookmark").keys("t").shows("★1");
}

#[test]
fn presets_and_bindings_change_the_keys() {
    let entered = |config: &str, keys| {
        Harness::configured(config, &classic()).keys(keys).cell_text(cell("r1c1"))
    };
    assert_eq!(entered("[keys]\npreset = 'azerty'", "é"), "2");
    assert_eq!(entered("[keys]\npreset = 'laptop'", "k l U"), "2");
    assert_eq!(entered("[keys.bindings]\ndigit-2 = 'w'", "w"), "2");
}
