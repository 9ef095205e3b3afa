//! How cells are written, whatever their layout.

use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::{parts, rules};
use crate::puzzle::{Digit, DigitSet, Grid, Size};
use crate::words::counted;

/// What stands in the place of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Nothing at all: an empty field, or a space in a frame.
    Empty,
    Blank(char),
    Given(Digit),
    Entered(Digit),
    Marks(DigitSet),
    /// A character that is no cell.
    Odd(char),
}

impl Symbol {
    pub(crate) fn of(c: char) -> Symbol {
        match Digit::from_char(c) {
            Some(digit) => Symbol::Given(digit),
            None if is_cell(c) => Symbol::Blank(c),
            None => Symbol::Odd(c),
        }
    }

    /// The number that is written in it, counting a `0`.
    pub(crate) fn number(self) -> Option<usize> {
        match self {
            Symbol::Given(digit) => Some(digit.get().into()),
            Symbol::Blank('0') => Some(0),
            _ => None,
        }
    }
}

/// Whether the character is a digit or a blank.
pub(crate) const fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

/// Whether the character is a blank that people also draw lines with.
pub(crate) const fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '_' | '*')
}

/// The runs of letters, digits and blanks. Anything else separates or frames them.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !is_cell(c) && !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The word without the stops and emphasis at its ends. A puzzle has one kind of blank, so a sign
/// that does not also stand among its digits is not a cell.
pub(crate) fn without_punctuation(word: &str) -> &str {
    let is_sign = |c: char| is_cell(c) && !c.is_alphanumeric();
    let inner = word.trim_matches(is_sign);
    if inner.len() == 81 || inner.contains(|c| matches!(Symbol::of(c), Symbol::Blank(_))) {
        word.trim_matches(|c| is_sign(c) && !inner.contains(c))
    } else {
        word
    }
}

/// Whether the word is a whole puzzle, and not a drawn line that happens to be 81 long.
pub(crate) fn is_whole_grid(word: &str) -> bool {
    let is_drawn = || word.contains(is_stroke) && !word.contains(|c: char| c.is_ascii_digit());
    word.len() == 81 && word.bytes().all(|byte| is_cell(byte.into())) && !is_drawn()
}

/// The digits of a text that is 81 cells, apart from separators.
pub(crate) fn grid(text: &str) -> Result<Grid, Fault> {
    let symbols: Vec<Symbol> = words(text).flat_map(str::chars).map(Symbol::of).collect();
    Ok(*entry(&symbols)?.puzzle.givens())
}

/// The digits of a text that is the cells of some grid, apart from separators, and its size.
pub(crate) fn grid_of_any_size(text: &str) -> Result<(Grid, Size), Fault> {
    let symbols: Vec<Symbol> = words(text).flat_map(str::chars).map(Symbol::of).collect();
    let size = match symbols.len().isqrt() {
        side if side > 1 && side * side == symbols.len() => parts::size(side)?,
        _ => {
            let count = counted(symbols.len(), "cell");
            return Err(format!("{count}, but a grid has 16, 25, 36, 49, 64 or 81").into());
        }
    };
    check_characters(&symbols, "cell")?;
    Ok((placed(&symbols, size).0, size))
}

/// The givens and the player's work in a symbol for each cell.
pub(crate) fn placed(symbols: &[Symbol], size: Size) -> (Grid, Progress) {
    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for (cell, &symbol) in size.cells().iter().zip(symbols) {
        match symbol {
            Symbol::Given(digit) => givens[cell] = Some(digit),
            Symbol::Entered(digit) => progress.entries[cell] = Some(digit),
            Symbol::Marks(digits) => progress.notes[cell] = digits,
            Symbol::Empty | Symbol::Blank(_) | Symbol::Odd(_) => {}
        }
    }
    (givens, progress)
}

/// The puzzle in these symbols, which must be 81.
pub(crate) fn entry(symbols: &[Symbol]) -> Result<Entry, Fault> {
    if let Some(side) = [4, 6, 8, 12, 16, 25].into_iter().find(|side| side * side == symbols.len())
    {
        return Err(rules::unproved_size(side));
    }
    check_characters(symbols, "cell")?;
    if symbols.len() != 81 {
        return Err(miscount(symbols.len()));
    }
    let (givens, progress) = placed(symbols, Size::STANDARD);
    Entry::classic(givens).with_progress(progress)
}

/// Names the first symbol that is no cell, by its `place` ("cell", "column") and number.
pub(crate) fn check_characters(symbols: &[Symbol], place: &str) -> Result<(), Fault> {
    (1..).zip(symbols).try_for_each(|(number, symbol)| match symbol {
        Symbol::Odd(c) => {
            Err(format!("{} in {place} {number} is neither a digit nor a blank", quoted(c)).into())
        }
        _ => Ok(()),
    })
}

pub(crate) fn miscount(cells: usize) -> Fault {
    Fault::miscount(cells, 81, format!("{}, but a puzzle has 81", counted(cells, "cell")))
}
