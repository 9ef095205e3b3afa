//! The list under a grid of cage letters: `a=3 b=15`, and `r1c2=5` for a given.

use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    /// A cage's letter, and its sum unless that is `?`.
    Sum(String, Option<u32>),
    Given(Cell, u32),
}

/// What may stand between a letter and its sum, and between one item and the next.
fn is_separator(c: char) -> bool {
    !c.is_alphanumeric() && c != '?'
}

/// The items of a line that holds nothing else, apart from a heading and a comment.
pub(super) fn items(line: &str) -> Option<Vec<Item>> {
    let line = line.split('#').next().unwrap_or(line).trim_start_matches(is_separator);
    let is_heading =
        |word: &&str| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let heading = ["sums", "totals", "cages", "givens"].into_iter().find(is_heading);
    let mut rest = line[heading.map_or(0, str::len)..].trim_start_matches(is_separator);
    let mut items = Vec::new();
    while !rest.is_empty() {
        let cell = rest.get(..4).and_then(Cell::parse);
        let name = if cell.is_some() {
            4
        } else {
            rest.bytes().take_while(u8::is_ascii_alphabetic).count()
        };
        let (name, value) = rest.split_at(name);
        let value = value.trim_start_matches(is_separator);
        let digits = value.bytes().take_while(u8::is_ascii_digit).count();
        let sum = if value.starts_with('?') { None } else { Some(value[..digits].parse().ok()?) };
        items.push(match cell {
            Some(cell) => Item::Given(cell, sum?),
            None if matches!(name.len(), 1 | 2) => Item::Sum(name.to_owned(), sum),
            None => return None,
        });
        rest = value[digits.max(1)..].trim_start_matches(is_separator);
    }
    Some(items)
}
