//! Texts, numbers, cells and cages as JSON values, which several formats write alike.

use serde_json::Value;

use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::parts;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, PerCell};

/// How a cage says that its digits are added.
const SUMS: [&str; 5] = ["", "+", "add", "plus", "sum"];

/// Whether a value says anything: it is not null, false, 0 or empty.
pub(in crate::formats) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub(in crate::formats) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(in crate::formats) fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A whole number, which may be written `12`, `12.0` or `"12"`.
pub(in crate::formats) fn number(value: &Value) -> Option<u32> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

/// A measure, which may be written `1.5` or `"1.5px"`.
pub(super) fn real(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().trim_end_matches("px").parse().ok())
}

/// A string or a number as it reads.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        _ => String::new(),
    }
}

pub(in crate::formats) fn whole(value: &Value) -> Result<u32, Fault> {
    number(value).ok_or_else(|| format!("the clue {} is not a whole number", shown(value)).into())
}

pub(in crate::formats) fn digit(value: &Value) -> Result<Digit, Fault> {
    let digit = number(value).and_then(|number| Digit::new(number.try_into().ok()?));
    digit.ok_or_else(|| format!("{} is not a digit from 1 to 9", shown(value)).into())
}

pub(in crate::formats) fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| quoted(value), quoted)
}

/// The value of the first of these keys that the object has, however it is cased or parted.
pub(in crate::formats) fn field<'a>(object: &'a Value, keys: &[&str]) -> &'a Value {
    let named = |key: &&str| {
        object.as_object()?.iter().find(|(name, _)| plain_key(name).replace('_', "") == *key)
    };
    keys.iter().find_map(named).map_or(&Value::Null, |(_, value)| value)
}

/// Cells by name: a list of them, or a string.
pub(in crate::formats) fn named_cells(names: &Value) -> Result<Vec<Cell>, Fault> {
    let cell =
        |name: &Value| parts::cell(&name.as_str().map_or_else(|| name.to_string(), plain_key));
    match names.as_str() {
        Some(names) => names.replace(',', " ").split_whitespace().map(parts::cell).collect(),
        None => items(names).iter().map(cell).collect(),
    }
}

/// A grid as one word, from a string or from lists of its rows or cells.
pub(in crate::formats) fn cells_text(value: &Value) -> Result<String, Fault> {
    match value {
        Value::Array(items) => items.iter().map(cells_text).collect(),
        _ if !is_set(value) || *value == -1 => Ok(".".to_owned()),
        Value::String(text) => Ok(text.split_whitespace().collect()),
        _ => Ok(digit(value)?.to_string()),
    }
}

pub(in crate::formats) fn notes(value: &Value) -> Result<PerCell<DigitSet>, Fault> {
    let mut notes = PerCell::<DigitSet>::default();
    for (name, digits) in value.as_object().ok_or("the notes are not like {\"r1c3\":\"124\"}")? {
        let cell = parts::cell(&plain_key(name))?;
        let written = plain_key(&digits.to_string()).replace(['"', '[', ']', ','], "");
        notes[cell] = DigitSet::parse(&written)
            .ok_or_else(|| format!("the notes of {cell} are not digits from 1 to 9"))?;
    }
    Ok(notes)
}

/// Refuses a cage that is no sum, or lets digits repeat.
pub(in crate::formats) fn check_cage(cage: &Value) -> Result<(), Fault> {
    let field = |key: &str| field(cage, &[key]);
    let is_other = |key| field(key).as_str().is_some_and(|op| !SUMS.contains(&&*plain_key(op)));
    let repeats = ["unique", "distinct"].map(field).contains(&&Value::Bool(false))
        || ["repeat", "repeats", "allowrepeats"].map(field).into_iter().any(is_set);
    if repeats || ["op", "operator", "operation"].into_iter().any(is_other) {
        return Err("a cage here has a rule of its own, which ninefold does not play".into());
    }
    Ok(())
}

/// A list of objects, each with `cells` by name and perhaps a sum.
pub(in crate::formats) fn cages(list: &Value) -> Result<Vec<Cage>, Fault> {
    if is_set(list) && !list.is_array() {
        return Err("the cages are not a list".into());
    }
    let cage = |cage: &Value| {
        check_cage(cage)?;
        let field = |key: &str| field(cage, &[key]);
        let cells = named_cells(field("cells"))?;
        let written = ["sum", "value", "total"].map(field).into_iter().find(|sum| is_set(sum));
        let sum = written.map(|sum| {
            number(sum).ok_or_else(|| format!("the cage sum {} is not a number", shown(sum)))
        });
        Ok(Cage::new(cells, sum.transpose()?.filter(|&sum| sum != 0))?)
    };
    items(list).iter().map(cage).collect()
}

/// A name in lower case, and without the spaces that a wrapped line may have gained.
pub(in crate::formats) fn plain_key(key: &str) -> String {
    key.split_whitespace().collect::<String>().to_lowercase()
}
