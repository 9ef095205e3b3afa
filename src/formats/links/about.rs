//! What SudokuPad keeps beside a puzzle: in `metadata`, or as cages with labels like `title: …`.

use serde_json::Value;

use super::json_values::{fields, is_set, items, text_of};
use crate::formats::base::entry::{Entry, rules_text};
use crate::formats::base::limits;
use crate::formats::base::rules::{is_rule_key, named_in, one_word};
use crate::puzzle::{Clue, ClueKind, Place};

#[derive(Default)]
pub(super) struct About {
    title: Option<String>,
    author: Option<String>,
    text: String,
    /// A symbol for each cell of the canvas.
    pub(super) solution: Vec<char>,
    pub(super) has_fog: bool,
    pub(super) has_image: bool,
    /// Whether digits may repeat in rows and columns.
    pub(super) lacks_lines: bool,
    /// Our rules that are switched on by name.
    pub(super) switched: Vec<Clue>,
    /// The names of any others.
    pub(super) unplayed: Vec<String>,
}

impl About {
    pub(super) fn add(&mut self, key: &str, value: &Value) {
        let text = || Some(text_of(value)).filter(|text| !text.is_empty());
        match &*one_word(key) {
            _ if !is_set(value) || value == "false" => {}
            "title" => self.title = text(),
            "author" => self.author = text(),
            "rules" | "ruleset" => {
                let lines = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                lines.iter().filter_map(Value::as_str).for_each(|line| self.say(line));
            }
            "solution" => {
                let symbol = |value| match text_of(value).chars().collect::<Vec<_>>()[..] {
                    [symbol] => symbol,
                    _ => '.',
                };
                self.solution = match items(value) {
                    [] => text_of(value).replace([',', ' ', '\n'], "").chars().collect(),
                    [whole] => text_of(whole).chars().collect(),
                    cells => cells.iter().map(symbol).collect(),
                };
            }
            "metadata" => fields(value).for_each(|(key, value)| self.add(key, value)),
            "global" => {
                items(value).iter().for_each(|rule| self.switch_on(&text_of(rule)));
            }
            "bgimage" => self.has_image = true,
            "norowcol" => self.lacks_lines = true,
            word if word.starts_with("fog") || word == "triggereffect" => self.has_fog = true,
            word if is_rule_key(word) || named_in(word).is_some() => self.switch_on(key),
            _ => {}
        }
    }

    fn switch_on(&mut self, name: &str) {
        let is_named = |kind: &&ClueKind| {
            kind.place == Place::Everywhere && one_word(kind.id).starts_with(&one_word(name))
        };
        match ClueKind::all().find(is_named).filter(|_| name.len() > 7) {
            Some(kind) => self.switched.push(Clue::new(kind, [])),
            None if name.starts_with("fog") => self.has_fog = true,
            None => self.unplayed.push(name.to_owned()),
        }
    }

    /// Takes in a cage that is only a label, and says whether it was one.
    pub(super) fn add_label(&mut self, cage: &Value) -> bool {
        let label = cage["value"].as_str().unwrap_or_default();
        if ["FOW", "FOGLIGHT"].contains(&&*label.to_uppercase()) {
            self.has_fog = true;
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

    /// Adds a paragraph to the rules, unless they have it.
    fn say(&mut self, paragraph: &str) {
        if self.text.len() <= 4 * limits::RULES_TEXT && !self.text.contains(paragraph.trim()) {
            self.text.extend([paragraph, "\n"]);
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn apply(&self, entry: Entry) -> Entry {
        let entry = entry.labelled(self.title.as_deref(), self.author.as_deref());
        Entry { rules: rules_text(&self.text), ..entry }
    }
}
