//! Web addresses that carry a puzzle.

use percent_encoding::percent_decode_str;

use super::{fpuzzles, solo};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::rules;
use crate::formats::classic::cells::{self, is_cell, is_whole_grid};
use crate::formats::classic::line;
use crate::formats::killer::{iss, jsudoku, sudokuwiki};

/// What only an address has, even one that lacks its `https://`.
const SIGNS: [&str; 7] =
    ["://", "www.", "sudokupad.app/", "sudoku.coach/", "?load=", "?bd=", "/?s="];
/// What goes before f-puzzles data.
const F_PUZZLES_DATA: [&str; 6] = ["?load=", "&load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"];
/// Where a puzzle is kept on the server, and the address is only its name.
const SHORT_LINKS: [&str; 7] = [
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "f-puzzles.com/?id=",
    "sudoku.coach/en/s/",
    "tinyurl.com/",
    "bit.ly/",
    "git.io/",
];

/// Where in this word an address starts, or f-puzzles data without one.
pub(in crate::formats) fn start(word: &str) -> Option<usize> {
    if bare_data(word).is_some() {
        return Some(0);
    }
    let sign = SIGNS.iter().filter_map(|sign| word.find(sign)).min()?;
    Some(word[..sign].rfind([',', ';', '(', '[', '|']).map_or(0, |before| before + 1))
}

fn bare_data(text: &str) -> Option<&str> {
    let data = ["fpuzzles", "fpuz", ""].iter().find_map(|prefix| text.strip_prefix(prefix))?;
    // How `{"` compresses.
    data.starts_with("N4I").then_some(data)
}

/// The puzzle in the address that the text starts with, unless it is an address like any other.
pub(in crate::formats) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    // An escape that a line break has cut is mended when the next line is joined on.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let after = |sign: &&str| text.split_once(sign).map(|(_, rest)| rest);
    if let Some(data) = bare_data(&text).or_else(|| F_PUZZLES_DATA.iter().find_map(after)) {
        return Some(fpuzzles::read_compressed(data));
    }
    let address = text.split_whitespace().next()?;
    let page = address.split(['?', '#']).next()?.to_lowercase();
    let board = address.split_once("bd=").map(|(_, board)| board);
    let found = match board {
        Some(board) if page.contains("killer") => Some(sudokuwiki::read(board)),
        Some(board) if board.get(1..3) == Some("9B") => Some(Err(
            "this SudokuWiki link is packed, which ninefold does not read: export the 81 digits instead".into(),
        )),
        _ => embedded_code(address).or_else(|| cells_in(address)),
    };
    match (found, rules::named_in(&page)) {
        (Some(_), Some(variant)) => Some(Err(rules::unplayed([variant]))),
        (Some(found), None) => Some(found),
        (None, _) => without_grid(address).map(|cause| Err(Fault::cut_short(cause))),
    }
}

/// A Solo ID, a JSudoku code or ISS constraints after a `#` or an `=`.
fn embedded_code(address: &str) -> Option<Result<Entry, Fault>> {
    address.match_indices(['#', '=']).take(20).find_map(|(at, _)| {
        let value = &address[at + 1..];
        match jsudoku::parts(value).filter(|_| solo::starts_with_size(value)) {
            Some(parts) => Some(jsudoku::read(parts)),
            None if solo::starts(value) => Some(solo::read(value)),
            None => (iss::start(value) == Some(0)).then(|| iss::read(value)),
        }
    })
}

fn cells_in(address: &str) -> Option<Result<Entry, Fault>> {
    let pieces = cells::words(address).filter(|piece| piece.chars().all(is_cell));
    // A full stop after an address ends the sentence.
    let pieces = pieces.map(|piece| {
        piece
            .strip_suffix('.')
            .filter(|rest| is_whole_grid(rest) && !rest.contains('.'))
            .unwrap_or(piece)
    });
    let mut long = pieces.filter(|piece| piece.len() >= line::FEWEST_CELLS);
    Some(cells::grid(long.next()?).map(Entry::classic))
}

fn without_grid(address: &str) -> Option<&'static str> {
    let name = SHORT_LINKS.iter().find_map(|site| address.split_once(site))?.1;
    let is_native = (name.starts_with("scl") || name.starts_with("ctc")) && name.len() > 30;
    (!name.is_empty()).then_some(if is_native {
        "this link is in SudokuPad's own format, which ninefold does not read: it needs an f-puzzles link"
    } else {
        "this is a short link, which holds no grid: open it in a browser and copy the full link or the puzzle"
    })
}
