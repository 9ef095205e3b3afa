//! JSON as text: where its objects end, and in what order its keys stand.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::formats::base::text::tidy;

/// Finds where the outermost objects end, so that a list is parsed an object at a time.
#[derive(Default)]
pub(super) struct Objects {
    pub(super) closed: Vec<String>,
    pub(super) open: String,
    pub(super) size: usize,
    pub(super) depth: usize,
    in_string: bool,
    after_backslash: bool,
}

impl Objects {
    pub(super) fn scan(&mut self, line: &str) {
        self.size += line.len();
        for c in line.chars() {
            if self.depth == 0 && c != '{' {
                continue;
            }
            self.open.push(c);
            match c {
                ' ' | '\t' => {}
                _ if std::mem::take(&mut self.after_backslash) => {}
                '\\' => self.after_backslash = self.in_string,
                '"' => self.in_string = !self.in_string,
                '{' if !self.in_string => self.depth += 1,
                '}' if !self.in_string => self.depth -= 1,
                _ => {}
            }
            if self.depth == 0 {
                self.closed.push(std::mem::take(&mut self.open));
            }
        }
        if self.depth > 0 {
            self.open.push('\n');
        }
    }
}

/// JSON needs no line breaks, so any within a string or a number came from wrapping.
pub(super) fn parse(object: &str) -> serde_json::Result<Value> {
    serde_json::from_str(object).or_else(|error| {
        let unwrapped = object.replace('\n', "");
        let tidied = || object.lines().map(|line| tidy(line).trim().to_owned()).collect::<String>();
        serde_json::from_str(&unwrapped)
            .or_else(|_| serde_json::from_str(&tidied()))
            .map_err(|_| error)
    })
}

/// Where each key first stands in the text, since the parser sorts them.
pub(super) struct KeyOrder<'a>(&'a str, OnceCell<BTreeMap<&'a str, usize>>);

impl<'a> KeyOrder<'a> {
    pub(super) fn of(text: &'a str) -> KeyOrder<'a> {
        KeyOrder(text, OnceCell::new())
    }

    pub(super) fn place(&self, key: &str) -> Option<usize> {
        let places = self.1.get_or_init(|| {
            let pieces: Vec<&str> = self.0.split('"').collect();
            let keys = pieces.windows(2).enumerate().rev();
            keys.filter(|(_, pair)| pair[1].trim_start().starts_with(':'))
                .map(|(at, pair)| (pair[0], at))
                .collect()
        });
        places.get(key).copied()
    }
}
