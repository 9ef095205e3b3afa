//! SudokuPad's own `scl`, which is a drawing with a rules text.
//!
//! It is read only where it is plainly a classic or a killer, and even then the reading is a
//! claim, to be proved by its solution.

use serde_json::{Map, Value};

use super::about::About;
use super::json_values::{check_cage, digit, is_set, items, number};
use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::wording::Wording;
use crate::formats::base::{lz, rules};
use crate::puzzle::{Cage, Cell, CellSet, DigitSet, Geometry, Grid};
use crate::words::and_list;

const SHORT_KEYS: [(&str, &str); 15] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("t", "title"),
    ("vd", "videos"),
];
const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];
/// The lists and objects that are read, or that change nothing about the puzzle.
const KNOWN: [&str; 8] =
    ["cells", "regions", "cages", "metadata", "metaData", "videos", "settings", "rules"];

/// The JSON that SudokuPad's shortened form stands for.
pub(in crate::formats) fn lengthened(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '\'' | '"' => {
                let mut is_escaped = false;
                let inside = &rest[1..];
                let end = inside.find(|c| {
                    let was_escaped = std::mem::replace(&mut is_escaped, false);
                    is_escaped = c == '\\' && !was_escaped;
                    c == first && !was_escaped
                });
                let text =
                    inside[..end.unwrap_or(inside.len())].replace("\\n", "\n").replace('\\', "");
                json += &Value::from(text).to_string();
                length = end.map_or(rest.len(), |end| end + 2);
            }
            // An empty slot is an empty object, but an empty list has none.
            ',' | ']' if json.ends_with(',') || first == ',' && json.ends_with('[') => {
                json.extend(['{', '}', first])
            }
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(first),
            _ if first.is_whitespace() => {}
            _ => {
                length = rest.find(['{', '}', '[', ']', ',', ':']).unwrap_or(rest.len());
                let (word, is_key) = (rest[..length].trim(), rest[length..].starts_with(':'));
                let long = SHORT_KEYS.iter().find(|(short, _)| is_key && *short == word);
                let value = match word {
                    _ if is_key => long.map_or(word, |(_, long)| long).into(),
                    "t" | "true" => true.into(),
                    "f" | "false" => false.into(),
                    "null" => Value::Null,
                    // A solution is too long for a number.
                    _ => word
                        .parse::<f64>()
                        .ok()
                        .filter(|_| word.len() < 30)
                        .map_or_else(|| word.into(), Value::from),
                };
                json += &value.to_string();
            }
        }
        rest = &rest[length..];
    }
    json
}

pub(in crate::formats) fn read(puzzle: &Map<String, Value>) -> Result<Entry, Fault> {
    let field = |key: &str| puzzle.get(key).unwrap_or(&Value::Null);
    let rows = items(field("cells"));
    if rows.len() < 9 && rows.iter().all(|row| items(row).len() == rows.len()) {
        return Err(rules::other_size(rows.len()));
    }
    let mut about = About::default();
    for (key, value) in puzzle {
        if !["cages", "regions", "arrows"].contains(&&**key) {
            about.add(key, value);
        }
    }
    let cages: Vec<&Value> =
        items(field("cages")).iter().filter(|cage| !about.add_label(cage)).collect();
    let wording = about.wording();
    let mut unplayed = std::mem::take(&mut about.rules);
    if let Wording::Rules(names) = &wording {
        unplayed.extend(
            names
                .iter()
                .filter(|name| unplayed.is_empty() || !name.starts_with('"'))
                .cloned()
                .collect::<Vec<_>>(),
        );
    }
    if !unplayed.is_empty() {
        return Err(rules::unplayed(unplayed.iter().map(String::as_str)));
    }
    if rows.len() != 9 || rows.iter().any(|row| items(row).len() != 9) {
        let width = rows.iter().map(|row| items(row).len()).max().unwrap_or(0);
        return Err(format!(
            "this puzzle is drawn on {width}x{} cells, and ninefold plays only a plain 9x9",
            rows.len()
        )
        .into());
    }
    let regions = items(field("regions"))
        .iter()
        .filter(|region| is_set(region))
        .map(area)
        .collect::<Result<Vec<_>, _>>()?;
    let geometry = Geometry::standard();
    let is_box = |cells: &CellSet| {
        cells.iter().all(|cell| geometry.cells_of(geometry.box_of(cell)) == *cells)
    };
    if regions.is_empty() {
        return Err("this puzzle has no boxes, and ninefold plays only those with 3x3 boxes".into());
    } else if regions.len() != 9 || !regions.iter().all(is_box) {
        return Err(rules::unplayed(["jigsaw"]));
    }
    check_drawings(puzzle, about.has_text() && wording == Wording::Plain)?;

    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for cell in Cell::all() {
        let square = &rows[cell.row()][cell.column()];
        givens[cell] =
            Some(&square["value"]).filter(|value| is_set(value)).map(digit).transpose()?;
        let marks = ["centremarks", "pencilMarks"].into_iter().flat_map(|key| items(&square[key]));
        progress.notes[cell] = marks.map(digit).collect::<Result<DigitSet, _>>()?;
    }
    let cages =
        cages.into_iter().filter_map(|it| cage(it).transpose()).collect::<Result<_, _>>()?;
    Ok(about.apply(Entry::with_cages(givens, cages)?.with_progress(progress)?, true))
}

