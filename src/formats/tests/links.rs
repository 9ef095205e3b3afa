//! Other sites' links are read, or refused for a true reason.

use super::errors::{assert_refused, f_puzzles};
use super::samples::*;
use crate::formats::base::{limits, lz};
use crate::formats::{Format, write};
use crate::puzzle::{Cage, Cell, CellSet, Geometry, Puzzle};
use crate::words::joined;

const KILLER_RULES: &str =
    "Normal sudoku rules apply. Digits in a cage can\\'t repeat, and sum to its total.";

fn digit_runs(cells: &str) -> String {
    const FIGURES: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut places: Vec<u8> = Vec::new();
    for byte in cells.replace('.', "0").bytes() {
        match places.last_mut() {
            Some(last) if byte == b'0' && *last < 50 => *last += 10,
            _ => places.push(byte - b'0'),
        }
    }
    places.into_iter().map(|place| char::from(FIGURES[usize::from(place)])).collect()
}

pub(super) fn coach(json: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    let bits: Vec<u8> =
        bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1)).collect();
    let figure = |bits: &[u8]| {
        (0..5).fold(0, |value, at| value * 2 + u32::from(*bits.get(at).unwrap_or(&0)))
    };
    let data: String =
        bits.chunks(5).filter_map(|bits| char::from_digit(figure(bits), 32)).collect();
    format!("https://sudoku.coach/en/play/SCv7_32_{data}")
}

/// The puzzle in SudokuPad's shortened form, with more cages and more keys.
fn scl(puzzle: &Puzzle, labels: &str, keys: &str) -> String {
    let square = |cell| puzzle.given(cell).map_or(String::new(), |digit| format!("{{v:{digit}}}"));
    let squares: Vec<String> = Cell::all().map(square).collect();
    let area = |cells: CellSet| {
        joined(cells.iter().map(|it| format!("[{},{}]", it.row(), it.column())), ",")
    };
    let geometry = Geometry::standard();
    let boxes = geometry.units().skip(18).map(|unit| area(geometry.cells_of(unit)));
    let cage = |cage: &Cage| format!("{{ce:[{}],v:{}}},", area(cage.cells()), cage.sum().unwrap());
    let short = format!(
        "{{ce:[[{}]],re:[[{}]],ca:[{}{{v:'title: Ours'}},{labels}]{keys}}}",
        joined(squares.chunks(9).map(|row| row.join(",")), "],["),
        joined(boxes, "],["),
        puzzle.cages().iter().map(cage).collect::<String>()
    );
    format!("https://sudokupad.app/scl{}", lz::compress(&short))
}

