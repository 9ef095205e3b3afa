//! A fault is named with its line, and is never read as some other puzzle.

use super::samples::*;
use crate::formats::Format;
use crate::formats::base::limits::{self, MIB};
use crate::formats::base::lz;
use crate::puzzle::Puzzle;

/// The text is one entry, which is refused with a message that starts as given.
#[track_caller]
pub(super) fn assert_refused(text: impl AsRef<[u8]>, message: &str) {
    let outcomes = outcomes(text);
    assert!(matches!(&outcomes[..], [only] if only.starts_with(message)), "{outcomes:#?}");
}

pub(super) fn f_puzzles(extra: &str, first_cell: &str) -> String {
    let rest = vec![format!("[{}]", ["{}"; 9].join(",")); 8].join(",");
    let json = format!(r#"{{"size":9,{extra}"grid":[[{first_cell}{}],{rest}]}}"#, ",{}".repeat(8));
    format!("https://f-puzzles.com/?load={}", lz::compress(&json))
}

#[test]
fn a_faulty_line_is_refused() {
    assert_refused(&EASY[1..], "line 1: 80 cells, but a puzzle has 81");
    assert_refused(format!("\n{EASY}1"), "line 2: 82 cells");
    assert_refused(EASY.replacen('5', "S", 1), "line 1: \"S\" in cell 4 is neither");
    assert_refused(format!("7 {}", &EASY[1..]), "line 1: 80 cells");
    assert_refused(format!("{},{EASY_SOLVED}", &EASY[2..]), "line 1: 79 cells");
    assert_refused(format!("2.60540E+80,{EASY_SOLVED}"), "line 1: a spreadsheet has rounded");
    assert_refused(format!("id,quiz,answer\n1,,{EASY_SOLVED}"), "line 2: 0 cells");
    assert_refused(".".repeat(80), "line 1: 80 cells");
}

#[test]
fn a_faulty_grid_is_refused() {
    let with_row = |index: usize, row: &str| {
        let mut rows = rows(EASY, " ", ".");
        rows[index] = row.to_owned();
        rows.join("\n")
    };
    assert_refused(with_row(4, ". . 6 . . . 9 ."), "line 5: this row has 8 cells");
    assert_refused(with_row(0, "2 6 . 5 4 . . . . ."), "line 1: this row has 10 cells");
    assert_refused(with_row(4, ". . b . . . 9 . ."), "line 5: \"b\" in column 3");
    assert_refused(with_row(4, ". . 67 . . . 9 . ."), "line 5: column 3 holds more than one digit");
    assert_refused(with_row(8, ""), "line 1: the grid that starts here has 8 rows");
    assert_refused(
        with_row(8, "1........\n2........"),
        "line 1: the grid that starts here has 10 rows",
    );
    assert_refused(
        dressed(rows(EASY, "", "."), |_, row| [row; 3].join("   ")),
        "line 1: this row has 27 cells",
    );
    assert_refused(
        rows(EASY, ";", "").join("\n").replacen('2', "N/A", 1),
        "line 1: \"N\" in column 1",
    );
    assert_refused(
        "1.3...\n".repeat(6),
        "line 1: 36 cells: too few for a 9x9, and not a plain 6x6",
    );
}

#[test]
fn an_ambiguous_spreadsheet_is_refused() {
    let sheet = rows(HOLLOW, ",", "");
    assert_refused(
        dressed(sheet.clone(), |_, row| format!("{row},")),
        "line 1: the rows have more than 9 fields",
    );
    assert_refused(
        sheet.join("\n") + "\n,,,,,,,,",
        "line 1: it is unclear which of the empty rows",
    );
}

#[test]
fn a_list_goes_on_after_a_bad_entry() {
    let json = written(Format::Json, &killer());
    let cut = |text: String| text[..text.len() / 2 + 3].to_owned();
    let short_grid = rows(HARD, "", ".")[1..].join("\n") + "\n";
    let faults = [
        HARD[..80].to_owned(),
        HARD[..20].to_owned(),
        "12345".to_owned(),
        "not a puzzle".to_owned(),
        short_grid,
        cut(json),
        cut(killer().to_string()),
        cut(solo_id(&killer())),
        cut(written(Format::SudokuPad, &killer())),
        "https://sudokupad.app/abc123".to_owned(),
    ];
    for fault in faults {
        let outcomes = outcomes(format!("{EASY}\n{fault}\n{HARD}\n"));
        assert!(
            matches!(&outcomes[..], [a, error, b] if a == EASY && error.starts_with("line 2: ") && b == HARD),
            "{outcomes:#?}"
        );
    }
}

#[test]
fn a_rule_that_is_not_played_is_named() {
    let solo = solo_id(&classic(EASY));
    for (text, rule) in [
        (".AntiTaxicab.Cage~3~R1C1~R1C2".to_owned(), "AntiTaxicab"),
        (".Cage~3~R1C1~R1C2\n.GlobalMod".to_owned(), "GlobalMod"),
        (f_puzzles(r#""clone":[{}],"arrow":[],"#, "{}"), "clone"),
        (format!("https://example.org/windoku?bd={EASY}"), "windoku"),
        (format!(r#"{{"puzzle":"{EASY}","diagonal":true}}"#), "diagonal"),
    ] {
        assert_refused(text, &format!("line 1: this puzzle has the {rule} rule,"));
    }
    assert_eq!(only(&solo.replace("3x3", "3x3m4du")).puzzle, classic(EASY));
    assert_refused("3x4:a1b2", "line 1: this puzzle is 12x12");
    assert_refused(".Shape~9x9~0-8", "line 1: this puzzle has the shape \"9x9~0-8\"");
    assert_refused(".Cage~3~R1C1~R1C2.Cage~4~R1C2~R1C3", "line 1: r1c2 is in two cages");
    assert_refused("3x3de#1234567890", "line 1: this is a Solo random seed");
}

#[test]
fn a_slip_in_cage_letters_is_pointed_at() {
    let with = |from, to| KILLER.replacen(from, to, 1);
    assert_refused(with("h o o", "h o"), "line 6: this row has 8 cage letters");
    assert_refused(with(" e=8", ""), "line 1: there is no sum for e:");
    assert_refused(with("e=8", "e=9"), "line 1: the sums add up to 406");
    assert_refused(with("k=5", "k=18"), "line 14: the cage at r4c2 cannot add up to 18");
    assert_refused(with("B=13", "B=13 zz=4"), "line 16: \"zz\" has a sum but is not in the grid");
    assert_refused(
        with("C C y", "C C a"),
        "line 13: \"a\" has 1 sum but marks 2 areas, at r1c1 and r9c9",
    );
}

#[test]
fn json_that_would_lose_something_is_refused() {
    let json = written(Format::Json, &killer());
    assert_refused(json.replace(":1,", ":3,"), "line 1: this JSON was written by a newer ninefold");
    assert_refused(json.replace("cages", "cage"), "line 1: the key \"cage\" is unknown");
    assert_refused("\n{\"a\":1,\n}", "line 3: the JSON is not valid: trailing comma at column 1");
    assert_refused(json.replace("r9c9", "r9c0"), "line 1: \"r9c0\" is not a cell");
}

#[test]
fn a_given_beside_a_typed_killer_is_taken_or_reported() {
    let with_given = outcomes(format!("{KILLER}\nr5c5=7"));
    assert_ne!(with_given, outcomes(KILLER));
    for heading in ["Given digits\n", "\nGiven numbers:\n", "Given digits: "] {
        assert_eq!(outcomes(format!("{KILLER}\n{heading}r5c5=7")), with_given);
    }
    for (text, line) in [
        (format!("{KILLER}\nr5c5=7 (bold)"), 17),
        (format!("{KILLER}\n\nthe givens\nr5c5=7"), 19),
        (format!("r5c5=7\n\n{KILLER}"), 1),
    ] {
        assert_refused(text, &format!("line {line}: cannot use \"r5c5=7\" here"));
    }
    let list = outcomes(format!("{KILLER}\n# r1c1=2\n{KILLER}\nr5c5=7\n{EASY}\nr1c3=7 is next"));
    assert_eq!(list, [&killer().to_string(), &with_given[0], EASY]);
}

#[test]
fn rules_in_json_are_read_or_named() {
    let with = |rest: &str| format!(r#"{{"grid":"{EASY}",{rest}}}"#);
    let cages = r#"[{"value":"8","cells":["R1C1","R1C2"]}]"#;
    for key in ["killercage", "killerCages", "killer_cages"] {
        let entry = only(&with(&format!(r#""{key}":{cages}"#)));
        assert_eq!(
            entry.puzzle.cages().iter().map(|cage| cage.sum()).collect::<Vec<_>>(),
            [Some(8)]
        );
    }
    for (rest, rule) in [
        (r#""thermos":[[0,1]]"#, "thermos"),
        (r#""regions":[0,0,0,1]"#, "regions"),
        (r#""zipper":[{"lines":[["R1C1","R1C2"]]}]"#, "zipper"),
        (r#""constraints":{"antiKnight":true}"#, "antiknight"),
        (r#""rules":["diagonal"]"#, "diagonal"),
    ] {
        let message = format!("line 1: this puzzle has the {rule} rule");
        assert_refused(with(rest), &message);
        assert_refused(format!(r#"{{"puzzle":{{"grid":"{EASY}"}},{rest}}}"#), &message);
    }
    let apart = format!(r#"{{"puzzle":{{"grid":"{EASY}"}},"cages":{cages}}}"#);
    assert_refused(apart, "line 1: cannot read \"cages\"");
    assert_eq!(outcomes(with(r#""thermos":[],"tags":["easy"],"hint":"r1c3""#)), [EASY]);
}

#[test]
fn a_rule_is_refused_though_its_name_is_new_to_us() {
    let with = |rest: &str| format!(r#"{{"givens":"{EASY}",{rest}}}"#);
    for (text, rule) in [
        (with(r#""rules":["classic","even-odd"]"#), "even-odd"),
        (with(r#""variant":"X""#), "X"),
        (
            with(r#""rules":"Normal rules apply. Digits on an arrow add up to its circle.""#),
            "arrow",
        ),
        (with(r#""constraints":[{"type":"entropy"}]"#), "entropy"),
        (with(r#""rules":{"parity":true}"#), "parity"),
        (format!("puzzle,variant\n{EASY},hyper"), "hyper"),
    ] {
        assert!(outcomes(&text).concat().contains(&format!("has the {rule} rule")), "{text}");
    }
    for plain in [
        with(r#""rules":["rows","columns","boxes"],"variant":"Classic 9x9","type":"daily""#),
        with(r#""rules":"Fill each row, column and box with the digits from 1 to 9.""#),
        with(r#""ninefold":1,"size":9,"comment":"tricky","tags":["monday"],"rules":["classic"]"#),
        format!("puzzle,variant,type\n{EASY},standard,daily"),
    ] {
        assert_eq!(outcomes(plain), [EASY]);
    }

    let cage = |rest: &str| format!(r#""cages":[{{"sum":8,"cells":["r1c1","r1c2"],{rest}}}]"#);
    for rest in [r#""op":"*""#, r#""unique":false"#, r#""repeats":true"#] {
        assert_refused(with(&cage(rest)), "line 1: a cage here has a rule of its own");
    }
    assert_eq!(only(&with(&cage(r#""op":"+","id":4"#))).puzzle.cages().len(), 1);
    for (rest, key) in
        [(r#""odd":["r1c3"]"#, "odd"), (r#""hyper":true"#, "hyper"), (&cage(r#""max":1"#), "max")]
    {
        let own = with(&format!(r#""ninefold":1,{rest}"#));
        assert_refused(own, &format!("line 1: the key \"{key}\" is unknown"));
    }
    assert_refused(format!("[Puzzle]\n{EASY}\n[Rules]\nx"), "line 3: cannot read [Rules]");
}

#[test]
fn a_piped_or_pasted_save_is_refused_once() {
    let save = include_str!("../../../saves/killer.toml");
    assert_eq!(outcomes(save).len(), 1);
    assert_refused(save, "line 1: this is a saved game");
}

#[test]
fn column_numbers_do_not_stand_in_for_a_row() {
    let eight = |cells, between| rows(cells, between, ".")[1..].to_vec();
    // Only its layout shows that the numbers are no row of this puzzle.
    let sparse = format!("{:.<81}", ".........4");
    let lettered = |index, row: &str| format!("{} {row}", char::from(b'A' + index as u8));
    for text in [
        format!("1 2 3 4 5 6 7 8 9\n{}", eight(EASY, " ").join("\n")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", dressed(eight(&sparse, " "), lettered)),
        format!(
            "|1|2|3|4|5|6|7|8|9|\n{}|\n{}",
            "|---".repeat(9),
            dressed(eight(&sparse, "|"), |_, row| format!("|{row}|"))
        ),
    ] {
        assert_refused(text, "line 1: the grid has 8 rows");
    }
    let table = |rows| {
        let barred = |index, row: &str| format!("| {} |", lettered(index, &format!("| {row}")));
        format!("| |1|2|3|4|5|6|7|8|9|\n{}|\n{}", "|---".repeat(10), dressed(rows, barred))
    };
    assert_refused(table(eight(EASY, " | ")), "line 1: the grid has 8 rows");
    assert_eq!(outcomes(table(rows(EASY, " | ", " "))), [EASY]);
    assert_eq!(outcomes(format!("123456789\n\n{}", rows(EASY, "", ".").join("\n\n"))), [EASY]);
    let solved =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    for cells in [solved, &format!("{:.<81}", &solved[..30])] {
        assert_eq!(outcomes(written(Format::Grid, &classic(cells))), [cells]);
        assert_eq!(outcomes(rows(cells, " ", ".").join("\n")), [cells]);
    }
}

#[test]
fn punctuation_is_not_a_cell() {
    let zeros = EASY.replace('.', "0");
    for text in [
        format!("**{EASY}**"),
        format!("Is it _{EASY}_?"),
        format!("Try this: {zeros}."),
        format!("Can anyone solve {zeros}?"),
        format!("{}\n{}", &EASY[..80], &EASY[80..]),
    ] {
        assert_eq!(outcomes(text), [EASY]);
    }
    assert_eq!(outcomes(format!("**{HOLLOW}**")), [HOLLOW]);
    assert_refused(format!("Try this one: {}.", &zeros[..80]), "line 1: 80 cells");
    assert_refused(format!("Can anyone solve {}?", &EASY[..80]), "line 1: 80 cells");
    assert_refused(format!("\n{}.\n", &zeros[..80]), "line 2: 80 cells");
}

#[test]
fn input_without_a_puzzle_is_an_error() {
    assert_refused("", "line 1: no puzzle found: the input is empty");
    assert_refused("id,puzzle\n# none yet\n", "line 1: no puzzle found: expected");
    assert_refused(
        "\nhttps://example.org/daily",
        "line 2: no puzzle found: this link holds no grid",
    );
    assert_refused(b"%PDF-1.7\n", "line 1: cannot read the input: it is a PDF");
    let two = format!("{EASY}\n{HARD}").parse::<Puzzle>();
    assert_eq!(two.unwrap_err().to_string(), "line 2: a second puzzle, where only one is expected");
}

#[test]
fn input_past_a_limit_is_refused() {
    let long_line = outcomes(format!("{}\n{EASY}", "1".repeat(limits::LINE + 1)));
    assert_eq!(long_line, ["line 1: the line is longer than the limit of 1 MiB", EASY]);
    for element in ["<a>", "<a b='/>'>", "<a><!-- </a> -->"] {
        assert_refused(
            format!("<opensudoku>{}", element.repeat(50_000)),
            "line 1: the XML nests deeper",
        );
    }
    assert_refused(
        format!("<opensudoku{}>", " a=''".repeat(65)),
        "line 1: an XML element has more",
    );
    assert_refused(
        "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><a/>",
        "line 1: the XML is not valid",
    );
    let padding = format!("{}\n", " ".repeat(MIB)).repeat(limits::DOCUMENT / MIB);
    assert_refused(format!("<opensudoku>\n{padding}</opensudoku>"), "line 1: the XML is larger");
    assert_refused(format!("{{\"a\":\n{padding}1}}"), "line 1: the JSON is larger");
    assert_refused(
        format!("{{\"a\":{}}}", "[".repeat(50_000)),
        "line 1: the JSON is not valid: recursion",
    );
    let bomb = lz::compress(&" ".repeat(limits::EXPANDED_LINK + 1));
    assert_refused(
        format!("https://f-puzzles.com/?load={bomb}"),
        "line 1: this link expands to more",
    );
}
