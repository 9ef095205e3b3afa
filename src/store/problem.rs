//! A mistake in a file that people write by hand.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::error::{quotable, shown};
use crate::words::{closest, or_list};

/// It displays as `config.toml, line 3: there is no theme "drak"; did you mean "dark"?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) file: PathBuf,
    /// Counted from 1.
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
    pub(crate) suggestion: Option<String>,
}

impl Problem {
    /// The message may quote the file: it is made safe to show.
    pub(crate) fn new(file: &Path, line: Option<usize>, message: impl fmt::Display) -> Problem {
        let message = quotable(&message.to_string());
        Problem { file: file.to_owned(), line, message, suggestion: None }
    }

    /// A problem with these bytes of the file's text.
    pub(crate) fn at(
        file: &Path,
        text: &str,
        span: Option<Range<usize>>,
        message: impl fmt::Display,
    ) -> Problem {
        Problem::new(file, span.map(|span| line_at(text, span.start)), message)
    }

    pub(crate) fn from_toml(file: &Path, text: &str, error: &toml::de::Error) -> Problem {
        Problem::at(file, text, error.span(), error.message())
    }

    pub(crate) fn suggesting(self, suggestion: impl fmt::Display) -> Problem {
        Problem { suggestion: Some(quotable(&suggestion.to_string())), ..self }
    }

    /// Suggests the known word that is closest to `typed`; failing that, all of them, if few.
    pub(crate) fn suggesting_among<'a>(
        self,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Problem {
        const MOST_LISTED: usize = 12;
        let known: Vec<&str> = known.into_iter().collect();
        match closest(typed, known.iter().copied()) {
            Some(word) => self.suggesting(format!("did you mean \"{word}\"?")),
            None if known.is_empty() || known.len() > MOST_LISTED => self,
            None => {
                let quoted = known.iter().map(|word| format!("\"{word}\""));
                self.suggesting(format!("use {}", or_list(quoted)))
            }
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shown(&self.file))?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        write!(f, ": {}", self.message)?;
        self.suggestion.iter().try_for_each(|suggestion| write!(f, "; {suggestion}"))
    }
}

/// The line, counted from 1, that holds this byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Advice on a line that is not TOML, if it has a character that only looks like the right one.
pub(super) fn look_alike(text: &str, span: Option<Range<usize>>) -> Option<&'static str> {
    let line = text.lines().nth(line_at(text, span?.start) - 1)?;
    line.chars().take_while(|&c| c != '#').find_map(|c| match c {
        '\u{2018}'..='\u{201f}' => Some("replace the curly quotes with straight ones"),
        _ if c.is_whitespace() && !c.is_ascii() => {
            Some("retype the spaces: one is not a plain space")
        }
        _ => None,
    })
}
