//! Reading puzzles with the solver at hand, which a link that is only a drawing needs.

use std::str::FromStr;
use std::time::Duration;

use crate::cancel::Cancel;
use crate::formats::{ReadError, Reader};
use crate::puzzle::{Grid, Puzzle};
use crate::search::unique_solution;

/// A link must not hold up a paste or a list for longer.
const PATIENCE: Duration = Duration::from_secs(10);

/// The reader, now able to prove a reading by its one solution.
pub(crate) fn proving(reader: Reader) -> Reader {
    reader.with_solver(only_solution)
}

fn only_solution(puzzle: &Puzzle) -> Option<Grid> {
    let solution = unique_solution(puzzle, &Cancel::on_request().or_after(PATIENCE));
    solution.ok().map(|solution| solution.to_grid())
}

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
        proving(Reader::from_text(text)).only_standard_puzzle()
    }
}
