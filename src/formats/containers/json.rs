//! JSON objects with a grid in them: other programs', and version 1 of our own.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::csv::PUZZLE_NAMES;
use super::json_lists::{self, is_cage, layer};
use super::json_rules::rule_in;
use super::json_text::{KeyOrder, Objects, parse};
use crate::formats::base::entry::{Entry, Found, Progress, placed, rules_text};
use crate::formats::base::error::{Fault, ReadError, quoted};
use crate::formats::base::limits::{self, MIB};
use crate::formats::base::rules::{self, unread};
use crate::formats::base::text::{Line, Lines, tidy};
use crate::formats::classic::cells;
use crate::formats::killer::areas;
use crate::formats::links::json_values::{cells_text, is_set, items, notes, number, plain_key};
use crate::formats::links::{fpuzzles, scl};
use crate::formats::own_json;
use crate::formats::recognise::one_line;
use crate::order::Order;
use crate::puzzle::Grid;

/// What the list of cages may be called.
const CAGE_KEYS: [&str; 4] = ["cages", "killercage", "killercages", "killer_cages"];

/// The puzzles of the objects that start on this line.
pub(in crate::formats) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    if !starts_object(first, lines) {
        return None;
    }
    let mut objects = Objects::default();
    objects.scan(&first.raw);
    let is_cage_text = |object: &String| {
        object.len() < 2000
            && object.contains('[')
            && !object.starts_with("{\"ninefold\"")
            && parse(object).is_ok_and(|it| is_cage(&it))
    };
    while objects.size <= limits::DOCUMENT {
        // A cage is no puzzle without the others of its list.
        if objects.depth == 0 {
            let is_next =
                |line: &Line| line.trimmed().trim_start_matches([',', ' ']).starts_with('{');
            let goes_on = objects.closed.last().is_some_and(is_cage_text);
            let Some(line) = goes_on.then(|| lines.next_if(is_next)).flatten() else { break };
            objects.scan(&line.raw);
            continue;
        }
        // In a list, a line that has lost its end must not swallow the next puzzle.
        let starts_puzzle =
            |line: &Line| line.raw.starts_with("{\"ninefold\"") || cells::is_whole_grid(&line.raw);
        let Some(line) = lines.next_if(|line| !starts_puzzle(line)) else { break };
        objects.scan(&line.raw);
    }
    if !objects.closed.is_empty() && objects.closed.iter().all(is_cage_text) {
        objects.closed = vec![format!("{{\"cages\":[{}]}}", objects.closed.join(","))];
        if objects.depth > 0 {
            objects.closed.clear();
        }
    }
    let mut found: Vec<Found> =
        objects.closed.iter().flat_map(|object| puzzles_in(object, first.number)).collect();

    if objects.size > limits::DOCUMENT {
        let cause = format!("the JSON is larger than the limit of {} MiB", limits::DOCUMENT / MIB);
        found.push(Err(ReadError::new(first.number, cause)));
        while objects.depth > 0
            && let Some(line) = lines.next_if(|_| true)
        {
            objects.scan(&line.raw);
            objects.open.clear();
            objects.closed.clear();
        }
    } else if objects.depth > 0 {
        found.push(Err(ReadError::new(first.number, "the JSON that starts here is cut short")));
    }
    Some(found)
}

/// Like [`read`], for a list of objects whose `[` may stand on a line of its own.
pub(in crate::formats) fn read_list(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    let next = (first.trimmed() == "[").then(|| lines.next_if(|_| true)).flatten();
    read(next.as_ref().unwrap_or(first), lines)
}

/// Whether the line has a `{` with a key after it, and not as a note on a puzzle.
fn starts_object(line: &Line, lines: &mut Lines) -> bool {
    let Some((before, after)) = line.text.split_once('{') else { return false };
    let starts_key = |text: &str| text.trim_start().starts_with('"');
    if cells::words(before).any(cells::is_whole_grid) {
        return false;
    } else if !after.trim().is_empty() {
        return starts_key(after);
    }
    let gap = lines.next_while(Line::is_blank);
    let key = lines.next_if(|line| starts_key(&line.text));
    let is_object = key.is_some();
    lines.put_back(gap.into_iter().chain(key).collect());
    is_object
}

fn puzzles_in(object: &str, line: usize) -> Vec<Found> {
    let mut found = Vec::new();
    match parse(object) {
        Ok(value) => collect(&value, &KeyOrder::of(object), &mut found),
        Err(error) => {
            // The parser counts its lines from the start of the object.
            let cause = format!("the JSON is not valid: {error}");
            let cause = cause.replace(&format!(" line {}", error.line()), "");
            return vec![Err(ReadError::new(line + error.line().saturating_sub(1), cause))];
        }
    }
    if found.is_empty() {
        found.push(Err("this JSON has no \"givens\", \"puzzle\" or \"grid\"".into()));
    }
    found.into_iter().map(|read| placed(read, line)).collect()
}

