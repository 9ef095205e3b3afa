//! Links that are drawings: read by our rules where that is proved, and else played as drawn.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::errors::assert_refused;
use super::samples::*;
use crate::depth::seeded;
use crate::formats::base::clue_text::write_clue;
use crate::formats::base::{limits, lz};
use crate::formats::links::{fpuzzles, scl};
use crate::formats::{Entry, Format, Reader, write};
use crate::puzzle::notation::{cells, digits};
use crate::puzzle::{CellSet, Figure, Puzzle, Size};
use crate::reading::proving;
use crate::words::printable;

const SOLVED: &str = "1234341221434321";
const GIVENS: &str = "1..4.41..14.4..1";

fn merged(mut object: Value, more: Value) -> Value {
    more.as_object().unwrap().iter().for_each(|(key, value)| object[key] = value.clone());
    object
}

/// An `scl` puzzle with the usual boxes.
fn drawing(givens: &str, rules: &str, more: Value) -> Value {
    let size = Size::new(givens.len().isqrt()).unwrap();
    let square = |c: char| if c == '.' { json!({}) } else { json!({ "value": c.to_string() }) };
    let squares: Vec<Value> = givens.chars().map(square).collect();
    let rows: Vec<&[Value]> = squares.chunks(size.side()).collect();
    let area =
        |cells: CellSet| Value::from_iter(cells.iter().map(|it| json!([it.row(), it.column()])));
    let regions = Value::from_iter(size.boxes().unwrap().into_iter().map(area));
    merged(json!({ "cells": rows, "regions": regions, "metadata": { "rules": rules } }), more)
}

fn keyed(givens: &str, rules: &str, more: Value) -> Value {
    let square =
        |c: char| c.to_digit(10).map_or(json!({}), |it| json!({ "value": it, "given": true }));
    let squares: Vec<Value> = givens.chars().map(square).collect();
    let rows: Vec<&[Value]> = squares.chunks(givens.len().isqrt()).collect();
    merged(json!({ "size": rows.len(), "grid": rows, "ruleset": rules }), more)
}

fn link(data: &Value) -> String {
    format!("https://sudokupad.app/scl{}", lz::compress(&data.to_string()))
}

fn opened(data: &Value) -> Entry {
    proving(Reader::from_text(&link(data))).or_as_drawn().next().unwrap().unwrap()
}

fn line(colour: &str, points: Value) -> Value {
    json!({ "color": colour, "thickness": 10, "wayPoints": points })
}

fn circle(centre: [f64; 2], width: f64, fill: &str, rim: &str) -> Value {
    json!({
        "center": centre, "width": width, "height": width, "rounded": true,
        "backgroundColor": fill, "borderColor": rim,
    })
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({ "center": centre, "width": 0.25, "height": 0.25, "text": text })
}

