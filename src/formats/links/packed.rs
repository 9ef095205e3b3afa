//! The short ways in which sites write a classic into an address.

use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::parts::{self, Parts};
use crate::formats::base::rules;
use crate::formats::classic::cells;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Size};

/// The letters and digits that the text starts with.
pub(super) fn word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

/// The classic in which each character stands for a digit, if any, and then so many blanks.
fn runs(text: &str, run: fn(u8) -> Option<(Option<u8>, u8)>) -> Result<Entry, Fault> {
    let mut cells = String::new();
    for (at, byte) in word(text).bytes().enumerate() {
        if cells.len() == 81 {
            let rest = quoted(&word(text)[at..]);
            return Err(format!("this link has {rest} after its grid, which may be a rule").into());
        }
        let (digit, blanks) =
            run(byte).filter(|_| cells.len() < 81).ok_or("the data in this link is damaged")?;
        cells.extend(digit.map(|digit| char::from(b'0' + digit)));
        cells.extend(std::iter::repeat_n('0', blanks.into()));
    }
    let count = cells.len();
    if count != 81 {
        return Err(Fault::miscount(
            count,
            81,
            format!("this link has {count} cells, but a puzzle has 81"),
        ));
    }
    cells::grid(&cells).map(Entry::classic)
}

/// Sudoku Exchange's short form and SudokuPad's `scf`: a digit and up to five blanks a character.
pub(super) fn digit_runs(text: &str) -> Result<Entry, Fault> {
    runs(text, |byte| {
        let place = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return None,
        };
        Some((Some(place % 10), place / 10))
    })
}

/// SudokuPad's `classic`, in which `B` is one blank. It may also carry digit runs.
pub(super) fn sudokupad_classic(text: &str) -> Result<Entry, Fault> {
    let lettered = runs(text, |byte| match byte {
        b'0'..=b'9' => Some((Some(byte - b'0'), 0)),
        b'A'..=b'Z' => Some((None, byte - b'A')),
        _ => None,
    });
    match (lettered, digit_runs(text)) {
        (Ok(one), Ok(other)) if one != other => Err("this link can be read in two ways".into()),
        (Ok(entry), _) | (_, Ok(entry)) => Ok(entry),
        (Err(one), Err(other)) => Err(if other.is_cut_short() { other } else { one }),
    }
}

/// What follows `p?` at puzz.link: the kind, the size, and givens with `g` for one blank.
pub(super) fn puzz_link(query: &str) -> Result<Entry, Fault> {
    let mut parts = query.split('/');
    let kind = parts.next().unwrap_or_default();
    let parts: Vec<&str> = parts.collect();
    let [width, height, data, ..] = parts[..] else {
        return Err(Fault::cut_short("this link is cut short"));
    };
    if !matches!(kind, "sudoku" | "sudoku_edit") {
        return Err(format!("this link holds a {} puzzle, not a sudoku", quoted(kind)).into());
    } else if (width, height) != ("9", "9") {
        return Err(width
            .parse()
            .map_or("the data in this link is damaged".into(), rules::other_size));
    }
    runs(data, |byte| match byte {
        b'1'..=b'9' => Some((Some(byte - b'0'), 0)),
        b'g'..=b'z' => Some((None, byte - b'f')),
        _ => None,
    })
}

/// SudokuWiki's `S9B`: two figures in base 36 for each cell's given, entry or candidates.
pub(super) fn sudokuwiki(board: &str) -> Result<Entry, Fault> {
    let (head, figures) = word(board).split_at_checked(3).unwrap_or_default();
    match head.as_bytes().first() {
        Some(b'S' | b'X') => {}
        Some(b'J') => return Err(rules::unplayed(["jigsaw"])),
        _ => {
            return Err(
                format!("ninefold reads SudokuWiki's S9B, but not its {}", quoted(head)).into()
            );
        }
    }
    let count = figures.len();
    if count != 162 {
        return Err(Fault::miscount(
            count,
            162,
            format!("this S9B code has {count} characters, but it needs 162"),
        ));
    }
    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for cell in Cell::all() {
        match u16::from_str_radix(&figures[2 * cell.index()..][..2], 36) {
            Ok(given @ 0..=9) => givens[cell] = Digit::new(given as u8),
            Ok(entry @ 10..=18) => progress.entries[cell] = Digit::new(entry as u8 - 9),
            Ok(mask @ 19..=529) => progress.notes[cell] = DigitSet::from_bits(mask - 18),
            _ => return Err("the data in this link is damaged".into()),
        }
    }
    let entry = Entry::classic(givens).with_progress(progress)?;
    if head.starts_with('X') { parts::with_diagonals(entry) } else { Ok(entry) }
}

/// What follows SumoCue's head, if it is a jigsaw: `=8J0` for each cell's given and region.
pub(super) fn sumocue(code: &str) -> Result<Entry, Fault> {
    let end = code.find(|c: char| !c.is_ascii_alphanumeric() && !"=+".contains(c));
    let cells: Vec<&str> = code[..end.unwrap_or(code.len())].split('=').skip(1).collect();
    let (mut parts, mut regions) = (Parts::new(Size::STANDARD), Vec::new());
    for (cell, text) in Cell::all().zip(&cells) {
        match *text.as_bytes() {
            [given @ b'0'..=b'9', b'J', region] => {
                parts.givens[cell] = Digit::new(given - b'0');
                regions.push(region.into());
            }
            _ if cell.index() + 1 == cells.len() && !text.contains('+') => {}
            _ => return Err("ninefold reads a SumoCue code only if it is a plain jigsaw".into()),
        }
    }
    if regions.len() != 81 || cells.len() != 81 {
        return Err(Fault::miscount(
            regions.len(),
            81,
            "this SumoCue code does not have 81 cells".into(),
        ));
    }
    parts.set_regions(regions);
    parts.into_entry()
}
