//! What the text board shows of a variant, with no colour to help.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::*;
use crate::corpus;
use crate::formats::Reader;
use crate::puzzle::notation::{cell, cells, digits, variant};
use crate::puzzle::samples::{each_look_of_clue, wild_drawing};
use crate::puzzle::{Cage, DigitSet, Grid, Puzzle};
use crate::scene::{Frame, Highlights, Scene, Tag};
use crate::store::KeyPreset;
use crate::tui::canvas::{Canvas, Look};
use crate::tui::keys::Keymap;
use crate::tui::theme::Theme;

const SIZES: [CellSize; 4] = [CellSize::Compact, CellSize::Square, CellSize::Large, CellSize::Huge];

fn look(ascii: bool) -> Look {
    let keymap = Keymap::of_preset(KeyPreset::Standard);
    Look { theme: Theme::default(), keymap, ascii, big_digits: true, pictures: None }
}

/// Compact cells get no rows for margins, as at 80x24.
fn drawn(scene: &Scene, size: CellSize, look: &Look) -> Buffer {
    let margins = match size {
        CellSize::Compact => Margins { left: 3, right: 2, ..Margins::default() },
        _ => Margins::of(Frame::of(scene.puzzle)),
    };
    let grid = size.board(scene.puzzle.size());
    let area = Rect::from((Position::new(margins.left, margins.top), grid));
    let mut buffer = Buffer::empty(Rect::from(margins.around(grid)));
    let mut canvas = Canvas::new(&mut buffer, look);
    draw_board(&mut canvas, TextBoard { area, size, margins, has_labels: true }, scene);
    canvas.finish();
    buffer
}

fn text(puzzle: &Puzzle, notes: DigitSet, size: CellSize, look: &Look) -> String {
    let mut scene = Scene::new(puzzle, puzzle.givens());
    scene.cells.0.iter_mut().for_each(|view| view.notes = notes);
    let buffer = drawn(&scene, size, look);
    let row = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    buffer.area.rows().map(|area| row(area).trim_end().to_owned() + "\n").collect()
}

#[test]
fn each_clue_has_a_look_of_its_own_at_every_size_and_among_notes() {
    let puzzles = each_look_of_clue();
    for look in [look(false), look(true)] {
        for (size, notes) in SIZES.into_iter().flat_map(|it| [(it, ""), (it, "12356")]) {
            let mut seen = HashMap::new();
            for puzzle in &puzzles {
                let text = text(puzzle, digits(notes), size, &look);
                assert!(!text.contains('?'), "{text}");
                let like = seen.insert(text.clone(), puzzle.clues());
                assert!(like.is_none(), "{like:?} and {:?}\n{text}", puzzle.clues());
            }
        }
    }
}

fn crowded() -> Puzzle {
    let puzzle = variant(
        9,
        "....5",
        &[
            "thermo r1c1 r1c2 r2c2 r3c3 r3c4",
            "white-dot r1c1 r1c2",
            "arrow r1c8 r1c9 r2c9 r3c9 r3c8 2",
            "whisper r5c1 r5c2 r4c3 r4c4",
            "renban r4c2 r5c3 r6c3",
            "between r7c1 r8c1 r9c1 r9c2",
            "black-dot r8c3 r9c3",
            "black-dot r8c5 r8c6 3",
            "x r7c8 r7c9",
            "greater-than r9c8 r8c8",
            "quadruple r4c6 r4c7 r5c6 r5c7 1 2 3 4",
            "odd r7c4",
            "even r7c5",
            "candidates r6c9 1 5 9",
            "sandwich r1c6 r2c6 r3c6 r4c6 r5c6 r6c6 r7c6 r8c6 r9c6 12",
            "sandwich r8c1 r8c2 r8c3 r8c4 r8c5 r8c6 r8c7 r8c8 r8c9 35",
            "little-killer r3c1 r2c2 r1c3 14",
            "little-killer r1c7 r2c8 r3c9 20",
        ],
    );
    let cages = [(17, "r1c6 r2c6"), (9, "r5c7 r5c8"), (12, "r2c2 r2c3")];
    let cages = cages.map(|(sum, names)| Cage::new(cells(names), Some(sum)).unwrap());
    Puzzle::variant(puzzle.size(), *puzzle.givens(), cages.into(), puzzle.clues().into()).unwrap()
}

#[test]
fn a_crowded_board() {
    let drawn = |size, ascii| text(&crowded(), DigitSet::EMPTY, size, &look(ascii));
    insta::assert_snapshot!("crowded_compact", drawn(CellSize::Compact, false));
    insta::assert_snapshot!("crowded_ascii", drawn(CellSize::Compact, true));
    insta::assert_snapshot!("crowded_large", drawn(CellSize::Large, false));
}