/// A link of each kind, with its puzzle.
pub(super) fn links() -> Vec<(String, Puzzle)> {
    let easy = classic(EASY);
    let packed: String = EASY.chars().map(|c| format!("0{c}").replace("0.", "ep")).collect();
    let classics = [
        format!("https://sudokuexchange.com/play/?s={}&d=2", digit_runs(EASY)),
        format!("https://sudokupad.app/scf{}", digit_runs(EASY)),
        format!("scf{}", digit_runs(EASY)),
        format!("https://sudokupad.app/classic{}", EASY.replace("..", "C").replace('.', "B")),
        format!("https://puzz.link/p?sudoku/9/9/{}", EASY.replace("..", "h").replace('.', "g")),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}"),
        coach(&format!(r#"{{"gridSize":9,"givenDigits":"{}"}}"#, EASY.replace('.', "0"))),
        scl(&easy, &format!("{{v:'solution: {EASY_SOLVED}'}}"), ""),
        scl(&easy, "", "").replace("https://sudokupad.app/scl", "ctc"),
    ];
    let killer_link = scl(&killer(), &format!("{{v:'rules: {KILLER_RULES}'}}"), "");
    classics.into_iter().map(|link| (link, easy.clone())).chain([(killer_link, killer())]).collect()
}

#[test]
fn each_kind_of_link_is_read_even_when_it_is_wrapped() {
    for (link, puzzle) in links() {
        assert_eq!(only(&link).puzzle, puzzle, "{link}");
        if link.starts_with("http") {
            assert_eq!(only(&wrapped(&link, 50)).puzzle, puzzle, "{link}");
        }
        let cut = &link[..link.len() - 8];
        assert!(outcomes(cut).iter().all(|outcome| outcome.starts_with("line 1: ")), "{cut}");
    }
    assert_eq!(only(&scl(&classic(EASY), "", "")).title.unwrap(), "Ours");
}

#[test]
fn packed_links_keep_the_players_work() {
    let played = in_play(classic(EASY)).labelled(None, None);
    let figures = |cell: Cell| match cell.index() {
        2 => "0g".to_owned(),
        5 => "ba".to_owned(),
        at => format!("0{}", &EASY[at..=at]).replace('.', "0"),
    };
    assert_eq!(only(&format!("S9B{}", Cell::all().map(figures).collect::<String>())), played);
    let json = format!(
        r#"{{"givenDigits":"{EASY}","userDigits":"{:0<81}","userCellCandidates":"0-0-0-0-0-776"}}"#,
        "007"
    );
    assert_eq!(only(&coach(&json)), played);
    assert_eq!(only(&write(Format::SudokuPad, &played).unwrap()), played);
}

#[test]
fn a_drawing_is_trusted_only_if_it_is_plain_and_has_its_one_solution() {
    let easy = classic(EASY);
    let other: String = EASY_SOLVED.chars().rev().collect();
    let told = |text: &str| scl(&killer(), &format!("{{v:'rules: {text}'}}"), "");
    for (link, cause) in [
        (
            scl(&classic(HOLLOW), "", ""),
            "as a classic this puzzle is not found to have exactly one",
        ),
        (
            scl(&easy, &format!("{{v:'solution: {other}'}}"), ""),
            "as a classic this puzzle has another solution",
        ),
        (
            scl(&easy, "", ",l:[{wp:[[0.5,0.5],[1.5,1.5]],c:#0}]"),
            "by the rules that ninefold finds",
        ),
        (scl(&easy, "", ",a:[{wp:[[0.5,0.5],[1.5,1.5]]}]"), "this puzzle has lines whose rules"),
        (scl(&easy, "", ",foglight:[[0,0]]"), "this puzzle has fog"),
        (
            scl(&easy, "", ",metadata:{antiking:t}"),
            "by the rules that ninefold finds in it, this puzzle is not",
        ),
        (
            told("Cells a knights move apart differ."),
            "by the rules that ninefold finds in it, this puzzle is not",
        ),
        (
            told("One cage lies."),
            "this puzzle has a rule that ninefold does not know: \"One cage lies\"",
        ),
        (told("Digits may repeat in cages."), "this puzzle has a rule that ninefold does not know"),
        (
            f_puzzles(r#""ruleset":"Es gilt noch mehr.","#, "{}"),
            "as a classic this puzzle is not found",
        ),
    ] {
        assert_refused(link, &format!("line 1: {cause}"));
    }
    assert_eq!(only(&told("Normal killer rules apply. Have fun!")).puzzle, killer());
    let harmless = r#""metadata":{"title":"Ours"},"cage":[{"value":"msgcorrect: Well done"}],"#;
    assert_eq!(only(&f_puzzles(harmless, "{}")).title.unwrap(), "Ours");
}

#[test]
fn a_variant_from_sudoku_coach_is_read_if_it_has_one_solution() {
    let link = |givens: &str| {
        coach(&format!(
            r#"{{"gridSize":4,"givenDigits":"{givens:0<16}","givenConstraints":[
            {{"type":"thermometer","segments":[{{"cells":[0,1,2,3]}}]}},
            {{"type":"greaterLess","segments":[{{"cells":[4,5]}}]}},
            {{"type":"twoCellSum","segments":[{{"cells":[13,14],"parameters":{{"sum":5}}}}]}}]}}"#
        ))
    };
    let clues = ["thermo r1c1 r1c2 r1c3 r1c4", "greater-than r2c2 r2c1", "v r4c2 r4c3"];
    assert_eq!(
        only(&link("0000001021")).puzzle,
        crate::puzzle::notation::variant(4, "......1.21", &clues)
    );
    assert!(outcomes(link("")).concat().starts_with("line 1: "));
}

#[test]
fn a_link_that_is_not_read_is_told_why() {
    for (link, cause) in [
        (
            coach(r#"{"givenConstraints":[{"type":"lockoutLine"}]}"#),
            "this puzzle has the lockoutLine rule",
        ),
        (coach(r#"{"gridSize":12}"#), "this puzzle is 12x12"),
        (coach(&" ".repeat(limits::EXPANDED_LINK + 1)), "this link expands to more"),
        (
            format!("scl{}", lz::compress(&format!("{{ce:{}", "[".repeat(5000)))),
            "the data in this link is damaged: recursion",
        ),
        (
            format!("https://sudokupad.app/scf{}x", digit_runs(EASY)),
            "this link has \"x\" after its grid",
        ),
        ("https://puzz.link/p?sudoku/4/4/1u".into(), "this puzzle is 4x4"),
        ("https://puzz.link/p?nurikabe/9/9/1u".into(), "this link holds a \"nurikabe\" puzzle"),
        ("https://example.org/penpa-edit/#m=solve&p=abc".into(), "this is a Penpa link"),
    ] {
        assert_refused(link, &format!("line 1: {cause}"));
    }
}

#[test]
fn a_short_link_gives_the_command_that_fetches_it_if_its_name_is_safe() {
    let command =
        |name| format!("curl -fsS 'https://sudokupad.app/api/puzzle/{name}' | ninefold play -");
    for (link, name) in [
        ("https://sudokupad.app/abc123?setting-nogrid=1\nThanks", "abc123"),
        ("See https://sudokupad.app/club/no-7.", "club/no-7"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3", "Ab3"),
    ] {
        assert!(outcomes(link).concat().ends_with(&command(name)), "{:?}", outcomes(link));
    }
    for name in ["a'b", "a%27b", "$HOME", "a;b", "../a"] {
        assert_refused(
            format!("https://sudokupad.app/{name}"),
            "line 1: this is a short link, which holds no grid: open it",
        );
    }
}
