//! sudoku.coach's `SCv7_32_`: JSON, compressed by zlib, in base 32.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::json_values::{fields, is_set, items, number, whole};
use super::packed::word;
use crate::formats::base::claim::Claim;
use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::Fault;
use crate::formats::base::parts::{self, Parts};
use crate::formats::base::{limits, lz, rules};
use crate::formats::classic::cells;
use crate::puzzle::rules::{
    anti_king, anti_knight, arrow, between, diagonal, even_odd, extra_region, greater_than, kropki,
    non_consecutive, palindrome, quadruple, region_sum, renban, thermo, whisper, xv,
};
use crate::puzzle::{Cage, Cell, CellSet, Clue, ClueKind, DigitSet, Grid, Place};

pub(super) const HEAD: &str = "SCv7_32_";

/// The types of constraint that are a kind of clue, with the parameter that holds its number.
static TYPES: [(&str, &ClueKind, &str); 20] = [
    ("antiKnight", &anti_knight::ANTI_KNIGHT, ""),
    ("antiKing", &anti_king::ANTI_KING, ""),
    ("diagonalPositive", &diagonal::RISING, ""),
    ("diagonalNegative", &diagonal::FALLING, ""),
    ("nonconsecutive", &non_consecutive::NON_CONSECUTIVE, ""),
    ("region", &extra_region::EXTRA_REGION, ""),
    ("even", &even_odd::EVEN, ""),
    ("odd", &even_odd::ODD, ""),
    ("difference", &kropki::WHITE_DOT, "difference"),
    ("ratio", &kropki::BLACK_DOT, "ratio"),
    ("twoCellSum", &xv::X, "sum"),
    ("greaterLess", &greater_than::GREATER_THAN, ""),
    ("thermometer", &thermo::THERMO, ""),
    ("whisper", &whisper::WHISPER, "difference"),
    ("palindromeLine", &palindrome::PALINDROME, ""),
    ("arrow", &arrow::ARROW, ""),
    ("regionSumLine", &region_sum::REGION_SUM, ""),
    ("renban", &renban::RENBAN, ""),
    ("quadruple", &quadruple::QUADRUPLE, "digits"),
    ("betweenLine", &between::BETWEEN, ""),
];
const CAGE_TYPES: [&str; 3] = ["killerCage", "killer", "cage"];

/// Reads what follows the head. The site does not document its rules, so a variant has to prove
/// by its one solution that it was read rightly.
pub(super) fn read(base32: &str) -> Result<Entry, Fault> {
    let puzzle: Value =
        serde_json::from_slice(&expand(word(base32))?).map_err(|_| lz::damaged())?;
    let size = parts::size(number(&puzzle["gridSize"]).unwrap_or(9) as usize)?;
    refuse_other_rules(&puzzle)?;
    let grid = |key: &str| match puzzle[key].as_str().map(cells::grid_of_any_size).transpose()? {
        Some((_, found)) if found != size => Err(lz::damaged()),
        grid => Ok(grid.map_or(Grid::BLANK, |(grid, _)| grid)),
    };
    let mut parts = Parts { givens: grid("givenDigits")?, ..Parts::new(size) };
    if let Some(regions) = puzzle.get("regions").filter(|regions| !regions.is_null()) {
        let labels = items(regions).iter().map(|label| number(label).map(u64::from));
        let labels = labels.collect::<Option<Vec<_>>>().filter(|it| it.len() == size.cells().len());
        parts.set_regions(
            labels.ok_or("this puzzle does not have a box or a region for each cell")?,
        );
    }
    items(&puzzle["givenConstraints"]).iter().try_for_each(|rule| add(rule, &mut parts))?;
    parts.exempt_dots();

    let mut progress = Progress { entries: grid("userDigits")?, ..Progress::default() };
    for masks in
        ["userCellCandidates", "userBoxCandidates"].iter().filter_map(|key| puzzle[key].as_str())
    {
        for (cell, mask) in size.cells().iter().zip(masks.split_terminator('-')) {
            let mask =
                mask.parse().ok().filter(|&mask: &u16| mask < 1024).ok_or_else(lz::damaged)?;
            progress.notes[cell] |= DigitSet::from_bits(mask >> 1);
        }
    }
    let entry = parts.into_entry()?.with_progress(progress)?;
    let is_in_doubt = !entry.puzzle.clues().is_empty();
    let claim = Claim::new(vec![entry.puzzle.clone()], Grid::BLANK);
    Ok(Entry { claim: is_in_doubt.then(|| Box::new(claim)), ..entry })
}

