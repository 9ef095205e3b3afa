//! A HoDoKu position: `:technique:digits:grid:deleted candidates:…`.

use super::cells::{self, Symbol};
use crate::formats::base::entry::{Entry, Progress, candidates};
use crate::formats::base::error::{Fault, quoted};
use crate::puzzle::{Candidate, Cell, Digit};

/// Whether the text starts with a technique's code, such as `:0300:` or `:0402-1:`.
pub(crate) fn starts(text: &str) -> bool {
    let Some(code) = text.strip_prefix(':') else { return false };
    let digits = code.bytes().take_while(u8::is_ascii_digit).count();
    matches!(digits, 4 | 5) && code[digits..].starts_with([':', '-'])
}

pub(crate) fn read(text: &str) -> Result<Entry, Fault> {
    let fields: Vec<&str> = text.splitn(6, ':').collect();
    let [_, _technique, _digits, grid, deleted, _steps] = fields[..] else {
        return Err(Fault::cut_short(
            "this HoDoKu position stops before its deleted candidates end",
        ));
    };
    let entry = cells::entry(&symbols(grid))?;
    let deleted: String = deleted.split_whitespace().collect();
    if deleted.is_empty() {
        return Ok(entry);
    }
    let mut notes = candidates(&entry.puzzle, &entry.digits());
    for item in deleted.as_bytes().chunks(3) {
        let Candidate { cell, digit } = candidate(item).ok_or_else(|| {
            let item = quoted(String::from_utf8_lossy(item));
            format!("the deleted candidate {item} is not a digit, a row and a column")
        })?;
        notes[cell].remove(digit);
    }
    let entries = *entry.entries();
    entry.with_progress(Progress { entries, notes })
}

/// The cells of a grid in which a `+` goes before each of the player's digits.
pub(crate) fn symbols(grid: &str) -> Vec<Symbol> {
    let mut characters = grid.chars().filter(|c| !c.is_whitespace());
    let next = || match characters.next()? {
        '+' => Some(
            characters.next().and_then(Digit::from_char).map_or(Symbol::Odd('+'), Symbol::Entered),
        ),
        c => Some(Symbol::of(c)),
    };
    std::iter::from_fn(next).collect()
}

/// `436` is the 4 in r3c6.
fn candidate(item: &[u8]) -> Option<Candidate> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(item).ok()?.map(|byte| Digit::from_char(byte.into()));
    Some(Candidate::new(Cell::new(row?.index(), column?.index())?, digit?))
}
