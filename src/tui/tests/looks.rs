//! Snapshots of the layouts, and the styles that a snapshot's text cannot show.

use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::fixtures::{classic, killer};
use crate::puzzle::Puzzle;
use crate::puzzle::notation::cell;
use crate::tui::harness::Harness;

const SOME_PLAY: &str = "A 4 l x 8 9 z j v 1 z g 5 7";

#[test]
fn compact_layout() {
    insta::assert_snapshot!("compact_killer", Harness::playing(&killer()).keys(SOME_PLAY).text());
    insta::assert_snapshot!("compact_classic", Harness::playing(&classic()).keys("a 2 l 5").text());
}

#[test]
fn large_layout() {
    let text = Harness::playing(&killer()).resize(120, 45).keys(SOME_PLAY).text();
    insta::assert_snapshot!("large_killer", text);
}

#[test]
fn square_and_huge_layouts() {
    let mut harness = Harness::playing(&killer());
    insta::assert_snapshot!("square_killer", harness.resize(120, 30).keys(SOME_PLAY).text());
    let mut harness = Harness::playing(&classic());
    insta::assert_snapshot!("huge_classic", harness.resize(160, 58).keys("a 2 l x 1 6").text());
}

#[test]
fn digits_are_three_rows_high_unless_a_setting_keeps_them_small() {
    let rows = |config| {
        let mut harness = Harness::configured(config, &classic());
        harness.resize(120, 45).keys("a 2 j");
        ["r1c1", "r1c2", "r1c5"].map(|name| harness.cell_rows(cell(name)).join("|"))
    };
    assert_eq!(
        rows(""),
        ["  ╶─┐  |  ┌─┘  |  └─╴  ", " 1     |     6 |       ", "  ┏━╸  |  ┗━┓  |  ╺━┛  "]
    );
    assert_eq!(
        rows("[display]\nbig-digits = false"),
        ["       |   2   |       ", " ₁     |     ₆ |       ", "       |   5   |       "]
    );
}

/// What is drawn along a cell's top, and at its left, for each kind of line.
#[test]
fn an_edge_a_wall_and_a_border_differ_in_shape_at_every_size() {
    for (config, size) in ["", "[display]\nascii = true"]
        .into_iter()
        .flat_map(|config| [(80, 24), (120, 30), (160, 45), (200, 60)].map(|size| (config, size)))
    {
        let mut harness = Harness::configured(config, &killer());
        let layout = harness.resize(size.0, size.1).app.context.board_layout();
        let text: Vec<Vec<char>> = harness.text().lines().map(|it| it.chars().collect()).collect();
        let at = |x: u16, y: u16| text[usize::from(y)][usize::from(x)];
        let area = |name| layout.cell_size.cell(layout.board, cell(name));
        let lefts = ["r1c2", "r2c3", "r1c4"].map(area).map(|it| at(it.x - 1, it.y + it.height / 2));
        let tops = ["r3c1", "r2c2", "r4c2"].map(area).map(|it| at(it.x + 1, it.y - 1));
        for [edge, wall, border] in [lefts, tops] {
            let differ = edge != wall && wall != border && border != edge;
            assert!(differ && edge != ' ', "{config} {size:?}: {edge} {wall} {border}");
        }
    }
}

#[test]
fn a_sum_has_its_cages_background_or_else_points_to_it() {
    let harness = Harness::playing(&killer());
    let first = harness.middle_of(cell("r5c7"));
    let tab = harness.style_at(Position::new(first.x - 3, first.y - 1));
    assert_eq!(tab.bg, harness.cell_style(cell("r5c7")).bg);
    assert_ne!(tab.bg, harness.cell_style(cell("r4c7")).bg);
    Harness::configured("[display]\ntheme = 'monochrome'", &killer()).shows("21▾");
}

#[test]
fn uncaged_cells_and_cages_joined_at_a_corner() {
    let cages = ".Cage~9~R1C1~R2C2.Cage~0~R1C3~R1C4";
    let cages = cages.parse::<Puzzle>().unwrap().cages().to_vec();
    let puzzle = Puzzle::with_cages(*classic().givens(), cages).unwrap();
    insta::assert_snapshot!("odd_cages", Harness::playing(&puzzle).text());
}

#[test]
fn ascii_mode_leaves_nothing_else_on_any_screen() {
    let mut harness = Harness::configured("[display]\nascii = true", &killer());
    insta::assert_snapshot!("ascii_killer", harness.keys(SOME_PLAY).keys("alt-3").text());
    for key in "i i i esc ? esc m esc n esc d esc S esc % esc , esc e esc E esc y esc p".split(' ')
    {
        let text = harness.keys(key).text();
        assert!(text.is_ascii(), "{text}");
    }
}

#[test]
fn a_terminal_that_is_too_small_says_what_it_needs() {
    Harness::playing(&classic())
        .resize(30, 8)
        .shows("ninefold needs 73x23. This terminal is 30x8.");
}

#[test]
fn the_cursors_row_column_box_and_digit_are_highlighted() {
    let mut harness = Harness::playing(&classic());
    let theme = harness.app.context.look.theme.clone();
    harness.keys("g 9 9 alt-5 g 1 5");
    let background = |name| harness.cell_style(cell(name)).bg;
    assert_eq!(background("r1c5"), theme.cursor.bg);
    assert_eq!(["r1c1", "r9c5", "r3c4"].map(background), [theme.peer.bg; 3]);
    assert_eq!(
        ["r4c7", "r9c9", "r2c1"].map(background),
        [theme.same_cell.bg, theme.same_note.bg, theme.screen.bg]
    );
}

#[test]
fn the_cursors_cage_stands_out_and_neighbouring_cages_differ() {
    let harness = Harness::playing(&killer());
    let background = |name| harness.cell_style(cell(name)).bg;
    assert_eq!(background("r1c3"), harness.app.context.look.theme.cursor_cage.bg);
    assert_eq!(background("r5c7"), background("r6c7"));
    assert_ne!(background("r5c7"), background("r5c8"));
}

#[test]
fn without_colour_the_cursor_givens_and_entries_still_differ() {
    let mut harness = Harness::configured("[display]\ntheme = 'monochrome'", &classic());
    harness.keys("2 j");
    let style = |name| harness.cell_style(cell(name));
    assert_eq!(
        ["r2c1", "r1c5", "r1c1"].map(|name| style(name).add_modifier),
        [Modifier::REVERSED, Modifier::BOLD, Modifier::empty()]
    );
    assert_eq!(style("r2c1").bg, Some(Color::Reset));
}

#[test]
fn with_neither_colour_nor_small_digits_notes_recede_until_a_focus_picks_them_out() {
    let config = "[display]\ntheme = 'monochrome'\nascii = true";
    let mut harness = Harness::configured(config, &classic());
    let are_dim = |harness: &mut Harness| {
        ["r1c2", "r1c8"].map(|it| harness.cell_style(cell(it)).add_modifier.contains(Modifier::DIM))
    };
    assert_eq!(harness.keys("a").cell_text(cell("r1c8")), "46");
    assert_eq!(are_dim(&mut harness), [true, true]);
    assert_eq!(are_dim(harness.keys("F")), [true, false]);
}
