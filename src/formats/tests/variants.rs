//! Variants as other programs and people write them.

use serde_json::{Value, json};

use super::samples::*;
use crate::formats::Format;
use crate::puzzle::Puzzle;
use crate::puzzle::notation::variant;

/// It has one solution.
const SMALL: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3.~R2C3_1.~R3C2_1.~R3C3_4";
const REGIONS: &str =
    "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii";

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let outcomes = outcomes(text);
    assert!(outcomes.len() == 1 && outcomes[0].contains(cause), "{text}: {outcomes:?}");
}

#[test]
fn constraints_mean_what_they_do_in_their_solver() {
    for (text, side, clues) in [
        (".X~R1C1~R1C2~R2C2.AntiKing", 9, &["x r1c1 r1c2", "x r1c2 r2c2", "anti-king"][..]),
        (".V~R1C1~R1C2", 9, &["v r1c1 r1c2"]),
        ("Thermo~R1C1~R1C2.Windoku", 9, &["thermo r1c1 r1c2", "windoku"]),
        ("AntiKing.Thermo~R1C1~R1C2", 9, &["thermo r1c1 r1c2", "anti-king"]),
        (
            "Thermo~R1C1~R1C2 .Windoku.X~R5C5~R5C6",
            9,
            &["thermo r1c1 r1c2", "windoku", "x r5c5 r5c6"],
        ),
        (".GreaterThan~R2C2~R1C2~R2C3", 9, &["greater-than r2c2 r1c2", "greater-than r2c2 r2c3"]),
        (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", 9, &["arrow 2 r1c1 r1c2 r2c1 r3c1"]),
        (".Whisper~R1C1~R1C2.Shape~6x6", 6, &["whisper 5 r1c1 r1c2"]),
        (
            ".Shape~4x4.LittleKiller~4~R2C4.Sandwich~5~C2",
            4,
            &["little-killer 4 r2c4 r1c3", "sandwich 5 r1c2 r2c2 r3c2 r4c2"],
        ),
        (".~R1C1_2_4_6_8~R1C2_1_2", 9, &["even r1c1", "candidates 1 2 r1c2"]),
        (
            ".StrictKropki.Quad~R1C1~7~2",
            9,
            &["all-white-dots", "all-black-dots", "quadruple 2 7 r1c1 r1c2 r2c1 r2c2"],
        ),
        (".Shape~4x4.Jigsaw~1001011001101001", 4, &[]),
    ] {
        match clues {
            [] => assert_refused(text, "the extra region at r1c2 has 8 cells"),
            _ => assert_eq!(only(text).puzzle, variant(side, "", clues), "{text}"),
        }
    }
}

#[test]
fn no_constraint_is_passed_over() {
    for name in ["Zipper", "XSum", "NFA", "Sum~3"] {
        let rule = format!("has the {} rule", name.trim_end_matches("~3"));
        assert_refused(&format!(".{name}~R1C1~R1C2.Cage~3~R1C1~R1C2"), &rule);
    }
    assert_refused(".Or.Cage~3~R1C1~R1C2.End", "has the Or and End rules");
    assert_refused("C1~R1C2.Cage~3~R2C1~R2C2", "have lost what goes before \"C1\"");
    assert_refused(".NoBoxes.~R1C1_1", "has the NoBoxes rule");
    assert_refused(
        ".Shape~16x16.~R1C1_1",
        "this puzzle is 16x16, and ninefold plays only 4x4 to 9x9",
    );
}

#[test]
fn lines_of_constraints_are_a_list_only_if_each_is_a_puzzle() {
    let small = only(SMALL).puzzle.to_string();
    assert_eq!(outcomes([SMALL; 3].join("\n")), [&*small; 3]);
    assert_eq!(outcomes(format!("{SMALL}\n.{SMALL}")), [&*small; 2]);
    for parted in [SMALL.replace('.', "\n."), SMALL.replace(".~R2C1", "\n.~R2C1")] {
        assert_eq!(outcomes(parted), [&*small]);
    }
    for width in 20..SMALL.len() {
        assert_eq!(outcomes(wrapped(SMALL, width)), [&*small], "{width}");
    }
}

#[test]
fn a_title_or_a_column_may_name_the_rules_that_a_puzzle_has() {
    for text in [format!("Thermo sudoku\n{SMALL}"), format!("id,rules,puzzle\n1,thermo,{SMALL}")] {
        assert_eq!(only(&text).puzzle, only(SMALL).puzzle);
    }
}

#[test]
fn our_json_is_easy_to_write_by_hand() {
    let expected =
        variant(4, "1", &["thermo r1c1 r2c2", "sandwich 5 r2c4 r2c3 r2c2 r2c1", "anti-king"]);
    for text in [
        r#"{"ninefold":2,"givens":"1...............","clues":["Thermometer: R1C1 R2C2","sandwich 5 r2c4 r2c3","antiking"]}"#,
        r#"{"givens":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], "comment":"mine", "clues":[{"kind":"anti-king"},
            {"kind":"thermo","cells":"r1c1 r2c2"}, {"kind":"sandwich","numbers":5,"cells":["r2c4","r2c1"]}]}"#,
    ] {
        assert_eq!(only(text).puzzle, expected);
    }
    assert_eq!(
        variant(4, "1", &["whisper r1c1 r1c2", "white-dot 2 r2c1 r2c2"]).to_string(),
        r#"{"ninefold":2,"size":4,"givens":"1...............","clues":[{"kind":"white-dot","numbers":[2],"cells":["r2c1","r2c2"]},{"kind":"whisper","cells":["r1c1","r1c2"]}]}"#
    );
}

