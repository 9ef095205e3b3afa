//! A `Puzzle` to and from a string.

use std::fmt;
use std::str::FromStr;

use super::error::ReadError;
use super::jsudoku;
use super::reader::Reader;
use crate::puzzle::Puzzle;

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        let entries = Reader::from_text(text).take(2).collect::<Result<Vec<_>, _>>()?;
        let only = <[_; 1]>::try_from(entries).map(|[entry]| entry.puzzle);
        only.map_err(|_| ReadError { line: 1, cause: "expected one puzzle".into() })
    }
}

/// One line that reads back.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cages().is_empty() {
            self.givens().fmt(f)
        } else {
            f.write_str(&jsudoku::write(self))
        }
    }
}