/// A rules text, what is drawn, and the clues that the two make.
fn figures() -> Vec<(&'static str, Value, &'static [&'static str])> {
    let ring = |centre| circle(centre, 0.8, "#fff", "#aaa");
    let bulb = circle([0.5, 0.5], 0.8, "#ccc", "#ccc");
    vec![
        (
            "Digits increase from the bulb.",
            json!({ "underlays": [bulb], "lines": [
                line("#ccc", json!([[0.5, 2.5], [0.5, 0.5]])),
                line("#ccc", json!([[0.5, 1.5], [1.5, 1.5]])),
            ]}),
            &["thermo r1c1 r1c2 r1c3", "thermo r1c1 r1c2 r2c2"],
        ),
        (
            "Digits on an arrow sum to its circle.",
            json!({ "overlays": [ring([0.5, 2.5])], "arrows": [line("#aaa", json!([[0.5, 2.1], [0.5, 0.6]]))] }),
            &["arrow 1 r1c3 r1c2 r1c1"],
        ),
        (
            "Pink lines hold consecutive digits. Neighbours on a green line differ by at least two.",
            json!({ "lines": [
                line("#f6f", json!([[0.5, 0.5], [0.5, 1.5]])),
                line("#f6f", json!([[0.5, 2.5], [0.5, 1.5]])),
                line("#6f6", json!([[1.5, 1.5], [1.5, 2.5]])),
            ]}),
            &["whisper 2 r2c2 r2c3", "renban r1c1 r1c2 r1c3"],
        ),
        (
            "Digits on a line lie between those in its circles.",
            json!({
                "overlays": [ring([0.5, 0.5]), ring([0.5, 3.5])],
                "lines": [line("#aaa", json!([[0.5, 0.9], [0.5, 3.1]]))],
            }),
            &["between r1c1 r1c2 r1c3 r1c4"],
        ),
        (
            "",
            json!({ "overlays": [
                circle([0.5, 1.0], 0.3, "#000", "#000"),
                circle([0.5, 2.0], 0.3, "#fff", "#000"),
                text([1.5, 2.0], "V"),
                text([2.0, 0.5], "∨"),
                circle([3.0, 3.0], 0.6, "#fff", "#000"),
                text([2.9, 3.0], "4"),
                text([3.1, 3.0], "2"),
                circle([3.5, 1.5], 0.7, "#0003", "none"),
            ]}),
            &[
                "odd r4c2",
                "white-dot 1 r1c2 r1c3",
                "black-dot 2 r1c1 r1c2",
                "v r2c2 r2c3",
                "greater-than r2c1 r3c1",
                "quadruple 2 4 r3c3 r3c4 r4c3 r4c4",
            ],
        ),
        (
            "Little killer and sandwich rules apply.",
            json!({
                "overlays": [text([-0.5, 1.5], "5"), text([0.5, -0.5], "5")],
                "arrows": [line("#000", json!([[-0.3, 1.7], [-0.1, 1.9]]))],
            }),
            &["little-killer 5 r1c3 r2c4", "sandwich 5 r1c1 r1c2 r1c3 r1c4"],
        ),
        (
            "Coloured lines are palindromes. Digits increase from the bulb.",
            json!({ "underlays": [circle([0.5, 1.5], 0.8, "#ccc", "#ccc")], "lines": [
                line("#d3e", json!([[0.5, 1.5], [1.5, 2.5], [1.5, 3.5]])),
                line("#ccc", json!([[0.5, 1.5], [0.5, 2.5]])),
            ]}),
            &["thermo r1c2 r1c3", "palindrome r1c2 r2c3 r2c4"],
        ),
        (
            "Digits with a white dot are consecutive. Those without a dot may or may not be consecutive.",
            json!({ "overlays": [circle([0.5, 1.0], 0.3, "#fff", "#000")] }),
            &["white-dot 1 r1c1 r1c2"],
        ),
        (
            "Cells in the same position in their boxes cannot hold the same digit.",
            json!({}),
            &["disjoint-groups"],
        ),
    ]
}

#[test]
fn each_figure_is_read_by_its_words() {
    for (rules, more, clues) in figures() {
        let entry = opened(&drawing(SOLVED, rules, more));
        assert_eq!(Vec::from_iter(entry.puzzle.clues().iter().map(write_clue)), clues, "{rules}");
        assert_eq!(entry.rules.unwrap_or_default(), rules);
    }
}

#[test]
fn what_f_puzzles_only_draws_or_writes_is_read_too() {
    let more = json!({ "line": [{ "lines": [["R1C1", "R1C2"]], "outlineC": "#F067F0" }] });
    let entry = opened(&keyed(SOLVED, "Renban lines. Disjoint groups.", more));
    assert_eq!(entry.puzzle.rule_ids(), ["disjoint-groups", "renban"]);
}

#[test]
fn harmless_prose_does_not_stop_a_classic_or_a_killer() {
    let killer_link = written(Format::FPuzzles, &killer());
    let killer_data = lz::expand(killer_link.split_once("load=").unwrap().1).unwrap();
    for prose in [
        "The key lies in the middle box, so look hard at every sum and total.",
        "My last puzzle was an anti-knight monster with thermos; today's grid is kinder.",
        "There is no anti-king constraint. Set for a friend who hates arrows and diagonals.",
        "Es gelten die normalen Regeln.",
    ] {
        assert_eq!(only(&link(&keyed(EASY, prose, json!({})))).puzzle, classic(EASY), "{prose}");
        let data = merged(serde_json::from_str(&killer_data).unwrap(), json!({ "ruleset": prose }));
        assert_eq!(only(&link(&data)).puzzle, killer(), "{prose}");
    }
}

#[test]
fn keys_that_leave_one_solution_are_enough_and_the_text_stays_with_them() {
    let text = "Cells a knights move apart cannot match.";
    let entry = only(&link(&keyed(EASY, text, json!({}))));
    assert_eq!((&entry.puzzle, entry.rules.as_deref()), (&classic(EASY), Some(text)));
    assert_eq!(only(&write(Format::Json, &entry).unwrap()), entry);
    assert!(Format::FPuzzles.drops_text(&entry) && !Format::Json.drops_text(&entry));
}

#[test]
fn clues_that_the_keys_can_do_without_are_still_drawn_for_a_player() {
    let cage = json!({ "cage": [{ "cells": ["R1C1", "R1C2"], "value": "55" }] });
    let data = keyed(EASY, "Digits in a cage sum to its total.", cage);
    assert_eq!(only(&link(&data)).puzzle, classic(EASY));
    assert!(opened(&data).puzzle.drawn().is_some());
}

#[test]
fn a_strange_rule_in_familiar_words_is_played_as_drawn() {
    let cage = json!({ "killercage": [{ "cells": ["R1C2", "R1C3"] }] });
    let data = keyed("1...............", "No two cages have the same sum.", cage);
    assert!(opened(&data).puzzle.drawn().is_some());
}

#[test]
fn the_links_solution_shows_an_unseen_rule_in_any_language() {
    let shifts = [0, 3, 6, 1, 4, 7, 2, 5, 8].into_iter();
    let digit = |at: u8| char::from(b'1' + at % 9);
    let solution: String = shifts.flat_map(|by| (0..9).map(move |at| digit(by + at))).collect();
    // Only the rule tells this from the grid with the first and the second row exchanged.
    let givens = format!("{:.<18}{}", "", &solution[18..]);
    let data = drawing(&givens, "Gleiche Ziffern meiden den Rösselsprung.", json!({}));
    assert!(opened(&data).puzzle.drawn().is_some());
    let solved = opened(&merged(data, json!({ "solution": solution })));
    assert!(solved.puzzle.rule_ids().contains(&"anti-knight"));
}

#[test]
fn the_player_hears_of_an_image_that_is_not_shown() {
    let data =
        drawing(GIVENS, "", json!({ "metadata": { "rules": "Draw a loop.", "bgimage": "a.png" } }));
    assert!(opened(&data).rules.unwrap().ends_with("which is not shown and may hold clues."));
}

#[test]
fn nesting_and_size_have_their_limits_in_a_link() {
    for (data, cause) in [
        (
            format!("{{ce:{}", "[".repeat(50_000)),
            "the data in this link is damaged: recursion limit",
        ),
        (format!("{{ce:[{}]}}", ",".repeat(limits::EXPANDED_LINK)), "this link expands to more"),
    ] {
        assert_refused(format!("scl{}", lz::compress(&data)), &format!("line 1: {cause}"));
    }
}

#[test]
fn what_is_not_understood_needs_the_links_own_solution() {
    let strange = "A digit on a wavy line counts its lonely cousins.";
    let wavy = json!({ "lines": [line("#933", json!([[0.5, 0.5], [1.5, 1.5]]))] });
    let solved = |more: &Value| merged(more.clone(), json!({ "solution": SOLVED }));
    for (rules, more, is_drawn) in [
        (strange, json!({}), true),
        ("Normal rules apply.", wavy.clone(), true),
        (strange, solved(&json!({})), false),
        ("Normal rules apply.", solved(&wavy), false),
        (strange, solved(&wavy), true),
    ] {
        let data = drawing("1234341221434...", rules, more);
        assert_eq!(opened(&data).puzzle.drawn().is_some(), is_drawn, "{data}");
        assert_eq!(Puzzle::parse_variant(&link(&data)).is_err(), is_drawn, "{data}");
    }
}

#[test]
fn a_drawing_keeps_only_what_is_certain() {
    let open = |rules, more| opened(&drawing(GIVENS, rules, more)).puzzle;
    let units = |puzzle: Puzzle| (puzzle.geometry().units().count(), puzzle.geometry().digits());
    let (usual, own) = ("Normal sudoku rules apply. Draw a loop.", "Draw a loop.");
    assert_eq!(units(open(usual, json!({}))), (12, digits("1234")));
    assert_eq!(units(open(own, json!({}))), (0, digits("123456789")));
    assert_eq!(units(open(own, json!({ "solution": SOLVED }))), (12, digits("1234")));
    assert_eq!(
        units(open(own, json!({ "solution": "1994941991494991" }))),
        (0, digits("123456789"))
    );
    let stale = open(usual, json!({ "solution": "2134341221434321" }));
    assert!(!stale.drawn().unwrap().has_solution());
    let refusal = write(Format::Json, &Entry::new(stale)).unwrap_err().to_string();
    assert!(refusal.ends_with("a drawing whose rules ninefold does not know"), "{refusal}");
}

#[test]
fn a_margin_is_no_part_of_the_grid() {
    let mut rows = vec![vec![json!({}); 5]; 5];
    (rows[1][1], rows[0][2]) = (json!({ "value": 1 }), json!({ "value": 7 }));
    let data = json!({ "cells": rows, "solution": "......1234.3412.2143.4321" });
    let puzzle = opened(&data).puzzle;
    assert_eq!((puzzle.side(), puzzle.givens().filled()), (4, cells("r1c1")));
    let Figure::Text { centre, .. } = puzzle.marks()[0].1.figure else { panic!("{puzzle:?}") };
    assert_eq!((centre.down, centre.right), (-50, 150));
}

#[test]
fn a_key_that_we_lack_is_drawn_and_told_but_never_solved() {
    let data = keyed(
        GIVENS,
        "Hi\u{1b}[2J\u{202e}.",
        json!({
            "antiknight": true,
            "zipperline": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }],
        }),
    );
    assert_refused(link(&data), "line 1: this puzzle has the zipperline rule");
    let Entry { puzzle, rules, .. } = opened(&data);
    let rules = rules.unwrap();
    assert!(rules.starts_with("Hi [2J .\nCells a knight's") && rules.contains("zipper"), "{rules}");
    let is_line = |figure: &Figure| matches!(figure, Figure::Line(points, _) if points.len() == 3);
    assert!(puzzle.marks().iter().any(|(_, mark)| is_line(&mark.figure)));
}

