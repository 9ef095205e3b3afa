//! Every kind of clue reads back from each format that agrees to write it.

use std::collections::{BTreeSet, HashSet};

use super::samples::{in_play, only};
use crate::formats::{Entry, Format, Progress, Reader, write, write_clue, write_item};
use crate::puzzle::notation::{cell, digit, digits, variant};
use crate::puzzle::rules::{jigsaw, kropki, non_consecutive, renban};
use crate::puzzle::samples::Sampler;
use crate::puzzle::{Cage, Clue, ClueKind, DigitSet, Grid, Place, Puzzle, Size};
use crate::reading::proving;

const JIGSAWS: [&str; 3] = [
    "aaabb aacbb dcccb ddcee ddeee",
    "aaaaaaa bbbbbbb ccccccc ddddddd eeeeeee ffffffg fgggggg",
    "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii",
];

/// Seeded puzzles with a clue of each kind, alone or among others, and a few that are rare.
pub(super) fn variants(rounds: u64) -> Vec<Puzzle> {
    let kinds: Vec<&ClueKind> = ClueKind::all().filter(|kind| **kind != jigsaw::REGION).collect();
    let mut puzzles = Vec::new();
    for (round, (index, kind)) in
        (0..rounds).flat_map(|it| kinds.iter().enumerate().map(move |kind| (it, kind)))
    {
        let mut sampler = Sampler::new(100 * round + index as u64);
        let size = Size::new([9, 6, 8, 4][round as usize % 4]).unwrap();
        let others = (1..=round as usize % 3)
            .map(|n| &kinds[(index + n * (6 + round as usize)) % kinds.len()]);
        let any = |kind| (0..50).find_map(|_| sampler.any_clue(kind, size));
        let clues: Vec<Clue> = others.chain([kind]).copied().filter_map(any).collect();
        let (full, shown) = (sampler.full_grid(size), sampler.some_digits(size));
        let is_free = |cell| !clues.iter().any(|clue| clue.cells == [cell]);
        let givens =
            Grid::from_fn(|cell| full[cell].filter(|&it| shown.contains(it) && is_free(cell)));
        let corner = cell("r2c2").block();
        let cage = Cage::new(corner, None).ok().filter(|_| round % 5 == 1);
        puzzles.push(Puzzle::variant(size, givens, Vec::from_iter(cage), clues).unwrap());
    }
    for clues in [
        &[
            "arrow 2 r1c1 r1c2 r2c2 r3c3 r4c4",
            "arrow 3 r5c1 r6c1 r7c1 r8c1 r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9 r8c9 r7c9 r6c9 r5c9",
        ][..],
        &["white-dot r1c1 r1c2", "all-white-dots", "all-black-dots"],
        &["falling-diagonal", "rising-diagonal"],
        &[
            "little-killer 4 r1c1",
            "little-killer 5 r9c1",
            "sandwich 0 r9c2 r8c2 r7c2 r6c2 r5c2 r4c2 r3c2 r2c2 r1c2",
        ],
        &["renban r1c1 r1c2 r2c2 r1c2 r1c3", "whisper r4c4 r4c5 r5c5 r4c4"],
    ] {
        puzzles.push(variant(9, "", clues));
    }
    for rows in JIGSAWS {
        puzzles.push(variant(9, "..3", &[]).on(rows));
        puzzles.push(variant(9, "1", &["falling-diagonal", "rising-diagonal"]).on(rows));
    }
    puzzles
}

/// The puzzle, whichever of several equal ways it is put.
fn meaning(puzzle: &Puzzle) -> (Size, Vec<DigitSet>, Vec<Cage>, BTreeSet<String>) {
    let allowed = puzzle.size().cells().iter().map(|cell| {
        puzzle.given(cell).map_or_else(|| puzzle.allowed_digits(&Grid::BLANK, cell), DigitSet::only)
    });
    let has_dots =
        puzzle.clues().iter().any(|it| [&kropki::WHITE_DOT, &kropki::BLACK_DOT].contains(&it.kind));
    let plain = |clue: &Clue| {
        let mut clue = clue.clone();
        if matches!(clue.kind.place, Place::Line | Place::Diagonal) || *clue.kind == renban::RENBAN
        {
            clue.cells = clue.cell_set().iter().collect();
        } else if *clue.kind == kropki::ALL_WHITE_DOTS && !has_dots {
            clue.kind = &non_consecutive::NON_CONSECUTIVE;
        }
        write_clue(&clue)
    };
    let clues = puzzle.clues().iter().filter(|clue| clue.kind.place != Place::Cell).map(plain);
    (puzzle.size(), allowed.collect(), puzzle.cages().to_vec(), clues.collect())
}

