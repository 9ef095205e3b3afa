//! What each format says, beyond the puzzle itself.

use super::samples::*;
use crate::formats::base::lz;
use crate::formats::{Entry, Format, Reader, framed_grid, write};
use crate::puzzle::notation::{cell, cells, digit, digits, puzzle};
use crate::puzzle::{Cage, CandidateSet, Grid, Puzzle};

#[test]
fn every_format_is_known_by_its_content_even_in_one_list() {
    let samples = one_of_each();
    for (text, puzzle) in &samples {
        assert_eq!(only(text).puzzle, *puzzle, "{text}");
    }
    let (texts, puzzles): (Vec<String>, Vec<String>) =
        samples.into_iter().map(|(text, puzzle)| (text, puzzle.to_string())).unzip();
    assert_eq!(outcomes(texts.join("\n\n")), puzzles);
}

#[test]
fn the_framed_grid_reads_back() {
    let text = framed_grid(&classic(HOLLOW), classic(HOLLOW).givens());
    assert_eq!(text.lines().nth(2), Some("│ · · 3 │ 9 · 1 │ 8 4 · │"));
    assert_eq!(only(&text), Entry { line: 2, ..Entry::new(classic(HOLLOW)) });
}

#[test]
fn a_hodoku_position_has_entries_and_deleted_candidates() {
    let entry = only(&format!(":03111:5:26+7{}:316 917:548::", &EASY[3..]));
    let (digits_placed, ruled_out) = entry.position();
    assert_eq!(entry.puzzle, classic(EASY));
    assert_eq!(digits_placed[cell("r1c3")], Some(digit(7)));
    // The 9 in r1c7 was no candidate to begin with.
    assert_eq!(ruled_out, CandidateSet::of(cells("r1c6"), digits("3")));
    assert_eq!(only(&format!(":0000:x:{EASY}:::")).progress, None);
}

#[test]
fn in_pencil_marks_a_lone_digit_is_placed() {
    let text = written(Format::PencilMarks, &classic(HARD)).replacen("| 1 ", "| 1* ", 1);
    let plain = only(&text.replace(['{', '}'], ""));
    let singles = text.matches('{').count();
    assert_eq!(
        plain.puzzle.givens().filled().len(),
        classic(HARD).givens().filled().len() + singles
    );
    assert_eq!(plain.notes(cell("r1c2")), digits("24689"));
}

#[test]
fn sadman_sections_are_progress_and_not_more_puzzles() {
    let entry = in_play(classic(EASY));
    let colours = rows(HOLLOW, "", ".").join("\n");
    let text =
        format!("#B 1/2/2026\n{}\n[Colours]\n{colours}\n", write(Format::Sdk, &entry).unwrap());
    assert_eq!(only(&text).at(1), entry);
}

#[test]
fn an_opensudoku_collection_numbers_its_games() {
    let entries: Vec<Entry> = Reader::from_text(&opensudoku(&[EASY, HARD])).flatten().collect();
    assert_eq!(
        entries[1],
        Entry::new(classic(HARD)).labelled(Some("Week & end 2"), Some("Club")).at(5)
    );
}

#[test]
fn a_solution_after_its_puzzle_is_skipped() {
    let grid = |cells| rows(cells, " ", ".").join("\n");
    let text = format!(
        "{}\n\n{}\n\nGivens: 38\nGuesses: 0\n{}",
        grid(EASY),
        grid(EASY_SOLVED),
        grid(HARD)
    );
    assert_eq!(outcomes(&text), [EASY, HARD]);
    assert!(Reader::from_text(&text).flatten().all(|entry| entry.title.is_none()));
    assert_eq!(
        outcomes(format!("{EASY}\n{EASY_SOLVED}\n{HARD}\n{EASY_SOLVED}\n")),
        [EASY, HARD, EASY_SOLVED]
    );
}

#[test]
fn titles_come_from_headings_comments_and_columns() {
    let title = |text: String| only(&text).title;
    let grid = rows(EASY, "", "0").join("\n");
    assert_eq!(title(format!("Grid 01\n{grid}")).unwrap(), "Grid 01");
    assert_eq!(title(format!("# title: \u{1b}[2JDaily\n{EASY}")).unwrap(), "[2JDaily");
    assert_eq!(title(format!("Name;Quiz\n\"Two\nlines\";{EASY}")).unwrap(), "Two lines");
    let row = write(Format::Csv, &in_play(classic(EASY))).unwrap();
    assert_eq!(only(&row.replace(", 1", ",\n1")).at(1), in_play(classic(EASY)));
    assert_eq!(title(format!("My list\n{EASY}")), None);
}