#[test]
fn fog_and_too_large_a_drawing_are_refused_even_for_play() {
    let many = vec![text([0.5, 0.5], "x"); limits::MARKS + 1];
    for (data, cause) in [
        (drawing(GIVENS, "", json!({ "foglight": [[0, 0]] })), "has fog"),
        (keyed(GIVENS, "", json!({ "cage": [{ "cells": ["R1C1"], "value": "FOW" }] })), "has fog"),
        (drawing(GIVENS, "", json!({ "overlays": many })), "limit of 5000 marks"),
    ] {
        let error = Reader::from_text(&data.to_string()).or_as_drawn().next().unwrap().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// Where each value of the tree is.
fn pointers(value: &Value, here: &str, all: &mut Vec<String>) {
    let listed =
        value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (at.to_string(), it));
    let keyed = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    for (key, inner) in listed.chain(keyed) {
        all.push(format!("{here}/{key}"));
        pointers(inner, &format!("{here}/{key}"), all);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mangled_drawing_is_read_or_refused(pick: Index, edits in prop::collection::vec(any::<(Index, Index, bool)>(), 1..5)) {
        let mut samples: Vec<Value> = figures().into_iter().map(|(rules, more, _)| drawing(GIVENS, rules, more)).collect();
        samples.push(drawing(GIVENS, "", json!({ "lines": [{ "d": "M0 0l9-9C1 2 3 4 5 6zh3", "color": "red", "fill": "#123" }] })));
        let item = json!([{ "cell": "R0C1", "cells": ["R1C1", "R1C2"], "lines": [["R1C1", "R2C2"]], "value": "3", "width": 0.5 }]);
        let keys = ["arrow", "lockout", "xsum", "clone", "ratio", "inequality", "cage", "circle", "line", "new"];
        samples.push(keyed(GIVENS, "Draw a loop.", keys.map(|key| (key, item.clone())).into_iter().collect()));
        let strange = json!([
            null, true, 0, -1, 0.5, 1, 1.5, 2, 3.5, 1e300, -1e300, 4294967295_u32, "", "\u{1b}é", "R999C-9",
            "M1e999 0A", "99999999999", [], [[]], [[0.5, 0.5], [0.5, 0.5]], {},
        ]);
        let mut data = pick.get(&samples).clone();
        for (place, value, is_drawn) in edits {
            let mut all = Vec::new();
            pointers(&data, "", &mut all);
            all.retain(|it| !is_drawn || !["/cells", "/regions", "/grid"].iter().any(|part| it.starts_with(part)));
            *data.pointer_mut(&all[place.index(all.len())]).unwrap() = value.get(strange.as_array().unwrap()).clone();
        }
        let read = if data.get("grid").is_some() { fpuzzles::read } else { scl::read };
        if let Ok(entry) = read(&data) {
            let rules = entry.rules.unwrap_or_default();
            assert!(rules.lines().all(|line| printable(line) == line));
            assert!(entry.claim.is_some() || entry.puzzle.drawn().is_none());
        }
    }
}
