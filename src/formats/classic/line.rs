//! 81 cells on a line, perhaps among other fields.

use super::cells::{self, Symbol, is_cell, is_stroke, is_whole_grid, without_punctuation, words};
use super::hodoku;
use super::row::{self, Shape};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::puzzle::{Digit, DigitSet, Grid};

/// So many cells on a line are meant as a puzzle, and not as rows of grids.
pub(crate) const FEWEST_CELLS: usize = 40;

/// The grid of a line that is nothing but digits and dots, as nearly all of a long list are.
#[inline]
pub(crate) fn read_clean(bytes: &[u8; 81]) -> Option<Grid> {
    // After zeros for blanks, a last dot may be a full stop.
    let lowest = b'0' + u8::from(bytes[80] == b'.');
    let is_plain = |byte: u8| (byte.wrapping_sub(lowest) <= b'9' - lowest) | (byte == b'.');
    // Without an early exit, both loops compile to vector instructions.
    let is_clean = bytes.iter().fold(true, |clean, &byte| clean & is_plain(byte));
    is_clean.then(|| digits(bytes))
}

#[inline]
fn digits(bytes: &[u8; 81]) -> Grid {
    let mut grid = Grid::BLANK;
    for (cell, byte) in grid.0.iter_mut().zip(bytes) {
        *cell = Digit::new(byte.wrapping_sub(b'0'));
    }
    grid
}

pub(crate) fn is_full(grid: &Grid) -> bool {
    grid.0.iter().all(Option::is_some)
}

/// The puzzles of the line, if it holds any or tries to.
pub(crate) fn read(line: &str) -> Option<Result<Vec<Entry>, Fault>> {
    if line.len() < FEWEST_CELLS {
        return None;
    }
    let bare_words = || words(line).map(without_punctuation);
    let grids = bare_words().filter(|word| is_whole_grid(word));
    let (full, open): (Vec<Grid>, Vec<Grid>) =
        grids.filter_map(|word| word.as_bytes().try_into().ok()).map(digits).partition(is_full);
    let entries = |grids: Vec<Grid>| Ok(grids.into_iter().map(Entry::classic).collect());
    if !open.is_empty() {
        return Some(entries(open));
    }
    // A full grid beside anything that is meant as a puzzle is only its solution.
    let other = in_groups(line)
        .or_else(|| line.split([' ', '\t', ',', ';', '"']).find_map(with_entries))
        .or_else(|| rounded_by_spreadsheet(line))
        .or_else(|| bare_words().find(|word| is_near_miss(word)).map(in_one_word));
    match other {
        Some(entry) => Some(entry.map(|entry| vec![entry])),
        None if !full.is_empty() => Some(entries(full.into_iter().take(1).collect())),
        None => in_fields(line).map(|entry| entry.map(|entry| vec![entry])),
    }
}

/// 81 cells in equal groups: singly, or by box, row or band.
fn in_groups(line: &str) -> Option<Result<Entry, Fault>> {
    let words: Vec<&str> = words(without_numbering(line)).map(without_punctuation).collect();
    let is_cells = |word: &str| word.chars().all(is_cell);
    let mut runs = words.chunk_by(|a, b| a.len() == b.len() && is_cells(a) && is_cells(b));
    let run = runs.find(|run| run.len() > 1 && run.len() * run[0].len() == 81)?.concat();
    // That would be a row of pencil marks in which nothing is ruled out.
    let is_all_marks = run == "123456789".repeat(9);
    (is_whole_grid(&run) && !is_all_marks).then(|| in_one_word(&run))
}

/// The line without a `7:` or `7)` at its start, which would count as a cell.
fn without_numbering(line: &str) -> &str {
    let numbering = line.split_once([':', ')']).filter(|(before, _)| words(before).count() <= 2);
    numbering.map_or(line, |(_, rest)| rest)
}