/// Adds the puzzles in the value, at any depth.
fn collect(value: &Value, order: &KeyOrder, found: &mut Vec<Result<Entry, Fault>>) {
    match value {
        _ if own_json::is_variant(value) => found.push(own_json::read(value)),
        _ if value["grid"][0][0].is_object() => found.push(fpuzzles::read(value)),
        _ if value["cells"][0][0].is_object() => found.push(scl::read(value)),
        _ if value["cells"][0]["position"].is_array() => {
            found.push(json_lists::gnome(&value["cells"]));
        }
        Value::Object(object) => match read_object(object) {
            Some(puzzle) => found.push(puzzle),
            None => collect_within(object, order, found),
        },
        _ if let Some(layer) = layer(value) => {
            found.extend(layer.givens().map(Entry::classic).map(Ok))
        }
        Value::Array(items) => items.iter().for_each(|item| collect(item, order, found)),
        _ => {}
    }
}

/// Adds the puzzles in an object that only wraps them, unless it sets a rule for them.
fn collect_within(
    object: &Map<String, Value>,
    order: &KeyOrder,
    found: &mut Vec<Result<Entry, Fault>>,
) {
    let (start, mut rule) = (found.len(), None);
    let mut fields: Vec<(&String, &Value)> =
        object.iter().filter(|(key, _)| !is_solution(key)).collect();
    fields.order_by_key(|(key, _)| order.place(key));
    for (key, value) in fields {
        let before = found.len();
        collect(value, order, found);
        if found.len() == before {
            rule = rule.or_else(|| rule_in(key, value));
        }
    }
    if let Some(rule) = rule {
        found[start..].fill(Err(unread(&rule)));
    }
}

fn is_solution(key: &str) -> bool {
    ["solution", "solved", "answer"].iter().any(|word| plain_key(key).contains(word))
}

/// The grid under a key that we do not know, if the object has nothing else that may be a puzzle.
fn only_grid<'a>(fields: &Fields<'a>) -> Option<&'a Value> {
    let cages = cage_key(fields);
    let others =
        fields.iter().filter(|(key, _)| !is_solution(key) && !is_sums(key) && cages != Some(key));
    let is_grid = |value: &Value| layer(value).is_some_and(|layer| layer.givens().is_some());
    let wraps = |value: &Value| {
        value.is_object() || items(value).iter().any(|item| item.is_object() || is_grid(item))
    };
    let (grids, rest): (Vec<&Value>, Vec<&Value>) =
        others.map(|(_, value)| *value).partition(|value| is_grid(value));
    let is_alone = cages.is_some() || grids.len() == 1 && !rest.into_iter().any(wraps);
    grids.first().copied().filter(|_| is_alone)
}

fn read_object(object: &Map<String, Value>) -> Option<Result<Entry, Fault>> {
    let fields: Fields = object.iter().map(|(key, value)| (plain_key(key), value)).collect();
    let is_grid = |value: &&&Value| match value {
        Value::Array(items) => {
            !items.is_empty()
                && items.iter().all(|item| {
                    !item.is_object()
                        && item.as_str().is_none_or(|text| text.len() < 81)
                        && layer(item).is_none()
                })
        }
        _ => value.is_string(),
    };
    let cages = cage_key(&fields);
    let grids = PUZZLE_NAMES
        .iter()
        .filter(|name| cages != Some(name))
        .filter_map(|name| fields.get(*name))
        .filter(is_grid);
    // Of "puzzle": "No. 7" and "grid": "53..7…", the longer is the grid.
    let givens = grids.rev().max_by_key(|grid| grid.to_string().len().min(81)).copied();
    let givens = givens.or_else(|| only_grid(&fields).filter(|_| !fields.contains_key("ninefold")));
    (givens.is_some() || cages.is_some() || fields.contains_key("ninefold"))
        .then(|| read_fields(givens, &fields))
}

type Fields<'a> = BTreeMap<String, &'a Value>;

/// The key that the cages are read from: one of theirs, or any whose list covers the grid.
fn cage_key<'a>(fields: &'a Fields) -> Option<&'a str> {
    let named = CAGE_KEYS
        .into_iter()
        .find(|key| fields.get(*key).is_some_and(|list| is_set(list) && !list.is_number()));
    let proves_itself = |(key, list): &(&String, &&Value)| {
        let sums = sums_in(fields);
        let may_be_cages =
            is_cage(&list[0]) || sums.is_some_and(|sums| sums != **list) && list.is_array();
        may_be_cages
            && (key.contains("cage") || !rules::may_name_a_rule(key) || *key == "regions")
            && json_lists::killer(&Grid::BLANK, list, sums)
                .is_ok_and(|it| areas::are_everywhere(&it.puzzle))
    };
    named.or_else(|| fields.iter().take(20).find(proves_itself).map(|(key, _)| key.as_str()))
}

