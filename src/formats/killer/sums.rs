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

/// The text after any words that head a list, such as `Cage sums` or `Given digits:`.
fn without_heading(text: &str) -> &str {
    const HEADINGS: [&str; 9] =
        ["sums", "totals", "cages", "cage", "givens", "given", "digits", "numbers", "clues"];
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(word) = HEADINGS
        .iter()
        .find(|word| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
    {
        rest = rest[word.len()..].trim_start_matches(is_separator);
    }
    rest
}

pub(super) fn is_heading(line: &str) -> bool {
    line.contains(char::is_alphabetic) && without_heading(line).is_empty()
}

/// The first thing like `r5c5=7` in a line of any other text.
pub(super) fn find_given(line: &str) -> Option<&str> {
    line.match_indices(['r', 'R']).find_map(|(at, _)| {
        let [_, b'0'..=b'9', b'c' | b'C', b'0'..=b'9', ..] = line.as_bytes()[at..] else {
            return None;
        };
        // Quotes and underscores are those of JSON and ISS.
        let value = line[at + 4..].trim_start_matches(|c| is_separator(c) && c != '"' && c != '_');
        value
            .starts_with(|c: char| c.is_ascii_digit())
            .then(|| &line[at..=line.len() - value.len()])
    })
}

/// The items of a line that holds nothing else, apart from a heading and a comment.
pub(super) fn items(line: &str) -> Option<Vec<Item>> {
    let mut rest = without_heading(line.split('#').next().unwrap_or(line));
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
