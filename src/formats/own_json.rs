//! ninefold's own JSON, which holds everything.
//!
//! ```text
//! {"ninefold":2,"title":"…","author":"…","text":"…","size":6,"givens":"36 cells",
//!  "cages":[{"sum":3,"cells":["r1c1","r1c2"]}],
//!  "clues":[{"kind":"anti-king"},{"kind":"whisper","numbers":[4],"cells":["r2c1","r2c2"]}],
//!  "entries":"36 cells","notes":{"r1c3":"124"}}
//! ```
//!
//! A game that could not be saved is printed in this form, so it must be read for ever. Version 1
//! has no size and no clues, and is read along with other programs' JSON.

use serde_json::Value;

use super::base::entry::{Entry, Progress, rules_text};
use super::base::error::{Fault, quoted};
use super::base::parts::{self, Parts};
use super::base::text::tidy;
use super::base::{clue_text, rules};
use super::classic::cells;
use super::links::json_values::{
    cages, cells_text, field, fields, is_set, items, named_cells, notes, number, plain_key, shown,
    whole,
};
use crate::puzzle::{Cage, Clue, Grid, Numbers, Place, Size};
use crate::words::{closest, joined};

/// It goes up only for a change that an older ninefold would misread.
const NEWEST: u32 = 2;

const KEYS: [&str; 12] = [
    "ninefold", "title", "author", "text", "size", "givens", "cages", "clues", "entries", "notes",
    "solution", "tags",
];
const CAGE_KEYS: [&str; 4] = ["cells", "sum", "value", "total"];
const CLUE_KEYS: [&str; 3] = ["kind", "cells", "numbers"];

/// Whether the object is past version 1, by its word or by what it holds.
pub(super) fn is_variant(object: &Value) -> bool {
    // Other programs call the givens `clues`, and may have an `x` for a blank.
    let is_clue = |clue: &Value| {
        field(clue, &["kind"]).is_string()
            || clue.as_str().is_some_and(|text| text.len() > 1 && clue_text::read(text).is_ok())
    };
    let version = number(field(object, &["ninefold"]));
    version > Some(1)
        || items(field(object, &["clues"])).iter().any(is_clue)
        || version.is_some() && number(field(object, &["size"])).is_some_and(|side| side != 9)
}

/// Our JSON in a field of a table or in a JSON string, if that is what it holds. If it is damaged,
/// its givens must not pass for the puzzle.
pub(super) fn read_field(text: &str) -> Option<Result<Entry, Fault>> {
    let mut values = serde_json::Deserializer::from_str(&text[text.find('{')?..]).into_iter();
    match values.next()? {
        Ok(object) if is_variant(&object) || is_set(&object["ninefold"]) => Some(read(&object)),
        Err(error) if text.contains("\"ninefold\"") || text.contains("\"clues\"") => {
            Some(Err(format!("the JSON in this field is not valid: {error}").into()))
        }
        _ => None,
    }
}

pub(super) fn read(object: &Value) -> Result<Entry, Fault> {
    let field = |key| Some(field(object, &[key])).filter(|value| is_set(value));
    if field("ninefold").and_then(number) > Some(NEWEST) {
        return Err("this JSON was written by a newer ninefold".into());
    }
    check_keys(object, &KEYS)?;
    let side =
        |side| number(side).ok_or_else(|| format!("{} is not a size, such as 6", shown(side)));
    let size = field("size").map(|value| parts::size(side(value)? as usize)).transpose()?;
    let (givens, size) = match field("givens") {
        Some(givens) => grid(givens, size, "givens")?,
        None => (Grid::BLANK, size.unwrap_or(Size::STANDARD)),
    };
    let list = |key| match field(key) {
        Some(list) if !list.is_array() => Err(format!("the {key} are not a list")),
        list => Ok(list.unwrap_or(&Value::Null)),
    };
    items(list("cages")?).iter().try_for_each(|cage| check_keys(cage, &CAGE_KEYS))?;
    let clues = items(list("clues")?).iter().map(|value| clue(value, size));
    let parts = Parts {
        size,
        givens,
        cages: cages(list("cages")?)?,
        clues: clues.collect::<Result<_, _>>()?,
    };
    let entries = field("entries").map(|entries| grid(entries, Some(size), "entries"));
    let progress = Progress {
        entries: entries.transpose()?.map_or(Grid::BLANK, |(entries, _)| entries),
        notes: field("notes").map(notes).transpose()?.unwrap_or_default(),
    };
    let text = |key| field(key).and_then(Value::as_str);
    let entry = Entry { rules: text("text").and_then(rules_text), ..parts.into_entry()? };
    Ok(entry.with_progress(progress)?.labelled(text("title"), text("author")))
}

