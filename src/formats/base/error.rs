//! Why text is not a puzzle, and why a puzzle does not fit a format.

use crate::puzzle::{CageError, ClueError};
use crate::words::printable;

/// Why some text could not be read as a puzzle. It displays the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: String,
    nothing_found: bool,
}

impl ReadError {
    pub(in crate::formats) fn new(line: usize, cause: impl AsRef<str>) -> ReadError {
        ReadError { line, cause: printable(cause.as_ref()), nothing_found: false }
    }

    pub(in crate::formats) fn nothing_found(line: usize, cause: &str) -> ReadError {
        ReadError { nothing_found: true, ..ReadError::new(line, cause) }
    }

    pub(in crate::formats) fn line(&self) -> usize {
        self.line
    }

    /// Whether the input held nothing like a puzzle, rather than a faulty one.
    pub(crate) fn is_nothing_found(&self) -> bool {
        self.nothing_found
    }
}

/// What is wrong with a piece of text, before its line is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Fault {
    cause: String,
    cut_short: bool,
}

impl Fault {
    /// The text stops too soon, so the rest may have been wrapped onto the next line.
    pub(in crate::formats) fn cut_short(cause: impl Into<String>) -> Fault {
        Fault { cause: cause.into(), cut_short: true }
    }

    /// There are `found` things where `expected` belong.
    pub(in crate::formats) fn miscount(found: usize, expected: usize, cause: String) -> Fault {
        Fault { cause, cut_short: found < expected }
    }

    pub(in crate::formats) fn and(self, advice: &str) -> Fault {
        Fault { cause: format!("{}; {advice}", self.cause), ..self }
    }

    pub(in crate::formats) fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    pub(in crate::formats) fn at(self, line: usize) -> ReadError {
        ReadError::new(line, self.cause)
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Fault {
        Fault { cause, cut_short: false }
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Fault {
        cause.to_owned().into()
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        error.cause.into()
    }
}

impl From<CageError> for Fault {
    fn from(error: CageError) -> Fault {
        error.to_string().into()
    }
}

impl From<ClueError> for Fault {
    fn from(error: ClueError) -> Fault {
        error.to_string().into()
    }
}

/// A piece of the input for a message: in quotes, and cut if it is long.
pub(in crate::formats) fn quoted(text: impl ToString) -> String {
    const SHOWN: usize = 30;
    let text = text.to_string();
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Why a format cannot hold a puzzle. It names what would be lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {lost}")]
pub(crate) struct WriteError {
    pub(in crate::formats) format: &'static str,
    pub(in crate::formats) lost: String,
}
