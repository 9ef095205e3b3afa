//! Rules among the keys of a JSON object that are not read, and would be lost without a word.

use serde_json::Value;

use crate::formats::base::rules;
use crate::formats::links::json_values::{is_set, items, plain_key};
use crate::puzzle::Cell;

/// How other programs' keys for rules start, beside the variants that prose names.
const RULE_KEYS: [&str; 21] = [
    "antiking",
    "antiknight",
    "arrow",
    "betweenline",
    "cage",
    "diagonal",
    "disjoint",
    "extraregion",
    "germanwhisper",
    "killercage",
    "kropki",
    "littlekiller",
    "nonconsecutive",
    "palindrome",
    "quadruple",
    "regions",
    "renban",
    "sandwich",
    "thermo",
    "whisper",
    "xv",
];

/// The name of the rule that this key sets, at any depth.
pub(in crate::formats) fn rule_in(key: &str, value: &Value) -> Option<String> {
    if !is_set(value) {
        return None;
    }
    let word = plain_key(key).replace(['_', '-'], "");
    let names_rules =
        matches!(&*word, "variant" | "variants" | "type" | "rules" | "ruleset" | "constraints");
    let named = rules::named_in(key).or_else(|| {
        let texts = std::iter::once(value).chain(items(value)).filter_map(Value::as_str);
        texts.filter(|_| names_rules).find_map(rules::named_in)
    });
    // A number, such as a count of cages, is about a rule and does not set one.
    let is_rule = !value.is_number() && RULE_KEYS.iter().any(|start| word.starts_with(start));
    let within = || {
        let objects = std::iter::once(value).chain(items(value)).filter_map(Value::as_object);
        objects.flatten().find_map(|(key, value)| rule_in(key, value))
    };
    let by_key = || (is_rule || groups_cells(value)).then(|| key.to_owned());
    named.map(str::to_owned).or_else(by_key).or_else(within)
}

/// Whether it has a list of cells by name, as a rule that is drawn on the grid does.
fn groups_cells(value: &Value) -> bool {
    let is_cell = |item: &Value| item.as_str().map(plain_key).and_then(|name| Cell::parse(&name));
    let is_group = |value: &Value| items(value).iter().filter_map(is_cell).count() > 1;
    let has_group = |value: &Value| is_group(value) || items(value).iter().any(is_group);
    let is_drawn = |item: &Value| is_set(&item["cells"]) || has_group(&item["lines"]);
    has_group(value) || items(value).iter().any(is_drawn)
}