/// Refuses a key that is not known, unless it is only a remark.
fn check_keys(object: &Value, known: &[&str]) -> Result<(), Fault> {
    for (key, value) in fields(object) {
        let plain = plain_key(key);
        if known.contains(&&*plain) || !is_set(value) {
            continue;
        }
        let is_remark = (value.is_string() || value.is_number() && known == KEYS)
            && !rules::may_name_a_rule(key)
            && clue_text::kind(key).is_err();
        let advice = match closest(&plain, known.iter().copied()) {
            Some(known) => format!(": is it \"{known}\"?"),
            None if is_remark => continue,
            None => ", and may change the puzzle".to_owned(),
        };
        return Err(format!("the key {} is unknown{advice}", quoted(key)).into());
    }
    Ok(())
}

fn grid(value: &Value, size: Option<Size>, name: &str) -> Result<(Grid, Size), Fault> {
    let (grid, found) = cells::grid_of_any_size(&tidy(&cells_text(value)?))?;
    match size.filter(|&size| size != found) {
        Some(size) => Err(format!("the {name} fill a grid of {found}, not of {size}").into()),
        None => Ok((grid, found)),
    }
}

fn clue(value: &Value, size: Size) -> Result<Clue, Fault> {
    let mut clue = match value.as_str() {
        Some(text) => clue_text::read(&tidy(text))?,
        None => {
            let kind = clue_text::kind(field(value, &["kind"]).as_str().unwrap_or_default())?;
            check_keys(value, &CLUE_KEYS)?;
            let numbers = match field(value, &["numbers"]) {
                Value::Null => &[],
                Value::Array(numbers) => &numbers[..],
                only => std::slice::from_ref(only),
            };
            let numbers: Vec<u32> = numbers.iter().map(whole).collect::<Result<_, _>>()?;
            Clue::new(kind, named_cells(field(value, &["cells"]))?).with(numbers)
        }
    };
    // The first two cells of a line across the grid say which it is.
    if let (Place::Line | Place::Diagonal, &[first, second]) = (clue.kind.place, &clue.cells[..]) {
        let [down, right] = parts::step(first, second);
        let ray = size.ray(first, down, right);
        if ray.contains(&second) {
            clue.cells = ray;
        }
    }
    Ok(clue)
}

/// One line, in the lowest version that holds the entry.
pub(super) fn write(entry: &Entry) -> String {
    let (puzzle, size) = (&entry.puzzle, entry.puzzle.size());
    let cage = |cage: &Cage| {
        object([
            ("sum", cage.sum().map(|sum| sum.to_string())),
            ("cells", list(cage.iter().map(string))),
        ])
    };
    let clue = |clue: &Clue| {
        let is_usual =
            matches!(clue.kind.numbers, Numbers::One { .. }) && !parts::has_own_number(clue, size);
        object([
            ("kind", Some(string(clue.kind.id))),
            ("numbers", list(clue.numbers.iter().map(u32::to_string)).filter(|_| !is_usual)),
            ("cells", list(clue.cells.iter().map(string))),
        ])
    };
    let noted = entry.noted_cells();
    let notes = noted.iter().map(|cell| format!("\"{cell}\":\"{}\"", entry.notes(cell)));
    object([
        ("ninefold", Some(if puzzle.is_standard() { 1 } else { NEWEST }.to_string())),
        ("title", entry.title.as_ref().map(string)),
        ("author", entry.author.as_ref().map(string)),
        ("text", entry.rules.as_ref().map(string)),
        ("size", (!puzzle.is_standard()).then(|| size.side().to_string())),
        ("givens", Some(string(puzzle.givens().cropped(size)))),
        ("cages", list(puzzle.cages().iter().map(cage))),
        ("clues", list(puzzle.clues().iter().map(clue))),
        ("entries", entry.has_entries().then(|| string(entry.entries().cropped(size)))),
        ("notes", (!noted.is_empty()).then(|| format!("{{{}}}", joined(notes, ",")))),
    ])
}

fn string(text: impl ToString) -> String {
    Value::String(text.to_string()).to_string()
}

/// Nothing, in place of an empty list.
fn list(items: impl Iterator<Item = String>) -> Option<String> {
    Some(format!("[{}]", joined(items, ","))).filter(|list| list != "[]")
}

/// The fields that have a value, in this order, which a map would not keep.
fn object(fields: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    let fields =
        fields.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\":{}", value?)));
    format!("{{{}}}", joined(fields, ","))
}
