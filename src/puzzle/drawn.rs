//! A puzzle whose rules are not ours, as far as it can be shown and checked.

use super::cell::CellSet;
use super::digit::DigitSet;
use super::grid::Grid;
use super::mark::Mark;
use super::size::Size;

/// What stands in place of clues. No solver and no technique may be given such a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Drawn {
    /// The setter's words, which may be all that tells two puzzles apart.
    pub(crate) rules: String,
    pub(crate) marks: Vec<Mark>,
    /// Those that take a digit.
    pub(crate) cells: CellSet,
    /// A small grid may still use the digits up to 9.
    pub(crate) digits: DigitSet,
    /// Whether it is certain that no digit repeats in a row or a column.
    pub(crate) has_lines: bool,
    /// The areas in which it is certain that no digit repeats.
    pub(crate) boxes: Vec<CellSet>,
    /// The setter's, and blank where they do not say.
    pub(crate) solution: Grid,
}

impl Drawn {
    /// What the player is told in place of our own words for the rules.
    pub(crate) const NOTICE: &str =
        "ninefold does not know this puzzle's rules, so you play it as drawn, without hints.";

    /// Whether the setter's solution settles every cell.
    pub(crate) fn has_solution(&self) -> bool {
        self.cells.is_subset(self.solution.filled())
    }

    /// Why it cannot be on a grid of this size with these givens.
    pub(super) fn fault(&self, size: Size, givens: &Grid) -> Option<String> {
        let boxed: CellSet = self.boxes.iter().copied().collect();
        let used = self.cells | boxed | givens.filled() | self.solution.filled();
        let held = givens.digits_in(used) | self.solution.digits_in(used);
        if let Some(cell) = (used - size.cells()).first() {
            Some(format!("{cell} is off a {size} grid"))
        } else if let Some(digit) = (held - self.digits).first() {
            Some(format!("{digit} is not a digit of this puzzle"))
        } else if self.cells.is_empty() || self.digits.is_empty() {
            Some("this puzzle has no cell to fill".to_owned())
        } else if self.boxes.len() > 9
            || self.boxes.iter().map(|cells| cells.len()).sum::<usize>() != boxed.len()
        {
            Some("the boxes overlap, or there are more than nine".to_owned())
        } else {
            None
        }
    }
}