/// HoDoKu's way with a grid alone: a `+` before each of the player's digits.
fn with_entries(field: &str) -> Option<Result<Entry, Fault>> {
    let symbols = Some(field).filter(|field| field.contains('+')).map(hodoku::symbols)?;
    (symbols.len() == 81 && symbols.iter().any(|symbol| matches!(symbol, Symbol::Entered(_))))
        .then(|| cells::entry(&symbols))
}

/// A spreadsheet takes 81 digits for a number, and keeps only the first few: `4.30021E+77`.
pub(crate) fn rounded_by_spreadsheet(line: &str) -> Option<Result<Entry, Fault>> {
    let is_rounded = line.match_indices('+').any(|(at, _)| {
        let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
        let exponent = line.get(at + 1..at + 3).and_then(|digits| digits.parse().ok());
        line[..at].strip_suffix(['E', 'e']).is_some_and(ends_in_digit)
            && matches!(exponent, Some(50..=80))
    });
    let cause = "a spreadsheet has rounded the puzzle to a number: format its column as text";
    is_rounded.then(|| Err(cause.into()))
}

fn is_near_miss(word: &str) -> bool {
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (length, cells, strokes) = (count(|_| true), count(is_cell), count(is_stroke));
    let is_mostly_cells = length >= FEWEST_CELLS && cells * 8 >= length * 7;
    let is_drawn = strokes * 8 >= length * 7;
    (is_mostly_cells || matches!(length, 79..=83 | 256)) && !is_drawn && !is_whole_grid(word)
}

fn in_one_word(word: &str) -> Result<Entry, Fault> {
    let mut symbols: Vec<Symbol> = word.chars().map(Symbol::of).collect();
    // Rows may be joined by a sign that is also a blank, which then stands after every ninth cell.
    let is_joint = |row: &[Symbol]| row.get(9).is_none_or(|&joint| joint == symbols[9]);
    if matches!(symbols.len(), 89 | 90)
        && matches!(symbols[9], Symbol::Blank('.' | '-' | '_'))
        && symbols.chunks(10).all(is_joint)
    {
        symbols = symbols.chunks(10).flat_map(|row| &row[..9]).copied().collect();
    }
    cells::entry(&nine_places_a_cell(&symbols).unwrap_or(symbols))
}

/// Pencil marks as 729 characters, in which each digit has its own place.
fn nine_places_a_cell(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let marks = |places: &[Symbol]| {
        let digits: DigitSet = Digit::all()
            .zip(places)
            .map(|(digit, &place)| match place {
                Symbol::Blank(_) => Some(DigitSet::EMPTY),
                _ => (place == Symbol::Given(digit)).then_some(DigitSet::only(digit)),
            })
            .collect::<Option<_>>()?;
        Some(digits.single().map_or(Symbol::Marks(digits), Symbol::Given))
    };
    Some(symbols).filter(|symbols| symbols.len() == 729)?.chunks(9).map(marks).collect()
}

/// A field for each cell, where some are empty or hold pencil marks, or their number is wrong.
fn in_fields(line: &str) -> Option<Result<Entry, Fault>> {
    let Shape::Cells(mut symbols) = row::shape(line) else { return None };
    if symbols.len() < FEWEST_CELLS || symbols.iter().all(|&symbol| symbol == Symbol::Empty) {
        return None;
    }
    let is_solution =
        |rest: &[Symbol]| rest.iter().all(|symbol| matches!(symbol, Symbol::Given(_)));
    match symbols.get(81..) {
        Some([Symbol::Empty]) => symbols.truncate(81),
        Some(rest) if rest.len() == 81 && is_solution(rest) => symbols.truncate(81),
        _ => {}
    }
    let is_even = symbols
        .iter()
        .any(|symbol| matches!(symbol, Symbol::Empty | Symbol::Marks(_) | Symbol::Odd(_)))
        || words(line).all(|word| word.len() == 1);
    // A number before a puzzle that is as many cells short also makes 81.
    let uneven = "the cells are in uneven groups, so it is unclear which belong to the puzzle";
    Some(
        cells::entry(&symbols)
            .and_then(|entry| if is_even { Ok(entry) } else { Err(uneven.into()) }),
    )
}