#[test]
fn lines_that_share_a_step_have_one_letter_there() {
    let lines = ["renban r1c1 r2c1 r3c1", "renban r2c1 r3c1 r4c1", "renban r2c2 r2c1 r3c1"];
    let text = text(&variant(6, "", &lines), DigitSet::EMPTY, CellSize::Compact, &look(false));
    assert_eq!(text.lines().nth(4).unwrap().matches('R').count(), 1, "{text}");
}

#[test]
fn slanting_lines_side_by_side_make_no_level_line() {
    let puzzle = variant(4, "", &["renban r3c1 r2c2 r1c3", "renban r3c2 r2c3 r1c4"]);
    let text = text(&puzzle, DigitSet::EMPTY, CellSize::Compact, &look(false));
    assert!(!text.contains('═') && text.matches('╱').count() == 10, "{text}");
}

#[test]
fn a_tag_keeps_off_a_clue() {
    let puzzle = variant(6, "", &["x r1c1 r2c1"]);
    let mut scene = Scene::new(&puzzle, &Grid::BLANK);
    scene.tags.push(Tag { cells: cells("r1c1 r1c2 r2c1 r2c2"), text: "box 1".into() });
    let buffer = drawn(&scene, CellSize::Compact, &look(false));
    assert!(["X", "b"].iter().all(|&sign| buffer.content.iter().any(|it| it.symbol() == sign)));
}

#[test]
fn any_notes_fit_inside_a_circle() {
    let (puzzle, look) = (variant(4, "", &["odd r1c1"]), look(false));
    let nine = variant(9, "", &["odd r1c1"]);
    for bits in (0..512).step_by(7).chain([511]) {
        let text = text(&nine, DigitSet::from_bits(bits), CellSize::Compact, &look);
        let first: String = text.lines().nth(1).unwrap().chars().skip(4).take(7).collect();
        assert!(first.starts_with('◖') && first.ends_with('◗'), "{first}");
    }
    assert!(text(&puzzle, digits("13"), CellSize::Compact, &look).contains("◖  ₁₃ ◗"));
}

#[test]
fn the_clues_on_the_cursors_cell_stand_out_and_no_others() {
    let puzzle = variant(4, "", &["renban r1c1 r1c2 r1c3", "whisper r3c1 r3c2 r3c3"]);
    let mut scene = Scene::new(&puzzle, &Grid::BLANK);
    scene.show_cursor(cell("r1c1"), Highlights { peers: true, digit: false });
    let buffer = drawn(&scene, CellSize::Compact, &look(false));
    let is_bold = |letter| {
        let sign = buffer.content.iter().find(|it| it.symbol() == letter).unwrap();
        sign.modifier.contains(ratatui::style::Modifier::BOLD)
    };
    assert_eq!(["R", "W"].map(is_bold), [true, false]);
}

#[test]
fn no_drawing_gets_a_code_or_a_wide_character_onto_the_board() {
    for (seed, size) in (0..12).zip(SIZES.into_iter().cycle()) {
        let text = text(&wild_drawing(seed), digits("19"), size, &look(seed % 3 == 0));
        let is_narrow = |symbol| unicode_width::UnicodeWidthChar::width(symbol) == Some(1);
        assert!(text.lines().flat_map(str::chars).all(is_narrow), "{text}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn no_clue_of_the_corpus_is_hidden_by_others_or_by_notes_at_80x24() {
    let looks = [look(false), look(true)];
    let hidden = corpus::in_parallel(&corpus::rows("variant/iss.tsv"), |row| {
        let puzzle = Reader::from_text(&row[3]).only_entry().unwrap().puzzle;
        let boards = |puzzle: &Puzzle| {
            looks
                .each_ref()
                .map(|look| text(puzzle, puzzle.size().digits(), CellSize::Compact, look))
        };
        let (whole, marks) = (boards(&puzzle), puzzle.marks());
        let is_hidden = |&index: &usize| {
            // A stem that goes on as another clue's has nothing of its own to show.
            let is_own = |cell| {
                let on_cell = puzzle.clues().iter().filter(|it| it.cells.contains(cell));
                on_cell.filter(|it| it.kind == puzzle.clues()[index].kind).count() == 1
            };
            let mut others = puzzle.clues().to_vec();
            let clue = others.remove(index);
            let is_line = matches!(clue.kind.place, crate::puzzle::Place::Path(_));
            let cages = puzzle.cages().to_vec();
            marks.iter().any(|&(owner, _)| owner == index)
                && (!is_line || clue.cells.iter().any(is_own))
                && Puzzle::variant(puzzle.size(), *puzzle.givens(), cages, others)
                    .is_ok_and(|rest| boards(&rest).iter().zip(&whole).any(|(a, b)| a == b))
        };
        let hidden = (0..puzzle.clues().len()).filter(is_hidden);
        hidden.map(|index| format!("{}: {}", row[0], puzzle.clues()[index])).collect::<Vec<_>>()
    });
    assert_eq!(hidden.concat(), [""; 0]);
}
