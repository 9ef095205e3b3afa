//! Playing with the mouse alone. The classic's first row is `. . . . 5 9 7 . 8`.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::fixtures::{classic, killer};
use crate::puzzle::notation::{cell, cells, digit};
use crate::puzzle::{Cell, Digit};
use crate::tui::harness::Harness;

const PRESS: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);

fn point(ui: &mut Harness, kind: MouseEventKind, cell: Cell) -> &mut Harness {
    let middle = ui.middle_of(cell);
    ui.mouse(kind, middle)
}

/// Clicks the digit where the pad under the board shows it, before its small count.
fn press_key(ui: &mut Harness, digit: Digit) -> &mut Harness {
    let pad = ui.text().lines().nth(22).unwrap().to_owned();
    let x = pad.chars().position(|symbol| symbol == digit.to_char()).unwrap();
    ui.mouse(PRESS, Position::new(x as u16, 22))
}

#[test]
fn the_mouse_clicks_drags_and_adds() {
    let mut ui = Harness::playing(&classic());
    point(&mut ui, PRESS, cell("r3c1")).shows("r3c1");
    point(&mut ui, DRAG, cell("r3c2")).shows("2 cells selected");
    point(&mut ui, MouseEventKind::Down(MouseButton::Right), cell("r7c7")).shows("3 cells");
    ui.click(": commands").click("Mode: notes").shows("NOTES");
}

#[test]
fn a_game_is_played_from_the_menu_to_the_next_without_a_key() {
    let mut ui = Harness::playing(&killer());
    ui.click("m menu").click("Continue").click("add all notes");
    let solution = ui.game().solution().to_grid();
    // A wrong digit is erased, and then half are entered cell first and half digit first.
    press_key(&mut ui, digit(1)).shows("A rule is broken").click("erase").hides("is broken");
    for cell in Cell::all().take(40) {
        press_key(point(&mut ui, PRESS, cell), solution[cell].unwrap());
    }
    ui.click("hold");
    for digit in Digit::all() {
        press_key(&mut ui, digit).shows(&format!("Holding {digit}"));
        for cell in solution.cells_holding(digit).iter().filter(|cell| cell.index() >= 40) {
            assert_eq!(ui.game().outcome(), None);
            point(&mut ui, PRESS, cell);
        }
    }
    ui.shows("Solved in").click("another medium killer").hides("Solved in");
    assert_ne!(*ui.game().puzzle(), killer());
}

#[test]
fn every_mode_and_colour_is_a_click_away() {
    let mut ui = Harness::playing(&classic());
    point(ui.hides("corner").shows("left to place"), PRESS, Cell::FIRST);
    press_key(ui.click(" note "), digit(2));
    press_key(ui.click("corner"), digit(4));
    ui.click("colour").click("3c").click("on notes").click("7g");
    assert_eq!(press_key(&mut ui, digit(2)).cell_text(cell("r1c1")), "c⁴ ₂ᵍ");
    assert_eq!(press_key(ui.click(" digit "), digit(3)).game().grid()[Cell::FIRST], Some(digit(3)));
}

#[test]
fn the_pad_beside_the_board_has_the_same_buttons_at_every_size() {
    for (width, height) in [(80, 30), (105, 24), (120, 30), (160, 45), (200, 60)] {
        let mut ui = Harness::playing(&classic());
        let roomy = ui.resize(width, height).has("Digit first");
        // Only the 7s have four to go.
        ui.click("×4");
        assert_eq!(ui.game().grid()[Cell::FIRST], Some(digit(7)), "{width}x{height}");
        ui.click(if roomy { "Erase" } else { "erase" });
        ui.click(if roomy { "Colours" } else { "colour" }).click("5e");
        let square = ui.game().board()[Cell::FIRST].clone();
        assert_eq!((square.entry, square.colours()[0].map(|it| it.letter())), (None, Some('e')));
    }
}

#[test]
fn a_click_on_a_notes_place_does_what_its_digit_would() {
    for (width, height, [right, down]) in
        [(120, 30, [-1, 0]), (120, 45, [-2, 1]), (200, 60, [-3, 1])]
    {
        let mut ui = Harness::playing(&classic());
        let Position { x, y } = ui.resize(width, height).keys("c").middle_of(cell("r1c2"));
        let seven = Position::new(x.saturating_add_signed(right), y.saturating_add_signed(down));
        let notes = |ui: &mut Harness| ui.game().notes()[cell("r1c2")].to_string();
        assert_eq!(notes(ui.mouse(PRESS, seven)), "", "the first click only moves the cursor");
        assert_eq!(notes(ui.mouse(PRESS, seven)), "7");
        assert_eq!(notes(ui.mouse(PRESS, seven)), "");
        ui.mouse(PRESS, seven).keys("z").mouse(PRESS, seven);
        assert_eq!(ui.game().grid()[cell("r1c2")], Some(digit(7)));
    }
}

#[test]
fn a_sweep_that_starts_on_a_note_leaves_it_alone() {
    let mut ui = Harness::playing(&classic());
    point(ui.keys("a"), PRESS, Cell::FIRST);
    assert_eq!(ui.cell_text(Cell::FIRST), "3");
    point(&mut ui, DRAG, cell("r1c2")).shows("2 cells selected");
    assert!(ui.game().board().entries().filled().is_empty());
}

#[test]
fn a_held_digit_is_dragged_as_a_note_and_picked_up_from_a_given() {
    let mut ui = Harness::playing(&classic());
    let noted = |ui: &Harness| ui.game().notes().cells_where(|notes| notes.contains(digit(9)));
    point(point(&mut ui, PRESS, Cell::FIRST).click("hold"), PRESS, cell("r1c6")).shows("Holding 9");
    point(&mut ui, MouseEventKind::Down(MouseButton::Right), cell("r3c2"));
    point(ui.click(" note "), PRESS, cell("r3c1"));
    point(point(&mut ui, DRAG, cell("r3c2")), DRAG, cell("r3c3"));
    assert_eq!(noted(&ui), cells("r3c1 r3c2 r3c3"));
    point(point(&mut ui, PRESS, cell("r3c3")), DRAG, cell("r3c2"));
    assert_eq!(noted(&ui), cells("r3c1"));
    ui.keys("esc").hides("Holding");
}

#[test]
fn a_click_strikes_a_combination_out() {
    Harness::playing(&killer()).click("579").shows("489 ×579 678").click("579").hides("×579");
}

#[test]
fn in_the_lowest_panel_the_pad_gives_way_to_combinations_only_for_the_keyboard() {
    let mut ui = Harness::playing(&killer());
    ui.resize(80, 23).shows("489 579 678").hides("erase");
    point(&mut ui, PRESS, Cell::FIRST).shows("erase").keys("1").shows("erase").shows("is broken");
}
