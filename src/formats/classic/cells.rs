//! How cells are written, whatever their layout.

use crate::formats::entry::{Entry, Progress};
use crate::formats::error::{Fault, quoted};
use crate::formats::rules;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, PerCell};
use crate::words::counted;

/// What stands in the place of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Nothing at all: an empty field, or a space in a frame.
    Empty,
    Blank(char),
    Given(Digit),
    Entered(Digit),
    Marks(DigitSet),
    /// A character that is no cell.
    Odd(char),
}

impl Slot {
    pub(crate) fn of(c: char) -> Slot {
        match Digit::from_char(c) {
            Some(digit) => Slot::Given(digit),
            None if is_cell(c) => Slot::Blank(c),
            None => Slot::Odd(c),
        }
    }

    /// The number that is written in it, counting a `0`.
    pub(crate) fn number(self) -> Option<usize> {
        match self {
            Slot::Given(digit) => Some(digit.get().into()),
            Slot::Blank('0') => Some(0),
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
    if inner.len() == 81 || inner.contains(|c| matches!(Slot::of(c), Slot::Blank(_))) {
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
    let slots: Vec<Slot> = words(text).flat_map(str::chars).map(Slot::of).collect();
    Ok(*entry(&slots)?.puzzle.givens())
}

/// The puzzle in these slots, which must be 81.
pub(crate) fn entry(slots: &[Slot]) -> Result<Entry, Fault> {
    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    if let Some(side) = [4, 6, 12, 16, 25].into_iter().find(|side| side * side == slots.len()) {
        let cause = format!(
            "{} cells, as in a {side}x{side} puzzle, but ninefold plays only 9x9",
            slots.len()
        );
        return Err(if side < 9 { Fault::cut_short(cause) } else { rules::other_size(side) });
    }
    check_characters(slots, "cell")?;
    let slots = PerCell(<[Slot; 81]>::try_from(slots).map_err(|_| miscount(slots.len()))?);
    for cell in Cell::all() {
        match slots[cell] {
            Slot::Given(digit) => givens[cell] = Some(digit),
            Slot::Entered(digit) => progress.entries[cell] = Some(digit),
            Slot::Marks(digits) => progress.notes[cell] = digits,
            Slot::Empty | Slot::Blank(_) | Slot::Odd(_) => {}
        }
    }
    Entry::classic(givens).with_progress(progress)
}

/// Names the first slot that is no cell, by its `place` ("cell", "column") and number.
pub(crate) fn check_characters(slots: &[Slot], place: &str) -> Result<(), Fault> {
    (1..).zip(slots).try_for_each(|(number, slot)| match slot {
        Slot::Odd(c) => {
            Err(format!("{} in {place} {number} is neither a digit nor a blank", quoted(c)).into())
        }
        _ => Ok(()),
    })
}

pub(crate) fn miscount(cells: usize) -> Fault {
    Fault::miscount(cells, 81, format!("{}, but a puzzle has 81", counted(cells, "cell")))
}
