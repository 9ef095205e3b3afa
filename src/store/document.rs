//! What all stored files share: TOML with a version, laid out for people to read.
//!
//! Each file that we write ends with the bracket of a list that it must have, without a final
//! newline. So no file that is cut short, wherever the cut falls, reads as a whole one.

use std::fmt::{Display, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

use super::error::Fault;
use super::problem::{line_at, look_alike};

/// The version of every format.
pub(super) const VERSION: u64 = 1;

/// Reads a document of our version. `T` is not shown the `version` key.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let damaged = |error: toml::de::Error, advice: Option<&str>| {
        let span = error.span().filter(|span| span.end > 0);
        let line = span.map(|span| format!("line {}: ", line_at(text, span.start)));
        Fault::damaged(line.unwrap_or_default() + advice.unwrap_or(error.message()))
    };
    let mut table = DeTable::parse(text).map_err(|error| {
        let advice = look_alike(text, error.span());
        newer(text).unwrap_or_else(|| damaged(error, advice))
    })?;
    let version = table.get_mut().remove("version");
    match version.and_then(|version| version.get_ref().as_integer()?.as_str().parse().ok()) {
        Some(VERSION) => T::deserialize(Deserializer::from(table)).map_err(|e| damaged(e, None)),
        Some(version) if version > VERSION => Err(Fault::Newer(version)),
        _ => Err(Fault::damaged(format!("it does not say \"version = {VERSION}\""))),
    }
}

/// The version on the first line that is not a comment, whatever follows it.
pub(super) fn leading_version(text: &str) -> Option<u64> {
    let line =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'))?;
    line.parse::<toml::Table>().ok()?.get("version")?.as_integer()?.try_into().ok()
}

/// A newer file is not damaged just because we cannot parse it.
pub(super) fn newer(text: &str) -> Option<Fault> {
    leading_version(text).filter(|&version| version > VERSION).map(Fault::Newer)
}

/// A time as it is stored. TOML's integers are signed.
pub(super) fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

/// The text as a TOML string.
pub(super) fn quoted(text: impl Display) -> String {
    let text = text.to_string();
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\')) {
        format!("\"{text}\"")
    } else {
        toml::Value::String(text).to_string()
    }
}

/// The values as a TOML array on one line.
pub(super) fn array(values: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", crate::words::joined(values, ", "))
}

/// A document being written. Its values are already TOML.
pub(super) struct Writer(String);

impl Writer {
    pub(super) fn new(heading: &str) -> Writer {
        Writer(format!("{heading}\nversion = {VERSION}"))
    }

    fn line(&mut self, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "\n{line}");
    }

    pub(super) fn table(&mut self, name: &str) {
        self.line(format_args!("\n[{name}]"));
    }

    pub(super) fn value(&mut self, key: &str, value: impl Display) {
        self.line(format_args!("{key} = {value}"));
    }

    /// Writes a string, if there is one.
    pub(super) fn optional(&mut self, key: &str, text: Option<impl Display>) {
        if let Some(text) = text {
            self.value(key, quoted(text));
        }
    }

    /// Writes an array with a line for each value.
    pub(super) fn list(&mut self, key: &str, values: impl IntoIterator<Item: Display>) {
        self.value(key, '[');
        values.into_iter().for_each(|value| self.line(format_args!("  {value},")));
        self.line(']');
    }

    /// Ends the document with a list that its reader requires.
    pub(super) fn end_with(
        mut self,
        key: &str,
        values: impl IntoIterator<Item: Display>,
    ) -> String {
        self.list(key, values);
        self.0
    }
}
