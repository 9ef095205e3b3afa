//! Real files and links.

use std::fs::File;

use crate::corpus;
use crate::formats::killer::listed::transposed;
use crate::formats::{Entry, Reader};
use crate::puzzle::{Grid, Puzzle};
use crate::reading::proving;
use crate::search::{Solutions, solve};
use crate::words::joined;

/// The files that are refused, with a word of the reason.
const REFUSED: [(&str, &str); 4] = [
    ("json-given-key-with-variants.json", "thermo"),
    ("sixteen-by-sixteen.txt", "16x16"),
    ("penpa-link-variant.txt", "Penpa"),
    ("sudoku-studio-link.txt", "Sudoku Studio"),
];

/// The files that may be refused or read, with the rules that they are read with.
const VARIANTS: [(&str, &[&str]); 3] = [
    ("jigsaw-grid-then-regions.txt", &["jigsaw"]),
    ("sumocue-jigsaw.txt", &["jigsaw"]),
    ("sudoku-coach-scv7-variant.txt", &["anti-knight", "kropki"]),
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
            (None, Ok(first)) if let Some((_, rules)) = VARIANTS.iter().find(|it| it.0 == file) => {
                let is_proper = matches!(solve(&first.puzzle), Solutions::One(_));
                read.len() == 1 && first.puzzle.rule_ids() == *rules && is_proper
            }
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
                    && note.contains("rules text") <= first.rules.is_some()
                    && note.contains("are entries") <= first.has_entries()
                    && (file.starts_with("killer") || file.starts_with("f-puzzles"))
                        == puzzle.has_cages()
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
fn the_known_links_are_solved_and_the_others_are_played_as_drawn() {
    for (name, share) in [("sudokupad", 90), ("f-puzzles", 100)] {
        let rows = corpus::rows(&format!("variant/{name}.tsv"));
        // How many are solved, played as drawn and refused.
        let (mut known, mut other) = ([0; 3], [0; 3]);
        for row in rows {
            let id = &row[0];
            let read: Vec<_> = proving(Reader::from_text(&row[3])).or_as_drawn().collect();
            let [played] = &read[..] else { panic!("{id}: {read:?}") };
            let outcome = match played.as_ref().map(|entry| (&entry.puzzle, entry.puzzle.drawn())) {
                Ok((puzzle, Some(drawn))) => {
                    let own = drawn.solution.cropped(puzzle.size());
                    assert!(
                        !drawn.has_solution() || own == row[4].replace('0', "."),
                        "{id}: {own}"
                    );
                    Puzzle::parse_variant(&row[3]).map_err(|_| 1)
                }
                Ok((puzzle, None)) => Ok(puzzle.clone()),
                Err(_) => Err(2),
            };
            if let Ok(puzzle) = &outcome {
                assert_eq!(solution(puzzle), row[4], "{id}");
            }
            let tally = if row[6] == "known" { &mut known } else { &mut other };
            tally[outcome.err().unwrap_or(0)] += 1;
        }
        let counts =
            format!("{name} [solved, as drawn, refused]: known {known:?}, other {other:?}");
        println!("{counts}");
        assert!(100 * known[0] >= share * known.iter().sum::<usize>(), "{counts}");
        assert_eq!(known[2] + other[2], 0, "{counts}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_list_of_constraints_without_closing_dots_is_read_puzzle_by_puzzle() {
    let rows = corpus::rows("variant/iss.tsv");
    let list = joined(rows.iter().map(|row| &row[3]), "\n");
    let entries: Vec<Entry> = proving(Reader::from_text(&list)).map(Result::unwrap).collect();
    for (Entry { puzzle, line, .. }, (row, number)) in entries.iter().zip(rows.iter().zip(1..)) {
        let (solution, size) = Grid::parse_cropped(&row[4]).unwrap();
        assert!(*line == number && puzzle.size() == size, "{}", row[0]);
        assert!(puzzle.keeps_its_clues(&solution), "{}", row[0]);
    }
    assert_eq!(entries.len(), rows.len());
}

#[test]
#[ignore = "needs the corpus"]
fn a_classic_that_is_cut_short_is_never_a_small_puzzle() {
    let mut taken = Vec::new();
    for name in ["minimal", "17-clue", "top1465", "hardest-11plus"] {
        for row in corpus::rows(&format!("classic/{name}.txt")) {
            let cuts = [16, 36, 64].map(|end| &row[0][..end]).into_iter();
            taken.extend(cuts.filter(|cut| Puzzle::parse_variant(cut).is_ok()).map(str::to_owned));
        }
    }
    assert!(taken.is_empty(), "{taken:?}");
}