fn type_of(rule: &Value) -> &str {
    rule["type"].as_str().unwrap_or("unnamed")
}

fn refuse_other_rules(puzzle: &Value) -> Result<(), Fault> {
    let is_played = |name: &&str| CAGE_TYPES.contains(name) || TYPES.iter().any(|it| it.0 == *name);
    let types = items(&puzzle["givenConstraints"]).iter().map(type_of);
    let mut others: Vec<&str> = types.filter(|name| !is_played(name)).collect();
    // What starts with `user` is the player's work. Anything else that is more than a remark is the setter's.
    let is_read = |key: &str| {
        key.starts_with("user") || ["givenDigits", "givenConstraints", "regions"].contains(&key)
    };
    for (key, value) in puzzle.as_object().ok_or_else(lz::damaged)? {
        let is_remark = !key.starts_with("given")
            && !rules::is_rule_key(&rules::one_word(key))
            && (value.is_number()
                || value.as_str().is_some_and(|text| rules::rule_stated(key, text).is_none()));
        if is_set(value) && !is_read(key) && !is_remark {
            others.push(key);
        }
    }
    if others.is_empty() { Ok(()) } else { Err(rules::unplayed(others)) }
}

fn add(rule: &Value, parts: &mut Parts) -> Result<(), Fault> {
    let size = parts.size;
    let clue = TYPES.iter().find(|(name, ..)| *name == type_of(rule));
    if let Some((_, kind, _)) = clue.filter(|(_, kind, _)| kind.place == Place::Everywhere) {
        parts.clues.push(Clue::new(kind, []));
        return Ok(());
    } else if is_set(&rule["settings"]["negativeConstraint"]) {
        let kind = match type_of(rule) {
            "difference" => &kropki::ALL_WHITE_DOTS,
            "ratio" => &kropki::ALL_BLACK_DOTS,
            other => return Err(rules::unplayed([&*format!("negative {other}")])),
        };
        parts.clues.push(Clue::new(kind, []));
    }
    let cell = |index: &Value| size.cells().iter().nth(number(index)? as usize);
    let mut covered = CellSet::EMPTY;
    for segment in items(&rule["segments"]) {
        let cells = items(&segment["cells"]).iter().map(cell).collect::<Option<Vec<Cell>>>();
        let (cells, parameters) = (cells.ok_or_else(lz::damaged)?, &segment["parameters"]);
        let name = clue.map_or("sum", |&(.., name)| name);
        if fields(parameters).any(|(key, value)| key != name && is_set(value)) {
            let noun = clue.map_or("cage", |(_, kind, _)| kind.noun);
            return Err(format!(
                "a {noun} here has a rule of its own, which ninefold does not play"
            )
            .into());
        }
        let value = [&parameters[name], &rule["settings"][name]].into_iter().find(|it| is_set(it));
        let value = value.map(whole).transpose()?;
        let Some(&(name, kind, _)) = clue else {
            parts.cages.push(Cage::new(cells, value.filter(|&sum| sum != 0))?);
            continue;
        };
        // The site takes such pieces for one line if they touch.
        let set: CellSet = cells.iter().copied().collect();
        if matches!(name, "renban" | "palindromeLine" | "regionSumLine") && covered.intersects(set)
        {
            return Err(
                format!("a {} here is in pieces, which ninefold does not join", kind.noun).into()
            );
        }
        covered |= set;
        parts.clues.extend(clues(kind, cells, value)?);
    }
    Ok(())
}

fn clues(
    kind: &'static ClueKind,
    mut cells: Vec<Cell>,
    value: Option<u32>,
) -> Result<Vec<Clue>, Fault> {
    let clue = match (kind.id, value) {
        ("even" | "odd", _) => {
            return Ok(cells.into_iter().map(|it| Clue::new(kind, [it])).collect());
        }
        ("x", Some(10)) => Clue::new(&xv::X, cells),
        ("x", Some(5)) => Clue::new(&xv::V, cells),
        ("x", _) => return Err(rules::unplayed(["two-cell sum"])),
        ("greater-than", _) => {
            cells.reverse();
            Clue::new(kind, cells)
        }
        ("whisper", None) => Clue::new(kind, cells).with([5]),
        ("quadruple", digits) => {
            let digits = digits.unwrap_or(0).to_string();
            Clue::new(kind, cells.iter().take(1).flat_map(|corner| corner.block()))
                .with(digits.chars().filter_map(|digit| digit.to_digit(10)))
        }
        _ => Clue::new(kind, cells).with(value),
    };
    Ok(vec![clue])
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