#[test]
fn the_json_of_this_release_is_read_for_ever() {
    let text = format!(
        r#"{{"ninefold":1,"title":"T","author":"A","givens":"5{0}..","cages":[{{"sum":8,"cells":["r1c1","r1c2"]}},{{"cells":["r2c1"]}}],"entries":"..7{0}","notes":{{"r1c6":"389"}}}}"#,
        ".".repeat(78)
    );
    let cages = vec![
        Cage::new(cells("r1c1 r1c2"), Some(8)).unwrap(),
        Cage::new(cells("r2c1"), None).unwrap(),
    ];
    let puzzle = Puzzle::with_cages(*puzzle("5", &[]).givens(), cages).unwrap();
    let entry = in_play(puzzle).labelled(Some("T"), Some("A"));
    assert_eq!(only(&text), entry);
    assert_eq!(write(Format::Json, &entry).unwrap(), text);
}

#[test]
fn a_rescued_game_reads_back_from_a_terminal_of_any_width() {
    let entry = in_play(killer());
    let message =
        format!("Could not save. Paste this to go on: {}", write(Format::Json, &entry).unwrap());
    for width in 20..200 {
        assert_eq!(only(&wrapped(&message, width)).at(1), entry, "at {width}");
        let padded = only(&wrapped(&message, width).replace('\n', "   \r\n  "));
        assert_eq!(
            (&padded.puzzle, &padded.progress),
            (&entry.puzzle, &entry.progress),
            "at {width}"
        );
    }
}

#[test]
fn other_programs_json_is_read() {
    let numbers = format!("[[{}]]", rows(EASY, ",", "null").join("],\n["));
    assert_eq!(
        outcomes(format!("{{\n \n\"Board\": {numbers}, \"solution\": \"{EASY_SOLVED}\"}}")),
        [EASY]
    );
    let list = format!(
        r#"{{"name":"x","puzzles":[{{"puzzle":"{EASY}"}},{{"puzzle":"No. 2","grid":"{HARD}"}}]}}"#
    );
    assert_eq!(outcomes(list), [EASY, HARD]);
    assert_eq!(outcomes(format!(r#"["{EASY}","{HARD}"]"#)), [EASY, HARD]);
}

#[test]
fn f_puzzles_data_survives_what_is_done_to_links() {
    let link = written(Format::FPuzzles, &killer());
    let data = link.split_once("load=").unwrap().1;
    assert!(data.contains('+'));
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}"),
        format!("Try [this one]({link})!"),
        link.replace('+', " "),
        data.to_owned(),
        lz::expand(data).unwrap(),
    ] {
        assert_eq!(only(&text).puzzle, killer(), "{text}");
    }
}

#[test]
fn iss_constraints_may_stand_one_to_a_line() {
    let line = written(Format::Iss, &killer());
    let open = line.trim_end_matches('.');
    assert_eq!(only(&open.replace(".Cage", "\n\n.Cage")).puzzle, killer());
    assert_eq!(only(&line.replace(".Cage", " .Cage")).puzzle, killer());
    assert_eq!(outcomes(format!("{open}\n{open}")), [killer().to_string(), killer().to_string()]);
    assert_eq!(only(".Shape~9x9.Given~R1C1_5~R1C2_3").puzzle, puzzle("53", &[]));
}

#[test]
fn cage_letters_are_forgiving() {
    let (grid, sums) = KILLER.split_once("\n\n").unwrap();
    let compact = grid.replace([' ', '|'], "").replace("------+-------+------\n", "");
    for text in [
        format!("Wednesday\n{compact}\nSums:\n{}", sums.replace(' ', "\n").replace('=', " ")),
        format!("My killer\n\n{}\n{}", compact.replace('\n', "\n\n"), sums.replace('=', "")),
        format!(
            "A B C D E F G H I\n{grid}\n# from Friday's paper\n{}",
            sums.replace(' ', ", ").replace('=', ": ")
        ),
    ] {
        assert_eq!(only(&text).puzzle, killer(), "{text}");
    }
}

#[test]
fn a_cage_letter_may_be_used_again_or_joined_by_a_corner() {
    let text = format!("aab..aa.c\n..b....c.\n{}A=3 b=? a=17 c=9\nr9c9=4", ".........\n".repeat(7));
    let cage = |names, sum| Cage::new(cells(names), sum).unwrap();
    let cages = vec![
        cage("r1c1 r1c2", Some(3)),
        cage("r1c3 r2c3", None),
        cage("r1c6 r1c7", Some(17)),
        cage("r1c9 r2c8", Some(9)),
    ];
    let mut givens = Grid::BLANK;
    givens[cell("r9c9")] = Some(digit(4));
    assert_eq!(only(&text).puzzle, Puzzle::with_cages(givens, cages).unwrap());
}

#[test]
fn a_format_refuses_by_name_what_it_cannot_hold() {
    let refusal = |format, entry: &Entry| write(format, entry).unwrap_err().to_string();
    assert_eq!(
        refusal(Format::Line, &in_play(killer())),
        "the line format cannot hold cages, the player's entries or notes"
    );
    assert_eq!(
        refusal(Format::JSudoku, &Entry::new(classic(EASY))),
        "the jsudoku format cannot hold givens"
    );
    let apart = Entry::new(puzzle("", &[(3, "r1c1 r9c9")]));
    assert_eq!(
        refusal(Format::Cages, &apart),
        "the cages format cannot hold a cage in separate pieces"
    );
}
