//! What follows the site in a SudokuPad address: a puzzle in one of four forms, or only its name.

use serde_json::Value;

use super::{fpuzzles, packed, scl};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::lz;

const SITES: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
const COMPRESSED: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
/// No name of a puzzle on the server that looks like data is longer.
const LONGEST_NAME: usize = 20;

/// The compressed data that the text is, with or without its prefix.
pub(super) fn compressed(text: &str) -> Option<&str> {
    match COMPRESSED.iter().find_map(|prefix| text.strip_prefix(prefix)) {
        // How `{` compresses, and then `{"`.
        Some(data) => data.starts_with("N4").then_some(data),
        None => text.starts_with("N4I").then_some(text),
    }
}

/// Whether the word is a puzzle as the server gives it, without an address.
pub(super) fn is_bare(word: &str) -> bool {
    compressed(word).is_some() || packed_grid(word).is_some_and(|read| read.is_ok())
}

fn packed_grid(text: &str) -> Option<Result<Entry, Fault>> {
    let runs = text.strip_prefix("scf").map(packed::digit_runs);
    runs.or_else(|| text.strip_prefix("classic").map(packed::sudokupad_classic))
}

/// Reads f-puzzles or `scl` data, which only its content tells apart.
pub(super) fn read_compressed(base64: &str) -> Result<Entry, Fault> {
    let text = lz::expand(base64)?;
    let json =
        serde_json::from_str(&text).or_else(|_| serde_json::from_str(&scl::lengthened(&text)));
    let puzzle: Value =
        json.map_err(|error| format!("the data in this link is damaged: {error}"))?;
    match puzzle.get("cells") {
        Some(_) => scl::read(&puzzle),
        None if puzzle.is_object() => fpuzzles::read(&puzzle),
        None => Err(lz::damaged()),
    }
}

/// The puzzle of a SudokuPad address, or of its bare data. The text may go on after it.
pub(super) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    let address = text.split_whitespace().next()?;
    let id = if is_bare(address) {
        text
    } else {
        let path = &text[SITES.iter().find_map(|site| Some(address.find(site)? + site.len()))?..];
        let id = path.split_once("puzzleid=").map_or(path, |(_, id)| id);
        ["sudoku/", "webapp/", "puzzle/", "api/puzzle/"]
            .iter()
            .find_map(|page| id.strip_prefix(page))
            .unwrap_or(id)
    };
    if let Some(data) = compressed(id) {
        return Some(read_compressed(data));
    }
    let name = id.split([' ', '\t', '?', '#', '&', '"', '<', '>', ')', ']']).next()?;
    match packed_grid(name) {
        Some(read) if read.is_ok() || name.len() > LONGEST_NAME => Some(read),
        _ => Some(name.trim_end_matches(['.', ',', '!', '/']))
            .filter(|name| !name.is_empty())
            .map(|name| Err(short_link(name))),
    }
}

/// Says how to fetch the puzzle, if its name is safe to put in a command.
fn short_link(name: &str) -> Fault {
    let is_safe = |part: &str| {
        !part.is_empty()
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let advice = if name.len() <= 100 && name.split('/').all(is_safe) {
        format!(
            "ninefold stays offline, so fetch it with: curl -fsS 'https://sudokupad.app/api/puzzle/{name}' | ninefold play -"
        )
    } else {
        "open it in a browser and copy the full link or the puzzle".to_owned()
    };
    let cause = format!("this is a short link, which holds no grid: {advice}");
    // Only the start of a long link may go on in the next line. A name must not gain that line's text.
    let mut prefixes = COMPRESSED.iter().chain(&["scf", "classic"]);
    let may_go_on = prefixes.any(|prefix| prefix.starts_with(name) || name.starts_with(prefix));
    if may_go_on { Fault::cut_short(cause) } else { cause.into() }
}
