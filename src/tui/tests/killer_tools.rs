//! Cages in play. In box 1 are a 21 cage in row 1 and an 11 cage of four, and r3c3 starts a 15.

use super::fixtures::killer;
use crate::puzzle::notation::cell;
use crate::tui::harness::Harness;

#[test]
fn broken_rules_are_marked_and_named() {
    let mut harness = Harness::playing(&killer());
    harness.keys("7 l 7").shows("two 7s in this cage");
    assert_eq!(harness.cell_text(cell("r1c1")), "!7!");
    harness.keys("9 l 3").shows("this cage adds up to 19, not 21").shows("21!");
    harness.keys("g 9 9").shows("the 21 cage at r1c1 adds up to 19, not 21");
}

#[test]
fn the_cursors_cage_lists_its_combinations() {
    let mut harness = Harness::playing(&killer());
    harness.shows("cage 21 in 3").shows("21 in 3 cells: 489 579 678");
    harness.keys("9").shows("12 in 2 cells: 48 57");
    harness.keys("g 5 7 9").shows("This cage is 5 over its sum");
}

#[test]
fn the_list_of_combinations_can_be_kept_for_when_it_is_asked_for() {
    let mut harness = Harness::configured("[assists]\nlist-combinations = false", &killer());
    harness.hides("579").keys("o").shows("579").keys("esc").hides("579");
    harness.resize(120, 45).hides("579");
}

#[test]
fn combinations_are_struck_out_saved_and_undone() {
    let mut harness = Harness::playing(&killer());
    harness.keys("o right space").shows("489 [×579] 678 needs 8");
    assert_eq!(harness.game().board()[cell("r1c1")].struck().len(), 1);
    harness.keys("u").shows("[579]").keys("7").shows("489 [×579] ×678");
    harness.keys("a esc");
    assert_eq!(harness.cell_text(cell("r1c2")), "₄₈₉");
    harness.keys("o 0").hides("×678");
}

#[test]
fn notes_narrow_the_combinations_if_the_player_wants() {
    let mut harness = Harness::playing(&killer());
    harness.keys("alt-4 alt-5").shows("489 579 678").keys("o c esc").shows("489 579 needs 9");
}

#[test]
fn a_selection_shows_its_sums() {
    let mut harness = Harness::playing(&killer());
    harness.keys("4 G").shows("1 whole cage: 21, with 4 placed and 17 left.");
    harness.keys("esc B").shows("45 − 32 = 13 in r2c3+r3c3.").shows("in r1c4+r2c4+r3c4.");
    harness.keys("=").shows("Sum [13] Cells 2");
    harness.keys("esc G").shows("in r1c4+r2c4+r3c4.").hides("r2c3+");
}

#[test]
fn the_calculator_takes_any_sum_and_size() {
    let mut harness = Harness::playing(&killer());
    harness.keys("=").shows("Sum [21] Cells 3");
    harness.keys("1 0").shows("127 136 145 235");
    harness.keys("tab tab 1 tab 7").shows("136 145 needs 1").hides("127");
    harness.keys("tab 4 5 tab 2").shows("no combination fits").keys("esc");
    assert_eq!(harness.game().moves_made(), 0);
}

#[test]
fn notes_can_be_filled_in_from_the_sums() {
    let mut harness = Harness::playing(&killer());
    assert_eq!(harness.keys("a").cell_text(cell("r5c7")), "₁…₉");
    assert_eq!(harness.keys("A").cell_text(cell("r5c7")), "₁₃");
}