fn is_sums(key: &str) -> bool {
    key.ends_with("sums") && !key.contains("sandwich") || key.ends_with("totals")
}

/// The sums that go with a map of cages, or with a list of their cells.
fn sums_in<'a>(fields: &Fields<'a>) -> Option<&'a Value> {
    fields.iter().find(|(key, _)| is_sums(key)).map(|(_, sums)| *sums)
}

fn read_fields(givens: Option<&Value>, fields: &Fields) -> Result<Entry, Fault> {
    check_keys(fields)?;
    let field = |key: &str| fields.get(key).copied().filter(|value| is_set(value));
    let is_nested = |name: &&str| field(name).is_some_and(Value::is_object);
    let mut entry = match givens {
        Some(givens) => puzzle(givens)?,
        None if PUZZLE_NAMES.iter().any(is_nested) => return Err(unread("cages")),
        None if !fields.contains_key("ninefold") => Entry::classic(Grid::BLANK),
        None => return Err("this JSON has no \"givens\"".into()),
    };
    if let Some(list) = cage_key(fields).and_then(field) {
        entry = json_lists::killer(entry.puzzle.givens(), list, sums_in(fields))?;
    }
    // Other programs' `notes` are remarks.
    let noted = field("notes").filter(|notes| notes.is_object() || fields.contains_key("ninefold"));
    if field("entries").or(noted).is_some() {
        let entries = field("entries")
            .map(puzzle)
            .transpose()?
            .map_or(Grid::BLANK, |entries| entries.digits());
        entry = entry.with_progress(Progress {
            entries,
            notes: noted.map(notes).transpose()?.unwrap_or_default(),
        })?;
    }
    let text = |key| field(key).and_then(Value::as_str);
    entry.rules = field("ninefold").and(text("text")).and_then(rules_text);
    Ok(entry.labelled(text("title").or(text("name")), text("author")))
}

/// Unknown keys are let pass, unless leaving them out would change the puzzle or lose work.
fn check_keys(fields: &Fields) -> Result<(), Fault> {
    let (cages, mut unplayed) = (cage_key(fields), Vec::new());
    for (key, value) in fields.iter().filter(|(key, value)| is_set(value) && cages != Some(key)) {
        let is_slip = |known: &&str| {
            !fields.contains_key(*known)
                && strsim::damerau_levenshtein(&key[..key.floor_char_boundary(12)], known) == 1
        };
        if let Some(known) = ["cages", "entries", "notes"]
            .into_iter()
            .find(is_slip)
            .filter(|_| !value.is_string() || key.starts_with("en"))
        {
            return Err(format!("the key {} is unknown: is it \"{known}\"?", quoted(key)).into());
        } else if is_sums(key) && !value.is_number() {
            unplayed.extend(cages.is_none().then(|| key.clone()));
        } else if !PUZZLE_NAMES.contains(&&**key) || layer(value).is_none() {
            unplayed.extend(rule_in(key, value));
        }
    }
    match &unplayed[..] {
        [] => {}
        [only] => return Err(unread(only)),
        several => return Err(rules::unplayed(several.iter().map(String::as_str))),
    }
    let own = fields.contains_key("ninefold");
    unknown_key(fields).filter(|_| own).map_or(Ok(()), |key| {
        Err(format!("the key {} is unknown, and may change the puzzle", quoted(key)).into())
    })
}

/// In our own JSON, a key that is more than a remark.
fn unknown_key<'a>(fields: &'a Fields) -> Option<&'a str> {
    const HARMLESS: [&str; 4] = ["entries", "notes", "solution", "tags"];
    let unread = fields.iter().filter(|(key, value)| {
        let known = HARMLESS.iter().chain(&CAGE_KEYS).chain(&PUZZLE_NAMES).any(|it| it == key);
        let is_remark = match value {
            _ if *key == "size" => number(value) == Some(9),
            // `rule_in` has read a text, and a list of rules that we play says nothing new.
            Value::String(_) | Value::Number(_) => true,
            Value::Array(names) => {
                rules::may_name_a_rule(key) && names.iter().all(Value::is_string)
            }
            _ => false,
        };
        is_set(value) && !known && !is_remark
    });
    let cages = cage_key(fields).map_or(&[][..], |key| items(fields[key]));
    let in_cages = cages.iter().filter_map(Value::as_object).flat_map(Map::keys);
    let in_cages =
        in_cages.filter(|key| !["cells", "sum", "value", "total"].contains(&&*plain_key(key)));
    unread.map(|(key, _)| key).chain(in_cages).next().map(String::as_str)
}

/// A puzzle as a string, or as lists of its rows or cells.
fn puzzle(value: &Value) -> Result<Entry, Fault> {
    let side = items(value).len();
    if side > 3 && side != 9 && items(value).iter().all(|row| items(row).len() == side) {
        return Err(rules::other_size(side));
    }
    one_line::read_field(&tidy(&cells_text(value)?))
}
