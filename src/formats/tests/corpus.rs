//! Real files and links.

use std::fs::File;

use crate::corpus;
use crate::formats::killer::listed::transposed;
use crate::formats::{Entry, Reader};
use crate::puzzle::{Grid, Puzzle};
use crate::reading::proving;
use crate::search::{Solutions, solve};

/// The files that are refused, with a word of the reason.
const REFUSED: [(&str, &str); 8] = [
    ("jigsaw-grid-then-regions.txt", "the jigsaw rule"),
    ("json-given-key-with-variants.json", "thermo"),
    ("sixteen-by-sixteen.txt", "16x16"),
    ("sumocue-jigsaw.txt", "the jigsaw rule"),
    ("sudoku-coach-scv7-variant.txt", "antiKnight, ratio and difference"),
    ("penpa-link-variant.txt", "Penpa"),
    ("sudoku-studio-link.txt", "Sudoku Studio"),
    // It is to be read once its rule is played.
    ("f-puzzles-rule-in-text-only.txt", "the antiknight rule"),
];

fn solution(puzzle: &Puzzle) -> String {
    match solve(puzzle) {
        Solutions::None => "none".to_owned(),
        Solutions::One(solution) => solution.to_string(),
        Solutions::Multiple(..) => "multiple".to_owned(),
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_file_from_the_field_reads_as_expected() {
    let (rows, mut wrong) = (corpus::rows("field/expected.tsv"), Vec::new());
    assert_eq!(rows.len(), 41);
    for row in rows {
        let (file, note) = (&row[0], row.get(3).map_or("", String::as_str));
        let input = File::open(corpus::path("field").join(file)).unwrap();
        let read: Vec<_> = proving(Reader::new(input)).collect();
        let is_right = match (REFUSED.iter().find(|(name, _)| name == file), &read[0]) {
            (Some((_, cause)), Err(error)) => read.len() == 1 && error.to_string().contains(cause),
            (None, Ok(first)) => {
                let puzzle = &first.puzzle;
                let turned = transposed(puzzle).filter(|_| note.contains("transpose"));
                let has_cages = format!("killer, {} cages, 0 givens", puzzle.cages().len());
                read.iter().all(Result::is_ok)
                    && read.len().to_string() == row[1]
                    && turned.iter().chain([puzzle]).any(|puzzle| solution(puzzle) == row[2])
                    && (!note.starts_with("killer") || note == has_cages)
                    && note
                        .strip_prefix("givens ")
                        .is_none_or(|givens| givens == puzzle.to_string())
                    && note.contains("are entries") <= first.has_entries()
                    && file.starts_with("killer") == puzzle.has_cages()
            }
            _ => false,
        };
        if !is_right {
            let shown = |read: &Result<_, _>| {
                read.clone().map(|entry: Entry| format!("{:.90}", entry.puzzle.to_string()))
            };
            wrong.push(format!("{file}: {:?}", read.iter().take(3).map(shown).collect::<Vec<_>>()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs the corpus"]
fn a_variant_link_is_refused_once_and_never_solved_wrongly() {
    for name in ["f-puzzles", "sudokupad"] {
        let mut read = 0;
        for row in corpus::rows(&format!("variant/{name}.tsv")) {
            let (id, rules) = (&row[0], &row[2]);
            match &proving(Reader::from_text(&row[3])).collect::<Vec<_>>()[..] {
                [Ok(entry)] => {
                    read += 1;
                    assert_eq!(solution(&entry.puzzle), row[4], "{id}");
                    assert!(matches!(&**rules, "killer" | "classic"), "{id}: {rules}");
                }
                [Err(error)] => {
                    assert!(!error.to_string().contains("no grid"), "{id}: {error}");
                }
                several => panic!("{id}: {several:?}"),
            }
        }
        assert!(read > 0, "{name}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_list_of_constraints_is_read_with_rules_that_its_solution_keeps() {
    let mut wrong = Vec::new();
    for row in corpus::rows("variant/iss.tsv") {
        let (solution, size) = Grid::parse_cropped(&row[4]).unwrap();
        match Reader::from_text(&row[3]).only_entry() {
            Ok(Entry { puzzle, .. })
                if puzzle.size() == size && puzzle.keeps_its_clues(&solution) => {}
            read => wrong.push(format!("{}: {:?}", row[0], read.err())),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