#[test]
fn a_slip_in_our_json_is_named() {
    for (rest, cause) in [
        (
            r#""clues":["thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9"]"#,
            "the thermometer from r1c1 to r2c9 has 10 cells",
        ),
        (
            r#""clues":["white-dot r1c1 r2c2"]"#,
            "the white dot between r1c1 and r2c2 joins cells that do not",
        ),
        (r#""clues":["region r1c1 r1c2"]"#, "the region at r1c1 has 2 cells, but it needs 9"),
        (r#""clues":["renbam r1c1 r1c2"]"#, "is it \"renban\"?"),
        (
            r#""clues":["diagonal"]"#,
            "whose kinds of clue are \"falling-diagonal\" or \"rising-diagonal\"",
        ),
        (r#""clues":["zipper r1c1 r1c2"]"#, "the zipper rule, which ninefold does not play"),
        (
            r#""clues":[{"kind":"whisper","cells":["r1c1","r1c2"],"least":4}]"#,
            "the key \"least\" is unknown",
        ),
        (r#""clue":["anti-king"]"#, "is it \"clues\"?"),
        (r#""thermo":"r1c1 r1c2""#, "the key \"thermo\" is unknown, and may change the puzzle"),
        (r#""size":12"#, "this puzzle is 12x12"),
        (r#""size":7"#, "a 7x7 has no boxes"),
        (r#""size":6,"givens":"1...............""#, "the givens fill a grid of 4x4, not of 6x6"),
        (r#""givens":"5...............""#, "5 is not a digit of a 4x4 grid"),
        (r#""size":4,"notes":{"r5c1":"1"}"#, "a grid of 4x4 cannot have 1 in r5c1"),
    ] {
        assert_refused(&format!("{{\"ninefold\":2,{rest}}}"), cause);
    }
}

fn f_puzzles(side: usize, mut keys: Value) -> String {
    keys["grid"] = json!(vec![vec![json!({}); side]; side]);
    keys.to_string()
}

#[test]
fn the_keys_of_f_puzzles_are_read() {
    let dot = json!([{ "cells": ["R1C1", "R1C2"], "value": "3" }]);
    for (keys, clues) in [
        (
            json!({ "ratio": dot, "nonconsecutive": true, "negative": ["ratio"] }),
            &["black-dot 3 r1c1 r1c2", "all-white-dots", "all-black-dots"][..],
        ),
        (
            json!({ "nonconsecutive": true, "diagonal+": true, "diagonal-": false }),
            &["non-consecutive", "rising-diagonal"],
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C3", "R3C3"], ["R1C1", "R2C1", "R3C1"]] }] }),
            &["arrow 2 r1c1 r1c2 r2c3 r3c3", "arrow 2 r1c1 r1c2 r2c1 r3c1"],
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R7C3", "direction": "UL", "value": "4" }, { "cell": "R0C0", "direction": "DR" }] }),
            &["little-killer 4 r6c2 r5c1"],
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R2C7", "value": "0" }] }),
            &["sandwich 0 r2c6 r2c5 r2c4 r2c3 r2c2 r2c1"],
        ),
        (
            json!({ "minimum": [{ "cell": "R1C1" }, { "cell": "R1C2" }] }),
            &["greater-than r2c1 r1c1", "greater-than r2c2 r1c2", "greater-than r1c3 r1c2"],
        ),
        (
            json!({ "whispers": [{ "lines": [["R1C1", "R1C2"]] }], "xv": [{ "cells": ["R2C1", "R2C2"], "value": "V" }] }),
            &["whisper 3 r1c1 r1c2", "v r2c1 r2c2"],
        ),
    ] {
        assert_eq!(only(&f_puzzles(6, keys)).puzzle, variant(6, "", clues));
    }
    for (side, keys, cause) in [
        (
            9,
            json!({ "zipperline": [{}], "antiking": true }),
            "has the zipperline rule, which ninefold does not play",
        ),
        (9, json!({ "negative": ["quadruple"] }), "the negative quadruple rule"),
        (9, json!({ "xv": [{ "cells": ["R1C1", "R1C2"], "value": "XV" }] }), "the label \"XV\""),
        (
            9,
            json!({ "sandwichsum": [{ "cell": "R0C1", "value": "<9" }] }),
            "\"<9\" is not a whole number",
        ),
        (
            9,
            json!({ "sandwichsum": [{ "cell": "R2C2", "value": "9" }] }),
            "does not look into the grid",
        ),
        (12, json!({}), "this puzzle is 12x12"),
    ] {
        assert_refused(&f_puzzles(side, keys), cause);
    }
}

#[test]
fn solo_ids_have_sizes_diagonals_regions_and_cages() {
    let both = ["falling-diagonal", "rising-diagonal"];
    let killer = r#"{"ninefold":2,"size":4,"cages":[{"sum":10,"cells":"r1c1 r1c2 r1c3 r1c4"},
        {"sum":10,"cells":"r2c1 r2c2 r2c3 r2c4"},{"sum":10,"cells":"r3c1 r3c2 r4c1 r4c2"},
        {"sum":10,"cells":"r3c3 r3c4 r4c3 r4c4"}]}"#;
    for (id, puzzle) in [
        ("2x3:a1_2zg", variant(6, ".12", &[])),
        ("2x3:zj", variant(6, "", &[])),
        ("2x2x:1o", variant(4, "1", &both)),
        ("4j:p,l____________", variant(4, "", &[]).on("aaaa bbbb cccc dddd")),
        ("2x2k:p,gba_a_a_a_a,10c10c10a10e", only(killer).puzzle),
    ] {
        assert_eq!(written(Format::Solo, &puzzle), id);
        assert_eq!(only(id).puzzle, puzzle);
    }
    assert_eq!(
        only("3x2:zj").puzzle,
        variant(6, "", &[]).on("aabbcc aabbcc aabbcc ddeeff ddeeff ddeeff")
    );
    assert_refused("4j:p,k_____________", "the region at r4c1 has 3 cells, but it needs 4");
    assert_refused("4x4:a1zzzzzzzzzt", "this puzzle is 16x16");
}

#[test]
fn diagonals_come_with_jsudoku_codes_and_sudokuwiki_links() {
    let has_diagonals = |text: &str| only(text).puzzle.rule_ids() == ["diagonal"];
    let code = killer().to_string().replace("3x3::", "3x3:d:");
    assert!(has_diagonals(&code) && written(Format::JSudoku, &only(&code).puzzle) == code);
    assert!(has_diagonals(&format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={EASY}")));
}

#[test]
fn a_map_of_regions_beside_a_grid_makes_a_jigsaw() {
    let jigsaw = classic(EASY).on(REGIONS);
    let letters = REGIONS.replace(' ', "");
    let numbers: String = letters.bytes().map(|letter| char::from(letter - b'a' + b'1')).collect();
    let (grid, map) = (rows(EASY, " ", "-").join("\n"), rows(&numbers, " ", "").join("\n"));
    let cells = EASY.replace('.', "0");
    let sumocue: String =
        cells.chars().zip(numbers.chars()).map(|(a, b)| format!("={a}J{b}")).collect();
    for text in [
        format!("9 9\n{grid}\n{map}"),
        format!("Jigsaw sudoku\n{grid}\n\nRegions\n{map}"),
        format!("{map}\n\n{grid}"),
        format!("{EASY} {numbers}"),
        format!("{EASY}\n{numbers}\n"),
        format!("{letters},{EASY}"),
        format!("SumoCueV1{sumocue}"),
    ] {
        assert_eq!(only(&text).puzzle, jigsaw, "{text}");
        assert!(text.parse::<Puzzle>().unwrap_err().to_string().contains("has the jigsaw rule"));
    }
}