#[test]
fn each_kind_of_clue_reads_back() {
    let mut written = HashSet::new();
    for puzzle in variants(8).into_iter().filter(|puzzle| !puzzle.clues().is_empty()) {
        for format in Format::ALL {
            let Ok(text) = write(format, &Entry::new(puzzle.clone())) else { continue };
            let read = only(&text).puzzle;
            assert_eq!(meaning(&read), meaning(&puzzle), "{format:?}: {puzzle}");
            assert!(read == puzzle || !matches!(format, Format::Json | Format::Csv), "{puzzle}");
            written.extend(puzzle.clues().iter().map(|clue| (format, clue.kind)));
        }
        assert_eq!(Puzzle::parse_variant(&puzzle.to_string()).as_ref(), Ok(&puzzle));
        assert!(puzzle.to_string().parse::<Puzzle>().is_err(), "{puzzle}");
    }
    let held = |format| ClueKind::all().filter(|&kind| written.contains(&(format, kind))).count();
    assert_eq!([Format::Json, Format::Csv].map(held), [ClueKind::all().count(); 2]);
    // These refuse a new kind until they are taught it.
    assert_eq!([Format::Iss, Format::FPuzzles, Format::SudokuPad].map(held), [30; 3]);
    assert!(written.contains(&(Format::Solo, &jigsaw::REGION)));
}

#[test]
fn a_list_of_variants_reads_back() {
    let puzzles = variants(2);
    for format in [Format::Json, Format::Csv, Format::Iss, Format::Solo] {
        let item = |puzzle: &Puzzle| {
            Some((write_item(format, &Entry::new(puzzle.clone())).ok()?, meaning(puzzle)))
        };
        let (items, meanings): (Vec<String>, Vec<_>) = puzzles.iter().filter_map(item).unzip();
        let text = format!("{}\n{}", format.header().unwrap_or_default(), items.join("\n"));
        let read = proving(Reader::from_text(&text)).map(|entry| meaning(&entry.unwrap().puzzle));
        assert_eq!(read.collect::<Vec<_>>(), meanings, "{format:?}");
    }
}

#[test]
fn a_players_work_on_a_variant_reads_back() {
    let mut progress = Progress::default();
    progress.entries[cell("r6c6")] = Some(digit(6));
    progress.notes[cell("r2c1")] = digits("15");
    let small = Entry::new(variant(6, "1", &["anti-king"])).with_progress(progress).unwrap();
    for entry in [small, in_play(variant(9, "1", &["thermo r1c1 r2c2"]))] {
        for format in [Format::Json, Format::Csv, Format::FPuzzles, Format::SudokuPad] {
            assert_eq!(only(&write(format, &entry).unwrap()).at(1), entry, "{format:?}");
        }
    }
}

#[test]
fn a_format_names_the_rule_that_it_cannot_hold() {
    for (format, side, clues, lost) in [
        (
            Format::Line,
            9,
            &["anti-king", "thermo r1c1 r1c2"][..],
            "the anti-king rule or the thermo rule",
        ),
        (Format::Sdk, 6, &[], "a grid of 6x6"),
        (Format::Solo, 9, &["rising-diagonal"], "one diagonal without the other"),
        (Format::JSudoku, 9, &["windoku"], "the windoku rule"),
        (
            Format::Iss,
            9,
            &["black-dot 3 r1c1 r1c2"],
            "the black dot between r1c1 and r1c2, which has the number 3",
        ),
        (
            Format::Iss,
            9,
            &["all-white-dots"],
            "the rule that all white dots are given without the rule that all black dots are given",
        ),
        (
            Format::FPuzzles,
            9,
            &["non-consecutive", "black-dot r1c1 r1c2"],
            "the non-consecutive rule together with dots",
        ),
    ] {
        let refusal = write(format, &Entry::new(variant(side, "", clues))).unwrap_err();
        assert_eq!(refusal.to_string(), format!("the {} format cannot hold {lost}", format.id()));
    }
}

#[test]
fn a_looped_region_sum_line_is_cut_at_a_border_for_iss() {
    let puzzle = variant(9, "", &["region-sum r1c3 r1c4 r2c4 r2c3 r1c3"]);
    assert_eq!(
        write(Format::Iss, &Entry::new(puzzle)).unwrap(),
        ".RegionSumLine~R1C4~R2C4~R2C3~R1C3."
    );
}

#[test]
fn a_long_diagonal_is_named_by_its_upper_end_for_iss() {
    let rising = "little-killer r4c1 r3c2 r2c3 r1c4 9";
    let puzzle = variant(4, "", &["little-killer r4c4 r3c3 r2c2 r1c1 10", rising]);
    let written = write(Format::Iss, &Entry::new(puzzle)).unwrap();
    assert!(written.contains("~10~R1C1.") && written.contains("~9~R1C4."), "{written}");
}

#[test]
fn solo_cannot_hold_a_cage_whose_cells_meet_only_at_a_corner() {
    let entry = Reader::from_text(".Cage~3~R1C1~R2C2.").only_entry().unwrap();
    let refusal = write(Format::Solo, &entry).unwrap_err().to_string();
    assert!(refusal.contains("a cage in separate pieces"), "{refusal}");
}

#[test]
fn the_givens_of_a_variant_in_a_table_never_pass_for_the_puzzle() {
    let entry = Entry::new(variant(9, "", &["thermo r1c1 r1c2"]));
    let table = write(Format::Csv, &entry).unwrap();
    assert_eq!(
        only(&table.replace("\"{", "\"**{").replace("]}\",", "]}**\",")).puzzle,
        entry.puzzle
    );
    let damaged = Reader::from_text(&table.replace("]}]}", "]}")).only_entry().unwrap_err();
    assert!(damaged.to_string().contains("the JSON in this field is not valid"), "{damaged}");
}
