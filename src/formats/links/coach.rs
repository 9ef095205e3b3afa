//! sudoku.coach's `SCv7_32_`: JSON, compressed by zlib, in base 32.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::json_values::{is_set, items, number};
use super::packed::word;
use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::Fault;
use crate::formats::base::{limits, lz, rules};
use crate::formats::classic::cells;
use crate::puzzle::{Cage, Cell, DigitSet, Grid};

pub(super) const HEAD: &str = "SCv7_32_";

/// Reads what follows the head.
pub(super) fn read(base32: &str) -> Result<Entry, Fault> {
    let puzzle: Value =
        serde_json::from_slice(&expand(word(base32))?).map_err(|_| lz::damaged())?;
    if let Some(side) = number(&puzzle["gridSize"]).filter(|&side| side != 9) {
        return Err(rules::other_size(side as usize));
    }
    let is_killer =
        |rule: &&Value| matches!(rule["type"].as_str(), Some("killerCage" | "killer" | "cage"));
    let constraints = items(&puzzle["givenConstraints"]);
    let others = constraints.iter().filter(|rule| !is_killer(rule));
    let mut others: Vec<&str> =
        others.map(|rule| rule["type"].as_str().unwrap_or("unnamed")).collect();
    // What starts with `user` is the player's work. Anything else that is more than a remark is the setter's.
    let is_read =
        |key: &str| key.starts_with("user") || ["givenDigits", "givenConstraints"].contains(&key);
    for (key, value) in puzzle.as_object().ok_or_else(lz::damaged)? {
        let is_remark = !key.starts_with("given")
            && !rules::is_rule_key(&rules::one_word(key))
            && (value.is_number()
                || value.as_str().is_some_and(|text| rules::rule_stated(key, text).is_none()));
        if is_set(value) && !is_read(key) && !is_remark {
            others.push(if key == "regions" { "jigsaw" } else { key });
        }
    }
    if !others.is_empty() {
        return Err(rules::unplayed(others));
    }

    let cage = |segment: &Value| {
        let cell = |index: &Value| {
            number(index).and_then(|index| Cell::new(index as usize / 9, index as usize % 9))
        };
        let cells: Vec<Cell> = items(&segment["cells"])
            .iter()
            .map(cell)
            .collect::<Option<_>>()
            .ok_or_else(lz::damaged)?;
        let mut parameters = segment["parameters"].as_object().into_iter().flatten();
        if parameters.any(|(key, value)| key != "sum" && is_set(value)) {
            return Err("a cage here has a rule of its own, which ninefold does not play".into());
        }
        Ok(Cage::new(cells, number(&segment["parameters"]["sum"]).filter(|&sum| sum != 0))?)
    };
    let segments = constraints.iter().flat_map(|rule| items(&rule["segments"]));
    let cages = segments.map(cage).collect::<Result<_, Fault>>()?;
    let grid = |key: &str| puzzle[key].as_str().map_or(Ok(Grid::BLANK), cells::grid);
    let mut progress = Progress { entries: grid("userDigits")?, ..Progress::default() };
    for masks in
        ["userCellCandidates", "userBoxCandidates"].iter().filter_map(|key| puzzle[key].as_str())
    {
        for (cell, mask) in Cell::all().zip(masks.split_terminator('-')) {
            let mask =
                mask.parse().ok().filter(|&mask: &u16| mask < 1024).ok_or_else(lz::damaged)?;
            progress.notes[cell] |= DigitSet::from_bits(mask >> 1);
        }
    }
    Entry::with_cages(grid("givenDigits")?, cages)?.with_progress(progress)
}

fn expand(base32: &str) -> Result<Vec<u8>, Fault> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for figure in base32.chars() {
        bits = bits << 5 | figure.to_digit(32).ok_or_else(lz::damaged)?;
        count += 5;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    decompress_to_vec_zlib_with_limit(&bytes, limits::EXPANDED_LINK).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => lz::too_large(),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => {
                Fault::cut_short("this link is cut short")
            }
            _ => lz::damaged(),
        }
    })
}
