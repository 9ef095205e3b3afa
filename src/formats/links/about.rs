//! What SudokuPad keeps beside a puzzle: in `metadata`, or as cages with labels like `title: …`.

use serde_json::Value;

use super::json_values::is_set;
use crate::formats::base::entry::{Claim, Entry};
use crate::formats::base::rules::{is_rule_key, named_in, one_word};
use crate::formats::base::wording::{self, Wording};
use crate::puzzle::Grid;

#[derive(Default)]
pub(super) struct About {
    title: Option<String>,
    author: Option<String>,
    text: String,
    solution: Option<Grid>,
    /// The rules that are switched on by name.
    pub(super) rules: Vec<String>,
}

impl About {
    pub(super) fn add(&mut self, key: &str, value: &Value) {
        let text = || value.as_str().map(|text| text.trim().to_owned());
        match &*one_word(key) {
            _ if !is_set(value) || value == "false" => {}
            "title" => self.title = text(),
            "author" => self.author = text(),
            "rules" | "ruleset" => {
                let lines = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                self.text
                    .extend(lines.iter().filter_map(Value::as_str).flat_map(|line| [line, "\n"]));
            }
            "solution" => {
                let cells = value.to_string().replace(['"', '[', ']', ',', ' '], "");
                self.solution = Grid::parse(&cells.replace(['0', '?'], "."));
            }
            "metadata" => {
                value
                    .as_object()
                    .into_iter()
                    .flatten()
                    .for_each(|(key, value)| self.add(key, value));
            }
            word if word.starts_with("fog") => self.rules.push("fog".to_owned()),
            word if word == "norowcol" || is_rule_key(word) || named_in(word).is_some() => {
                self.rules.push(key.to_owned());
            }
            _ => {}
        }
    }

    /// Takes in a cage that is only a label, and says whether it was one.
    pub(super) fn add_label(&mut self, cage: &Value) -> bool {
        let label = cage["value"].as_str().unwrap_or_default();
        if ["FOW", "FOGLIGHT"].contains(&&*label.to_uppercase()) {
            self.rules.push("fog".to_owned());
            return true;
        }
        let is_key = |key: &str| {
            ["title", "author", "rules", "solution"].contains(&key)
                || key.starts_with("msg")
                || !is_set(&cage["cells"])
        };
        let labelled = label.split_once(':').filter(|(key, _)| is_key(key));
        labelled.inspect(|&(key, text)| self.add(key, &text.trim().into())).is_some()
            || !is_set(&cage["cells"])
    }

    pub(super) fn wording(&self) -> Wording {
        wording::judge(&self.text)
    }

    pub(super) fn has_text(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// The entry with its labels, and with what is left to prove if the reading `is_in_doubt`.
    pub(super) fn apply(self, entry: Entry, is_in_doubt: bool) -> Entry {
        let claim = Claim { solution: self.solution.unwrap_or(Grid::BLANK) };
        let entry = entry.labelled(self.title.as_deref(), self.author.as_deref());
        Entry { claim: is_in_doubt.then(|| Box::new(claim)), ..entry }
    }
}