/// Refuses whatever is drawn, except outlines and shading that a text of plain rules gives no meaning.
fn check_drawings(puzzle: &Map<String, Value>, is_plainly_told: bool) -> Result<(), Fault> {
    let is_outline = |line: &Value| {
        let points = items(&line["wayPoints"]);
        let is_corner = |point: &Value| number(&point[0]).and(number(&point[1])).is_some();
        let is_edge = |ends: &[Value]| ends[0][0] == ends[1][0] || ends[0][1] == ends[1][1];
        !points.is_empty() && points.iter().all(is_corner) && points.windows(2).all(is_edge)
    };
    let is_shading = |shape: &Value| {
        ["width", "height"].iter().all(|side| number(&shape[side]) == Some(1))
            && !is_set(&shape["rounded"])
            && !is_set(&shape["text"])
    };
    let is_decoration =
        |item: &Value| !is_set(item) || is_plainly_told && (is_outline(item) || is_shading(item));
    let unread = puzzle.iter().filter(|(key, value)| match value {
        Value::Array(list) if DRAWINGS.contains(&key.as_str()) => !list.iter().all(is_decoration),
        Value::Array(_) | Value::Object(_) => {
            is_set(value) && !KNOWN.contains(&key.as_str()) && *key != "solution"
        }
        _ => false,
    });
    let unread: Vec<String> = unread.take(8).map(|(key, _)| format!("{key:.30}")).collect();
    if unread.is_empty() {
        return Ok(());
    }
    Err(format!("this puzzle has {} whose rules ninefold does not know", and_list(unread)).into())
}

fn area(cells: &Value) -> Result<CellSet, Fault> {
    let cell = |pair: &Value| Cell::new(number(&pair[0])? as usize, number(&pair[1])? as usize);
    items(cells).iter().map(cell).collect::<Option<_>>().ok_or_else(lz::damaged)
}

/// The cage, unless it only repeats that a row, a column or a box has each digit once.
fn cage(cage: &Value) -> Result<Option<Cage>, Fault> {
    let (cells, geometry) = (area(&cage["cells"])?, Geometry::standard());
    let label = [&cage["value"], &cage["sum"]].into_iter().find(|label| is_set(label));
    if is_set(&cage["hidden"]) {
        let is_unit = geometry.units().any(|unit| geometry.cells_of(unit) == cells);
        return if is_unit { Ok(None) } else { Err(rules::unplayed(["hidden cage"])) };
    }
    check_cage(cage)?;
    let sum = label.map(|label| {
        let text = label.as_str().map_or_else(|| quoted(label), quoted);
        number(label).ok_or_else(|| format!("a cage here is labelled {text}, which is no sum"))
    });
    Ok(Some(Cage::new(cells, sum.transpose()?)?))
}
