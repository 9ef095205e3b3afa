//! The keys together with what is only drawn or written.

use serde_json::{Map, Value};

use super::read::read_keys;
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::rules;
use crate::formats::base::wording::Wording;
use crate::formats::links::about::About;
use crate::formats::links::json_values::{is_set, items};

pub(in crate::formats) fn read(puzzle: &Map<String, Value>) -> Result<Entry, Fault> {
    let field = |key: &str| puzzle.get(key).unwrap_or(&Value::Null);
    let mut about = About::default();
    for key in ["metadata", "title", "author", "ruleset", "solution"] {
        about.add(key, field(key));
    }
    items(field("killercage")).iter().for_each(|cage| _ = about.add_label(cage));
    let drawn: Vec<&Value> =
        items(field("cage")).iter().filter(|it| !about.add_label(it)).collect();
    if puzzle.iter().any(|(key, value)| key.starts_with("fog") && is_set(value)) {
        about.rules.push("fog".to_owned());
    }
    if !about.rules.is_empty() {
        return Err(rules::unplayed(about.rules.iter().map(String::as_str)));
    }
    // A cage that is only drawn is a killer's if the text says nothing else of it.
    let is_plain = about.wording() == Wording::Plain;
    let mut keys = puzzle.clone();
    if is_plain && about.has_text() && !drawn.is_empty() {
        let cages = items(field("killercage")).iter().chain(drawn.iter().copied());
        keys.insert("killercage".to_owned(), cages.cloned().collect());
    }
    let entry = read_keys(&keys)?;
    let mut drawings =
        ["line", "circle", "rectangle", "text"].iter().flat_map(|it| items(field(it)));
    let is_drawn = !drawn.is_empty() || drawings.any(|it| !is_set(&it["fromConstraint"]));
    let is_told = is_plain || *field("ruleset") == super::write::ruleset(&entry.puzzle);
    Ok(about.apply(entry, is_drawn || !is_told))
}
