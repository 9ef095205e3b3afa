//! Web addresses that carry a puzzle.

use percent_encoding::percent_decode_str;

use super::{coach, packed, solo, sudokupad};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::{parts, rules};
use crate::formats::classic::cells::{self, is_cell, is_whole_grid};
use crate::formats::classic::line;
use crate::formats::iss;
use crate::formats::killer::{jsudoku, sudokuwiki};

/// What only an address has, even one that lacks its `https://`.
const SIGNS: [&str; 8] =
    ["://", "puzz.link/", "www.", "sudokupad.app/", "sudoku.coach/", "?load=", "?bd=", "/?s="];
/// What goes before f-puzzles data.
const F_PUZZLES_DATA: [&str; 6] = ["?load=", "&load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"];
/// Where a puzzle is kept on the server, and the address is only its name.
const SHORT_LINKS: [&str; 5] =
    ["f-puzzles.com/?id=", "sudoku.coach/en/s/", "tinyurl.com/", "bit.ly/", "git.io/"];

/// Sites whose links hold a puzzle in a form that is not read, and their names.
const UNREAD: [(&str, &str); 3] =
    [("penpa", "Penpa"), ("sudokustudio", "Sudoku Studio"), ("sudokumaker", "Sudoku Maker")];
const SUMOCUE: &str = "SumoCueV";

/// Where in this word an address starts, or a site's data without one.
pub(in crate::formats) fn start(word: &str) -> Option<usize> {
    if sudokupad::is_bare(word)
        || word.starts_with(coach::HEAD)
        || word.starts_with(SUMOCUE)
        || is_packed_board(word) && word.len() > 20
    {
        return Some(0);
    }
    let sign = SIGNS.iter().filter_map(|sign| word.find(sign)).min()?;
    Some(word[..sign].rfind([',', ';', '(', '[', '|']).map_or(0, |before| before + 1))
}

/// Whether it starts like SudokuWiki's `S9B`.
fn is_packed_board(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', b'9', b'B', ..])
}

/// The puzzle in the address that the text starts with, unless it is an address like any other.
pub(in crate::formats) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    // An escape that a line break has cut is mended when the next line is joined on.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let after = |sign: &&str| text.split_once(sign).map(|(_, rest)| rest);
    if let Some(data) = F_PUZZLES_DATA.iter().find_map(after) {
        return Some(sudokupad::read_compressed(data));
    }
    let address = text.split_whitespace().next()?;
    let page = address.split(['?', '#']).next()?.to_lowercase();
    let within = |sign: &str| address.split_once(sign).map(|(_, rest)| rest);
    let board = within("bd=").or(Some(address).filter(|address| is_packed_board(address)));
    let found = match board {
        Some(board) if is_packed_board(board) => Some(packed::sudokuwiki(board)),
        Some(board) if page.contains("killer") => Some(sudokuwiki::read(board)),
        _ if let Some(data) = within(coach::HEAD) => return Some(coach::read(data)),
        _ if address.starts_with(SUMOCUE) => Some(packed::sumocue(address)),
        _ if let Some(query) =
            within("?").filter(|_| page.contains("puzz.link/") || page.contains("pzv.jp/")) =>
        {
            Some(packed::puzz_link(query))
        }
        _ if let Some((_, site)) = UNREAD
            .iter()
            .find(|(sign, _)| page.contains(sign) && address.len() > page.len() + 1) =>
        {
            // Its data has no end that we could know, so it takes any lines that it was wrapped onto.
            return Some(Err(Fault::cut_short(format!(
                "this is a {site} link, which ninefold does not read"
            ))));
        }
        _ => {
            let shortened = || {
                within("?s=")
                    .or(within("&s="))
                    .filter(|_| page.contains("sudokuexchange"))
                    .map(packed::digit_runs)
            };
            let is_packed =
                |read: &Result<Entry, Fault>| read.is_ok() || cells_in(address).is_none();
            let packed = shortened().or_else(|| sudokupad::read(&text));
            match packed.filter(|read| is_packed(read) || address.contains("N4")) {
                Some(read) => return Some(read),
                None => embedded_code(address).or_else(|| cells_in(address)),
            }
        }
    };
    match (found, rules::named_in(&page)) {
        (Some(Ok(entry)), _) if !entry.puzzle.is_standard() => Some(Ok(entry)),
        (Some(found), Some(_)) if page.ends_with("sudokuwiki.org/sudokux.aspx") => {
            Some(found.and_then(parts::with_diagonals))
        }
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
    (!name.is_empty()).then_some(
        "this is a short link, which holds no grid: open it in a browser and copy the full link or the puzzle",
    )
}
