//! What a drawing shows of a variant's clues.

use std::collections::HashMap;

use super::*;
use crate::corpus;
use crate::formats::Reader;
use crate::puzzle::notation::{cell, grid, variant};
use crate::puzzle::samples::{each_look_of_clue, wild_drawing};
use crate::puzzle::{Conflict, Grid, Place, Puzzle};
use crate::scene::{Frame, Highlights, Scene};

fn plan(scene: &Scene) -> Plan {
    Plan::bare(Frame::of(scene.puzzle), 36)
}

fn pixels(scene: &Scene) -> Pixels {
    let drawing = draw(scene, plan(scene), &Print);
    Rasteriser::default().paint(&drawing, drawing.area())
}

#[test]
fn each_clue_has_a_look_of_its_own_in_black_and_white() {
    let (puzzles, mut seen) = (each_look_of_clue(), HashMap::new());
    for puzzle in &puzzles {
        // So few greys that no two hues of one tone differ.
        let grey = |Rgb([red, green, blue]): Rgb| match red.max(green).max(blue) {
            _ if [red, green, blue] == [255; 3] => 2,
            most => u8::from(most > 150),
        };
        let greys: Vec<u8> =
            pixels(&Scene::new(puzzle, &Grid::BLANK)).colours.into_iter().map(grey).collect();
        let like = seen.insert(greys, puzzle.clues());
        assert!(like.is_none(), "{like:?} and {:?}", puzzle.clues());
    }
}

/// The clues of which the others leave less than a third in sight.
fn hidden_clues(puzzle: &Puzzle) -> Vec<String> {
    let (plan, clues) = (Plan::bare(Frame::of(puzzle), 24), puzzle.clues());
    let painted = |is_kept: &dyn Fn(usize) -> bool| {
        let kept = (0..clues.len()).filter(|&it| is_kept(it) || clues[it].kind.id == "region");
        let kept = kept.map(|index| clues[index].clone()).collect();
        let part = Puzzle::variant(puzzle.size(), Grid::BLANK, Vec::new(), kept).unwrap();
        let drawing = draw(&Scene::new(&part, &Grid::BLANK), plan, &Print);
        Rasteriser::default().paint(&drawing, drawing.area()).colours
    };
    let change = |a: &[Rgb], b: &[Rgb]| {
        a.iter().zip(b).filter(|(a, b)| (0..3).any(|it| a.0[it].abs_diff(b.0[it]) > 12)).count()
    };
    let (none, all) = (painted(&|_| false), painted(&|_| true));
    let is_hidden = |&index: &usize| {
        let clue = &clues[index];
        let is_shared = |cell| {
            clues.iter().filter(|it| it.kind == clue.kind && it.cells.contains(cell)).count() > 1
        };
        // Lines of one kind may run together, and the cursor tells them apart.
        let is_fork = matches!(clue.kind.place, Place::Path(_)) && clue.cells.iter().any(is_shared);
        let rest = change(&all, &painted(&|it| it != index));
        // Inside another shape, one is half the size and may show by its edge alone.
        let share = if clue.kind.place == Place::Cell { 8 } else { 3 };
        !is_fork && share * rest < change(&none, &painted(&|it| it == index))
    };
    (0..clues.len()).filter(is_hidden).map(|index| clues[index].to_string()).collect()
}

#[test]
fn no_clue_hides_another() {
    for clues in [
        ["odd r1c1", "arrow r1c1 r1c2 r1c3"],
        ["even r1c2", "arrow r1c1 r1c2 r1c3 r2c3 r3c3 2"],
        ["odd r1c1", "thermo r1c1 r1c2"],
        ["falling-diagonal", "extra-region r1c1 r2c2 r3c3 r4c4"],
        ["falling-diagonal", "renban r1c1 r2c2 r3c3 r4c4"],
    ] {
        assert_eq!(hidden_clues(&variant(4, "", &clues)), [""; 0]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn no_clue_of_the_corpus_is_hidden_by_others() {
    let hidden = corpus::in_parallel(&corpus::rows("variant/iss.tsv"), |row| {
        let hidden = hidden_clues(&Reader::from_text(&row[3]).only_entry().unwrap().puzzle);
        Vec::from_iter(hidden.iter().map(|clue| format!("{}: {clue}", row[0])))
    });
    assert_eq!(hidden.concat(), [""; 0]);
}

#[test]
fn what_is_outside_the_grid_is_within_the_drawing() {
    for puzzle in each_look_of_clue() {
        let scene = Scene::new(&puzzle, &Grid::BLANK);
        let drawing = draw(&scene, plan(&scene), &Print);
        let room = Area::new(-1, -1, drawing.side + 2, drawing.side + 2);
        let is_within = |shape: &shape::Shape| shape.bounds.within(room) == Some(shape.bounds);
        assert!(drawing.shapes.iter().all(is_within), "{:?}", puzzle.clues());
    }
}

#[test]
fn a_clue_looks_different_under_the_cursor_and_when_it_is_broken() {
    let puzzle = variant(4, "", &["thermo r1c1 r1c2 r1c3", "renban r3c1 r3c2 r3c3"]);
    let plain = Scene::new(&puzzle, &grid("32"));
    let (mut under_cursor, mut broken) = (plain.clone(), plain.clone());
    under_cursor.show_cursor(cell("r1c1"), Highlights { peers: true, digit: false });
    broken.show_conflicts(&Conflict::find_all(&puzzle, &grid("32")));
    let parts = |name| {
        [&plain, &under_cursor, &broken].map(|scene| {
            let drawing = draw(scene, plan(scene), &Print);
            Rasteriser::default().paint(&drawing, plan(scene).area(cell(name)))
        })
    };
    let ([a, b, c], [d, e, f]) = (parts("r1c3"), parts("r3c3"));
    assert!(a != b && b != c && c != a);
    assert!(d == e && e == f);
}

#[test]
fn any_drawing_can_be_painted_and_none_of_its_text_gets_into_the_svg() {
    for seed in 0..4 {
        let puzzle = wild_drawing(seed);
        let mut scene = Scene::new(&puzzle, &Grid::BLANK);
        scene.cells[cell("r1c1")].notes = puzzle.geometry().digits();
        let drawing = draw(&scene, Plan::bare(Frame::of(&puzzle), 12), &Print);
        assert_eq!(decode_png(&png_file(&drawing)).width, drawing.side as usize);
        let svg = String::from_utf8(svg_file(&drawing)).unwrap();
        assert!(roxmltree::Document::parse(&svg).is_ok());
        assert!(!svg.contains("script") && !svg.contains("NaN") && svg.is_ascii());
    }
}
