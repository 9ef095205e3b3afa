//! Reading config.toml, and saying what is wrong with it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, TableLike, Value};

use super::table::{Choices, SETTINGS, Setting};
use super::values::{Binding, Settings};
use super::version::newest;
use crate::order::Order;
use crate::store::disk;
use crate::store::error::Fault;
use crate::store::home::Store;
use crate::store::problem::{Problem, line_at, look_alike};
use crate::store::version::Version;
use crate::words::printable;

impl Store {
    /// The player's settings; or, if the file has any problem, the defaults and every problem.
    pub(crate) fn settings(&self) -> (Settings, Vec<Problem>) {
        let path = self.settings_path();
        let text = self.folders().map_or(Err(Fault::Missing), |_| disk::read(&path));
        let problems = match text.map_err(Refusal::File).and_then(|text| parse(&path, &text)) {
            Ok(settings) => return (settings, Vec::new()),
            Err(Refusal::File(Fault::Missing)) => Vec::new(),
            Err(Refusal::File(fault)) => vec![Problem::new(&path, None, format!("it {fault}"))],
            Err(Refusal::Mistakes(problems)) => problems,
        };
        (Settings::default(), problems)
    }

    /// The file to name in a problem with a binding or with the theme's name.
    pub(crate) fn settings_path(&self) -> PathBuf {
        self.folders().map_or_else(|_| "config.toml".into(), |folders| folders.settings())
    }
}

/// Why a settings file is not used.
pub(super) enum Refusal {
    File(Fault),
    Mistakes(Vec<Problem>),
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Settings, Refusal> {
    let file = Document::parse(text).map_err(|error| {
        let advice = look_alike(text, error.span())
            .unwrap_or("write a setting as name = \"word\", name = true or name = false");
        let problem = Problem::at(path, text, error.span(), error.message()).suggesting(advice);
        let newer = Version::leading(text).and_then(|version| version.beyond(newest()));
        newer.map_or(Refusal::Mistakes(vec![problem]), Refusal::File)
    })?;
    let version = file.get("version").and_then(Item::as_integer).and_then(Version::from_integer);
    if let Some(newer) = version.and_then(|version| version.beyond(newest())) {
        return Err(Refusal::File(newer));
    }

    let mut reader = Reader { path, text, settings: Settings::default(), problems: Vec::new() };
    for entry in entries(file.as_table()) {
        match entry.key {
            "version" if version.is_some() => {}
            "version" => reader.report(&entry, "there is no such version", |problem| {
                problem.suggesting("write version = 1, without quotes")
            }),
            _ => reader.section(&entry),
        }
    }
    reader.problems.order_by_key(|problem| problem.line);
    if reader.problems.is_empty() {
        Ok(reader.settings)
    } else {
        Err(Refusal::Mistakes(reader.problems))
    }
}

struct Entry<'a> {
    key: &'a str,
    item: &'a Item,
    span: Option<Range<usize>>,
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = Entry<'_>> {
    table.iter().map(|(key, item)| Entry {
        key,
        item,
        span: table.key(key).and_then(|key| key.span()),
    })
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    settings: Settings,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    fn section(&mut self, section: &Entry) {
        let name = section.key;
        if SETTINGS.iter().all(|setting| setting.section != name) {
            let mut known: Vec<&str> = SETTINGS.iter().map(|setting| setting.section).collect();
            known.dedup();
            return self.unknown(section, known);
        }
        let in_section = || SETTINGS.iter().filter(|setting| setting.section == name);
        for entry in self.table(section, name) {
            match in_section().find(|setting| setting.key == entry.key) {
                Some(setting) => self.setting(setting, &entry),
                None if (name, entry.key) == ("keys", "bindings") => self.bindings(&entry),
                None => {
                    let tables = (name == "keys").then_some("bindings");
                    self.unknown(&entry, in_section().map(|s| s.key).chain(tables).collect());
                }
            }
        }
    }

    /// The entries of what should be the table of this name.
    fn table<'e>(&mut self, entry: &Entry<'e>, name: &str) -> Vec<Entry<'e>> {
        let table = entry.item.as_table_like();
        if table.is_none() {
            self.report(entry, &format!("\"{}\" must be a section", entry.key), |problem| {
                problem.suggesting(format!("write [{name}] on a line of its own"))
            });
        }
        table.into_iter().flat_map(entries).collect()
    }

    fn unknown(&mut self, entry: &Entry, known: Vec<&str>) {
        let key = entry.key;
        if let Some(Setting { section, .. }) = SETTINGS.iter().find(|setting| setting.key == key) {
            self.report(entry, &format!("\"{key}\" is in the wrong section"), |problem| {
                problem.suggesting(format!("put it under [{section}]"))
            });
        } else {
            let noun = if entry.item.is_table_like() { "section" } else { "setting" };
            self.report(entry, &format!("there is no {noun} \"{key}\""), |problem| {
                problem.suggesting_among(key, known)
            });
        }
    }

    fn setting(&mut self, setting: &Setting, entry: &Entry) {
        let Setting { key, choices, .. } = *setting;
        let word = match entry.item.as_bool() {
            Some(on) if choices != Choices::Theme => Some(if on { "on" } else { "off" }),
            _ => entry.item.as_str(),
        };
        match word {
            Some(name) if choices == Choices::Theme => {
                setting.set(&mut self.settings, &printable(name));
                self.settings.theme_line = self.line_of(entry);
            }
            Some(word) if choices.words().contains(&word) => setting.set(&mut self.settings, word),
            _ => {
                let written = entry.item.span().and_then(|span| self.text.get(span));
                let message = format!("\"{key}\" cannot be {}", written.unwrap_or("that"));
                self.report(entry, &message, |problem| match choices {
                    Choices::Switch => problem.suggesting("use true or false, without quotes"),
                    Choices::Theme => problem.suggesting("use a theme's name, in quotes"),
                    Choices::Words(words) => {
                        problem.suggesting_among(word.unwrap_or(""), words.iter().copied())
                    }
                });
            }
        }
    }

    fn bindings(&mut self, table: &Entry) {
        let name = |value: &Value| value.as_str().map(str::to_owned);
        for entry in self.table(table, "keys.bindings") {
            let keys = match entry.item.as_value() {
                Some(Value::Array(keys)) => keys.iter().map(name).collect(),
                key => key.and_then(name).map(|key| vec![key]),
            };
            let (command, line) = (entry.key.to_owned(), self.line_of(&entry));
            match keys {
                Some(keys) => self.settings.bindings.push(Binding { command, keys, line }),
                None => {
                    self.report(&entry, &format!("\"{command}\" is not given a key"), |problem| {
                        problem.suggesting(
                            "write a key in quotes, as \"u\", or a list: [\"u\", \"f2\"]",
                        )
                    })
                }
            }
        }
    }

    fn line_of(&self, entry: &Entry) -> Option<usize> {
        entry.span.as_ref().map(|span| line_at(self.text, span.start))
    }

    fn report(&mut self, entry: &Entry, message: &str, advise: impl FnOnce(Problem) -> Problem) {
        self.problems.push(advise(Problem::new(self.path, self.line_of(entry), message)));
    }
}
