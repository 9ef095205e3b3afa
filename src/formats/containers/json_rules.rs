//! Rules among the keys of a JSON object that are not read, and would be lost without a word.

use serde_json::Value;

use super::json_lists::{is_cage, layer};
use crate::formats::base::rules::{self, is_rule_key, one_word, rule_stated};
use crate::formats::links::json_values::{is_set, items, plain_key};
use crate::puzzle::Cell;

/// The name of the rule that this key sets, at any depth.
pub(in crate::formats) fn rule_in(key: &str, value: &Value) -> Option<String> {
    if !is_set(value) {
        return None;
    }
    if let Some(map) = layer(value) {
        match map.is_jigsaw() {
            Some(is_jigsaw) => return is_jigsaw.then(|| "jigsaw".to_owned()),
            // Colours and flags are the player's or the program's, and mark no cages.
            None if map.is_map() && map.most_words() > 3 * 9 => return Some(key.to_owned()),
            None => {}
        }
    }
    let word = one_word(key);
    let texts = || std::iter::once(value).chain(items(value)).filter_map(Value::as_str);
    let named = rules::named_in(key).map(str::to_owned);
    let named = named.or_else(|| texts().find_map(|text| rule_stated(key, text)));
    // A number, such as a count of cages, is about a rule and does not set one.
    let is_rule = !value.is_number() && is_rule_key(&word);
    let within = || {
        let objects = std::iter::once(value).chain(items(value)).filter_map(Value::as_object);
        objects.flatten().find_map(|(inner, value)| {
            // In a list of rules, each key is a rule's name, and so is each `type`.
            let name = match (&*one_word(inner), value) {
                ("type" | "kind" | "name", Value::String(name)) => Some(name.as_str()),
                (_, Value::Bool(true) | Value::Array(_) | Value::Object(_)) => Some(inner.as_str()),
                _ => None,
            };
            let stated = || rule_stated(key, name.filter(|_| is_set(value))?);
            rule_in(inner, value).or_else(stated)
        })
    };
    let by_key = || (is_rule || groups_cells(value)).then(|| key.to_owned());
    named.or_else(by_key).or_else(within)
}

/// Whether it has lists of cells, by name or as pairs, as a rule that is drawn on the grid does.
fn groups_cells(value: &Value) -> bool {
    let is_cell = |item: &Value| item.as_str().map(plain_key).and_then(|name| Cell::parse(&name));
    let is_group = |value: &Value| items(value).iter().filter_map(is_cell).count() > 1;
    let is_pair = |item: &Value| matches!(items(item), [Value::Number(_), Value::Number(_)]);
    let is_path = |value: &Value| items(value).len() > 1 && items(value).iter().all(is_pair);
    let has_path = |item: &Value| is_path(item) || items(item).iter().any(is_path);
    if items(value).iter().all(|item| has_path(item) || is_cage(item)) && !items(value).is_empty() {
        return true;
    }
    let has_group = |value: &Value| is_group(value) || items(value).iter().any(is_group);
    let is_drawn = |item: &Value| is_set(&item["cells"]) || has_group(&item["lines"]);
    has_group(value) || items(value).iter().any(is_drawn)
}
