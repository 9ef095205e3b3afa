//! Whether a clue can be, on a grid of some size.

use super::cell::Cell;
use super::clue::{Clue, Numbers, Place};
use super::size::Size;
use crate::order::Order;
use crate::words::counted;

/// Why clues are not a puzzle. It names the clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ClueError(pub(super) String);

/// A path may cross itself, but not without end.
const LONGEST_PATH: usize = 2 * 81;

impl Clue {
    /// The clue in its one form, with any usual number filled in.
    pub(crate) fn checked(mut self, size: Size) -> Result<Clue, ClueError> {
        if matches!(self.kind.place, Place::Group | Place::Corner) {
            self.cells = self.cell_set().iter().collect();
        }
        match self.kind.numbers {
            Numbers::One { usual: Some(usual), .. } if self.numbers.is_empty() => {
                self.numbers.push(usual(size).into());
            }
            Numbers::Digits(_) => self.numbers.order(),
            _ => {}
        }
        let fault = place_fault(&self, size)
            .or_else(|| numbers_fault(&self, size))
            .or_else(|| (self.kind.fault)(&self, size));
        match fault {
            Some(fault) => Err(ClueError(format!("{self} {fault}"))),
            None => Ok(self),
        }
    }
}

fn place_fault(clue: &Clue, size: Size) -> Option<String> {
    let (cells, set) = (&clue.cells[..], clue.cell_set());
    if let Some(cell) = (set - size.cells()).first() {
        return Some(format!("has {cell}, which is off a {size} grid"));
    }
    let has = |needs: &str| format!("has {}, but it needs {needs}", counted(cells.len(), "cell"));
    let crosses_the_grid = |steps: [(isize, isize); 4]| {
        let from = |first: Cell, (down, right): (isize, isize)| {
            size.offset(first, -down, -right).is_none() && size.ray(first, down, right) == cells
        };
        cells.first().is_some_and(|&first| steps.into_iter().any(|step| from(first, step)))
    };
    match (clue.kind.place, cells) {
        (Place::Everywhere, []) | (Place::Cell, [_]) | (Place::Group, [_, ..]) => None,
        (Place::Everywhere, _) => Some("is for the whole grid, and takes no cells".into()),
        (Place::Cell, _) => Some(has("one")),
        (Place::Group, _) => Some(has("some")),
        (Place::Wall, &[a, b]) if a.neighbours().contains(b) => None,
        (Place::Wall, [_, _]) => Some("joins cells that do not share a side".into()),
        (Place::Wall, _) => Some(has("two")),
        (Place::Corner, &[first, _, _, _]) if set == first.block() => None,
        (Place::Corner, _) => Some("is not on the corner of four cells".into()),
        (Place::Path(least), _) if set.len() < least => Some(has(&format!("{least} or more"))),
        (Place::Path(_), _) if cells.len() > LONGEST_PATH => Some(has("fewer")),
        (Place::Path(_), _) => cells
            .windows(2)
            .find(|step| step[0] == step[1])
            .map(|step| format!("has {} twice in a row", step[0])),
        (Place::Line, _) if crosses_the_grid([(0, 1), (1, 0), (0, -1), (-1, 0)]) => None,
        (Place::Line, _) => Some("is not on a whole row or column".into()),
        (Place::Diagonal, _) if crosses_the_grid([(1, 1), (1, -1), (-1, 1), (-1, -1)]) => None,
        (Place::Diagonal, _) => Some("is not on a diagonal from edge to edge".into()),
    }
}

fn numbers_fault(clue: &Clue, size: Size) -> Option<String> {
    let is_digit = |number: &&u32| (1..=size.side() as u32).contains(number);
    match (clue.kind.numbers, &clue.numbers[..]) {
        (Numbers::None, []) | (Numbers::One { .. }, [_]) => None,
        (Numbers::None, _) => Some("takes no number".into()),
        (Numbers::One { meaning, .. }, _) => Some(format!("needs one number, its {meaning}")),
        (Numbers::Digits(most), digits) if !(1..=most).contains(&digits.len()) => {
            Some(format!("has {}, but it needs from 1 to {most}", counted(digits.len(), "digit")))
        }
        (Numbers::Digits(_), digits) => digits
            .iter()
            .find(|number| !is_digit(number))
            .map(|number| format!("has {number}, which is not a digit of a {size} grid")),
    }
}

/// The fault of a clue whose number is not from `least` to `most`.
pub(super) fn number_outside(clue: &Clue, least: usize, most: usize) -> Option<String> {
    let Numbers::One { meaning, .. } = clue.kind.numbers else { return None };
    let number = *clue.numbers.first()? as usize;
    let fault = || format!("has the {meaning} {number}, but that must be from {least} to {most}");
    (!(least..=most).contains(&number)).then(fault)
}

/// The fault of a clue that needs a different digit for each of too many cells.
pub(super) fn longer_than_a_row(clue: &Clue, size: Size) -> Option<String> {
    let (count, most) = (clue.cell_set().len(), size.side());
    let fault = || format!("has {count} cells, but without a repeat it can have at most {most}");
    (count > most).then(fault)
}
