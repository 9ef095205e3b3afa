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
/// that comes with it is left out. Anything more than givens and cages on a 9x9 is refused: for
/// that, there is [`Puzzle::parse_variant`].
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

impl Puzzle {
    /// Reads exactly one puzzle of any size and rules that ninefold plays, as `parse` reads a
    /// classic or a killer. [`solve`](crate::solve), [`grade`](crate::grade) and
    /// [`explain`](crate::explain) follow its rules, and it displays as text that this reads back.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let text = ".Shape~6x6.AntiKing.Thermo~R1C1~R1C2~R1C3.";
    /// let puzzle = Puzzle::parse_variant(text)?;
    /// assert_eq!((puzzle.side(), puzzle.rule_ids()), (6, vec!["anti-king", "thermo"]));
    /// assert!(text.parse::<Puzzle>().is_err());
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not one puzzle, has a rule that ninefold does not play, or has a clue that
    /// cannot be.
    pub fn parse_variant(text: &str) -> Result<Puzzle, ReadError> {
        Ok(proving(Reader::from_text(text)).only_entry()?.puzzle)
    }

    /// How many rows it has, from 4 to 9. A smaller grid has the cells at the top left of a 9x9.
    pub fn side(&self) -> usize {
        self.size().side()
    }

    /// The rules that it has beyond givens and cages, such as `thermo`.
    pub fn rule_ids(&self) -> Vec<&'static str> {
        self.rules().map(|rule| rule.id).collect()
    }
}
