//! A `Puzzle` to and from a string.

use std::fmt;
use std::str::FromStr;

use super::base::error::ReadError;
use super::format::on_one_line;
use super::reader::Reader;
use crate::puzzle::Puzzle;

/// Reads exactly one puzzle, in any format that ninefold knows. A title or a player's progress
/// that comes with it is left out.
///
/// ```
/// use ninefold::Puzzle;
///
/// let killer: Puzzle = ".Cage~3~R1C1~R1C2.~R5C5_7.".parse()?;
/// assert_eq!(killer.cages()[0].sum(), Some(3));
///
/// let error = "1".repeat(80).parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.to_string(), "line 1: 80 cells, but a puzzle has 81");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        let mut reader = Reader::from_text(text);
        let first =
            reader.next().unwrap_or_else(|| Err(ReadError::nothing_found(1, "no puzzle found")))?;
        match reader.next().transpose()? {
            Some(second) => {
                Err(ReadError::new(second.line, "a second puzzle, where only one is expected"))
            }
            None => Ok(first.puzzle),
        }
    }
}

/// One line that parses back to the same puzzle: 81 cells with `.` for a classic, and JSudoku's
/// `3x3::k:` form for a killer. A killer with givens, or with a cage that has no sum, is written
/// as Interactive Sudoku Solver constraints.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&on_one_line(self))
    }
}
