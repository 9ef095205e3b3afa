//! A `Puzzle` to and from a string.

use std::fmt;

use super::base::entry::Entry;
use super::base::error::ReadError;
use super::base::rules;
use super::format::on_one_line;
use super::reader::Reader;
use crate::puzzle::Puzzle;
use crate::words::and_list;

impl Reader {
    /// The one puzzle of the input, if givens and cages on a 9x9 are all that there is to it.
    pub(crate) fn only_standard_puzzle(self) -> Result<Puzzle, ReadError> {
        let Entry { puzzle, line, .. } = self.only_entry()?;
        if puzzle.is_standard() {
            return Ok(puzzle);
        }
        let cause = format!(
            "this puzzle has {}, but only givens and cages on a 9x9 are expected",
            and_list(rules::beyond_standard(&puzzle))
        );
        Err(ReadError::new(line, cause))
    }

    /// The one puzzle of the input.
    pub(crate) fn only_entry(mut self) -> Result<Entry, ReadError> {
        let first =
            self.next().unwrap_or_else(|| Err(ReadError::nothing_found(1, "no puzzle found")))?;
        match self.next().transpose()? {
            Some(second) => {
                Err(ReadError::new(second.line, "a second puzzle, where only one is expected"))
            }
            None => Ok(first),
        }
    }
}

/// One line that reads back as the same puzzle: 81 cells with `.` for a classic, and JSudoku's
/// `3x3::k:` form for a killer. A killer with givens, or with a cage that has no sum, is written
/// as Interactive Sudoku Solver constraints, and a variant as ninefold's JSON.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&on_one_line(self))
    }
}
