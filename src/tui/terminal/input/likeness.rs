//! Whether some text was meant as a puzzle, or as keys.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::formats::Reader;

/// A list whose first entries are all faulty is not worth reading further.
const ENTRIES: usize = 10;
/// How many cells a line has if it was meant as a whole grid.
const ABOUT_A_GRID: RangeInclusive<usize> = 41..=162;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Keys,
    /// It was meant as a puzzle, so the player needs to hear why it cannot be read.
    Faulty,
    Puzzle,
}

impl Likeness {
    pub(super) fn of(text: &str) -> Likeness {
        // A key that is held down can fill a grid too.
        if !is_varied(text.chars(), 4) {
            return Likeness::Keys;
        }
        let mut has_fault = false;
        for found in Reader::from_text(text).or_as_drawn().take(ENTRIES) {
            match found {
                Ok(_) => return Likeness::Puzzle,
                Err(error) => has_fault |= !error.is_nothing_found(),
            }
        }
        // The reader finds a faulty grid in many a run of moves, so that alone proves nothing.
        let text = text.trim();
        let is_meant = is_link_or_document(text) || is_numbers(text) || has_fault && is_code(text);
        if is_meant { Likeness::Faulty } else { Likeness::Keys }
    }
}

fn is_link_or_document(text: &str) -> bool {
    let is_link = ["http://", "https://", "www."].iter().any(|start| text.contains(start));
    let is_enclosed = [('{', '}'), ('[', ']'), ('<', '>')]
        .into_iter()
        .any(|(start, end)| text.starts_with(start) && text.contains(end));
    is_link || is_enclosed || text.starts_with("# ") && line_count(text) > 1
}

/// Nobody writes most of a grid's worth of digits and hardly moves the cursor.
fn is_numbers(text: &str) -> bool {
    let (cells, letters) =
        (text.matches(is_cell).count(), text.matches(char::is_alphabetic).count());
    match line_count(text) {
        ..5 => letters == 0 && ABOUT_A_GRID.contains(&cells),
        // Rows may have labels.
        _ => cells >= *ABOUT_A_GRID.start() && letters * 8 <= cells,
    }
}

/// Such as `3x3::k:…`, a jigsaw's `9j:…` and `.Cage~17~R1C1~…`.
fn is_code(text: &str) -> bool {
    let starts_with_size = matches!(text.as_bytes(), [b'2'..=b'9', b'x', b'2'..=b'9', ..]);
    starts_with_size && text.contains(':') || text.starts_with("9j:") || text.contains("~R")
}

fn line_count(text: &str) -> usize {
    text.split(['\r', '\n']).filter(|line| !line.is_empty()).count()
}

pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

pub(super) fn is_varied(characters: impl Iterator<Item = char>, kinds: usize) -> bool {
    characters.collect::<BTreeSet<_>>().len() >= kinds
}
