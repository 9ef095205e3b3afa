//! The JSON of f-puzzles, which SudokuPad also opens, and the links that carry it.

use serde_json::{Map, Value, json};

use super::about::About;
use super::json_values::{cages, digit, is_set, items};
use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::Fault;
use crate::formats::base::wording::Wording;
use crate::formats::base::{lz, rules};
use crate::puzzle::{Cage, Cell, Digit, DigitSet, Geometry, Grid};

pub(in crate::formats) const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
pub(in crate::formats) const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";

/// The keys that are read, or that change nothing about the puzzle. Any other is a variant's.
const HARMLESS: [&str; 13] = [
    "cage",
    "metadata",
    "size",
    "grid",
    "killercage",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

pub(in crate::formats) fn read(puzzle: &Map<String, Value>) -> Result<Entry, Fault> {
    let field = |key: &str| puzzle.get(key).unwrap_or(&Value::Null);
    let rows = field("grid").as_array().ok_or("this f-puzzles data has no grid")?;
    if rows.len() != 9 {
        return Err(rules::other_size(rows.len()));
    }
    let mut about = About::default();
    for key in ["metadata", "title", "author", "ruleset", "solution"] {
        about.add(key, field(key));
    }
    let mut real_cages = |key| -> Vec<Value> {
        items(field(key)).iter().filter(|cage| !about.add_label(cage)).cloned().collect()
    };
    let (killer_cages, drawn_cages) = (real_cages("killercage"), real_cages("cage"));
    let variants =
        puzzle.iter().filter(|(key, value)| !HARMLESS.contains(&key.as_str()) && is_set(value));
    let mut variants: Vec<&str> =
        variants.map(|(key, _)| if key.starts_with("fog") { "fog" } else { key }).collect();
    variants.extend(about.rules.iter().map(String::as_str));
    // A rule that needs no drawing may be stated in words alone.
    let wording = about.wording();
    if let (Wording::Rules(written), []) = (&wording, &variants[..]) {
        variants.extend(written.iter().map(String::as_str));
    }
    // A cage that is only drawn is a killer's if the text says nothing else of it.
    let are_told = about.has_text() && wording == Wording::Plain;
    if variants.is_empty() && !drawn_cages.is_empty() && !are_told {
        variants.push("drawn cage");
    }
    if !variants.is_empty() {
        return Err(rules::unplayed(variants));
    }
    let is_in_doubt = wording != Wording::Plain || !drawn_cages.is_empty();

    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for cell in Cell::all() {
        let row = rows[cell.row()].as_array().filter(|row| row.len() == 9);
        let square =
            &row.ok_or("a row of this f-puzzles grid does not have 9 cells")?[cell.column()];
        if square
            .get("region")
            .is_some_and(|region| *region != Geometry::standard().box_of(cell).number())
        {
            return Err(rules::unplayed(["jigsaw"]));
        } else if is_set(&square["givenPencilMarks"]) {
            return Err(rules::unplayed(["given candidates"]));
        }
        let placed = Some(&square["value"]).filter(|value| is_set(value)).map(digit).transpose()?;
        let grid = if is_set(&square["given"]) { &mut givens } else { &mut progress.entries };
        grid[cell] = placed;
        let marks = ["centerPencilMarks", "cornerPencilMarks"]
            .into_iter()
            .flat_map(|key| items(&square[key]));
        progress.notes[cell] = marks.map(digit).collect::<Result<DigitSet, _>>()?;
    }
    let cages = cages(&[killer_cages, drawn_cages].concat().into())?;
    let entry = Entry::with_cages(givens, cages)?.with_progress(progress)?;
    Ok(about.apply(entry, is_in_doubt))
}

/// A link to the site whose address ends where the data starts.
pub(in crate::formats) fn write(address: &str, entry: &Entry) -> String {
    let square = |cell: Cell| {
        let mut square = match (entry.puzzle.given(cell), entry.entries()[cell]) {
            (Some(given), _) => json!({ "value": given.get(), "given": true }),
            (None, Some(entered)) => json!({ "value": entered.get() }),
            (None, None) => json!({}),
        };
        if !entry.notes(cell).is_empty() {
            square["centerPencilMarks"] = entry.notes(cell).iter().map(Digit::get).collect();
        }
        square
    };
    let cage = |cage: &Cage| {
        let cells: Vec<String> = cage.iter().map(|cell| cell.to_string().to_uppercase()).collect();
        match cage.sum() {
            Some(sum) => json!({ "cells": cells, "value": sum.to_string() }),
            None => json!({ "cells": cells }),
        }
    };
    let squares: Vec<Value> = Cell::all().map(square).collect();
    let mut puzzle = json!({ "size": 9, "grid": squares.chunks(9).collect::<Vec<_>>() });
    if entry.puzzle.has_cages() {
        puzzle["killercage"] = entry.puzzle.cages().iter().map(cage).collect();
    }
    for (key, label) in [("title", &entry.title), ("author", &entry.author)] {
        if let Some(label) = label {
            puzzle[key] = label.as_str().into();
        }
    }
    format!("{address}{}", lz::compress(&puzzle.to_string()))
}
