//! What a line can be in a puzzle that is laid out in several parts: a row, or a listed cage.

use crate::formats::base::rules::{is_rule_key, named_in};
use crate::formats::base::text::Line;
use crate::formats::classic::cells::{is_cell, words};
use crate::formats::killer::listed::Listed;

/// The words that programs write round the numbers of a cage.
const CAGE_WORDS: [&str; 22] = [
    "add",
    "addcage",
    "append",
    "cage",
    "cages",
    "cell",
    "cells",
    "col",
    "column",
    "coords",
    "id",
    "killer",
    "killercage",
    "new",
    "point",
    "pos",
    "row",
    "size",
    "sum",
    "target",
    "total",
    "value",
];

/// What is written in each cell of a row, or of two rows side by side, or of a whole grid.
pub(super) fn cells(line: &Line) -> Option<Vec<String>> {
    let words: Vec<&str> = words(&line.text).take(82).collect();
    let is_short = |word: &&str| {
        matches!((word.len(), word.matches(char::is_alphabetic).count()), (..=2, _) | (..=5, 1..=2))
    };
    if line.is_gap() || line.text.contains(['=', ':', '<', '~', '+']) {
        None
    } else if matches!(words.len(), 9 | 12 | 16 | 18 | 25 | 81) && words.iter().all(is_short) {
        Some(words.into_iter().map(str::to_owned).collect())
    } else {
        let is_even = words.iter().all(|word| word.len() == words[0].len() && word.len() > 2);
        let length: usize = words.iter().map(|word| word.len()).sum();
        let is_drawn = words.iter().all(|word| word.bytes().all(|byte| b"-_*".contains(&byte)));
        // Nine groups of nine digits are a row of pencil marks.
        let is_marks =
            length == 81 && words.len() > 1 && words.iter().all(|word| word.chars().all(is_cell));
        (is_even
            && !is_marks
            && matches!(length, 9 | 16 | 18 | 25 | 81)
            && !is_drawn
            && line.text.is_ascii())
        .then(|| words.concat().chars().map(String::from).collect())
    }
}

/// Whether a cell is a given or a blank with its cage's name after it, as in `6C1` and `.C4`.
pub(super) fn is_given_and_name(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'.', name, ..] if name.is_ascii_alphabetic())
}

/// Whether the line is empty, a comment, or drawn.
pub(super) fn is_spacer(line: &Line) -> bool {
    line.is_gap() || !line.text.contains(char::is_alphanumeric) && cells(line).is_none()
}

/// Whether the line can head a part: it has a few words, or is a tag.
pub(super) fn is_heading(line: &Line) -> bool {
    let has_data = line.text.contains(|c: char| c.is_ascii_digit() || c == '{');
    let is_word = |text: &str| matches!(text.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.iter().all(u8::is_ascii_lowercase));
    !has_data && line.text.len() < 60 && (cells(line).is_none() || is_word(line.trimmed()))
}

/// Whether the numbers can be a size or a count above a part, or a list of the digits.
pub(super) fn is_header(numbers: &[u32]) -> bool {
    matches!(numbers, [_] | [9 | 3, _] | [9, 9, 9] | [9, 3, 3] | [1, 2, 3, 4, 5, 6, 7, 8, 9])
}

/// A line of small numbers and cells' names.
pub(super) struct Data {
    pub(super) listed: Listed,
    pub(super) says_cage: bool,
    /// A word that no cage has.
    pub(super) other_word: Option<String>,
}

impl Data {
    pub(super) fn of(line: &Line) -> Option<Data> {
        let text = line.text.split('#').next()?.split("//").next()?;
        let has_blanks = words(text)
            .filter(|word| word.chars().all(|c| is_cell(c) && !c.is_alphanumeric()))
            .count()
            > 2;
        if text.contains('~') || text.len() > 400 || has_blanks && !text.contains(['(', '[']) {
            return None;
        }
        let listed = Listed { line: line.number, numbers: Vec::new(), named: 0 };
        let mut data = Data { listed, says_cage: false, other_word: None };
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            data.add(&word.to_lowercase())?;
        }
        let Listed { numbers, named, .. } = &data.listed;
        let is_enough = match data.other_word {
            Some(_) => {
                data.rule().is_some() && numbers.len() >= 2
                    || *named >= 2
                    || *named == 0 && numbers.len() >= 4
            }
            None => !numbers.is_empty(),
        };
        is_enough.then_some(data)
    }

    /// The line as data that makes no sense, if it is mostly small numbers or names with them.
    pub(super) fn unreadable(line: &Line) -> Option<Data> {
        let words =
            || line.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let figures = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
        let numbers = words().filter(|word| figures(word) > 0).count();
        let listed = Listed { line: line.number, numbers: Vec::new(), named: 0 };
        (numbers >= 3 && 2 * numbers > words().count() && words().all(|word| figures(word) <= 3))
            .then(|| Data { listed, says_cage: false, other_word: Some(String::new()) })
    }

    fn add(&mut self, word: &str) -> Option<()> {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if self.listed.add(word).is_some() {
            return Some(());
        } else if CAGE_WORDS.contains(&letters) || word.len() == 1 {
            self.says_cage |= word.contains("cage");
        } else if !word.chars().all(char::is_alphabetic)
            || self.other_word.get_or_insert_with(|| word.to_owned()) != word
        {
            return None;
        }
        Some(())
    }

    /// The variant rule that the line draws.
    pub(super) fn rule(&self) -> Option<&str> {
        self.other_word.as_deref().filter(|word| is_rule_key(word) || named_in(word).is_some())
    }
}
