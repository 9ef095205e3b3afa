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
use super::version::Version;

/// One kind of stored file, as it is read.
pub(super) trait Document: DeserializeOwned {
    /// It must read every version up to this one. Later files are left alone.
    const NEWEST: Version;

    /// Refuses the keys that must not be passed over, before any is read.
    fn check_keys(_keys: &DeTable) -> Result<(), Fault> {
        Ok(())
    }
}

/// Reads a document of any version that we know. `T` is not shown the `version` key.
pub(super) fn parse<T: Document>(text: &str) -> Result<T, Fault> {
    let damaged = |error: toml::de::Error, advice: Option<&str>| {
        let span = error.span().filter(|span| span.end > 0);
        let line = span.map(|span| format!("line {}: ", line_at(text, span.start)));
        Fault::damaged(line.unwrap_or_default() + advice.unwrap_or(error.message()))
    };
    let mut table = DeTable::parse(text).map_err(|error| {
        let advice = look_alike(text, error.span());
        // A newer file is not damaged just because we cannot parse it.
        let newer = Version::leading(text).and_then(|version| version.beyond(T::NEWEST));
        newer.unwrap_or_else(|| damaged(error, advice))
    })?;
    let version = table.get_mut().remove("version");
    let version = version
        .and_then(|version| version.get_ref().as_integer()?.as_str().parse().ok())
        .and_then(Version::from_integer)
        .ok_or_else(|| Fault::damaged("it does not say \"version = 1\""))?;
    version.beyond(T::NEWEST).map_or(Ok(()), Err)?;
    T::check_keys(table.get_ref())?;
    T::deserialize(Deserializer::from(table)).map_err(|error| damaged(error, None))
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
    /// `version` is the lowest that can hold what will be written.
    pub(super) fn new(heading: &str, version: Version) -> Writer {
        Writer(format!("{heading}\nversion = {version}"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Words<const NEWEST: u64> {
        words: Vec<String>,
    }

    impl<const NEWEST: u64> Document for Words<NEWEST> {
        const NEWEST: Version = Version(NEWEST);
    }

    #[test]
    fn a_format_with_a_second_version_still_reads_its_first() {
        let file = |version| Writer::new("# Words.", Version(version)).end_with("words", ["'a'"]);
        for version in [1, 2] {
            assert_eq!(parse::<Words<2>>(&file(version)).unwrap().words, ["a"]);
        }
        assert_eq!(parse::<Words<2>>(&file(3)), Err(Fault::Newer(3)));
        assert_eq!(parse::<Words<1>>(&file(2)), Err(Fault::Newer(2)));
    }
}
