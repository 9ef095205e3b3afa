//! The sentences for single inferences, which chains and forcing steps share.

use std::fmt::Display;

use super::node::{Bond, Node};
use crate::logic::position::Position;
use crate::puzzle::{CellSet, Digit, DigitSet};
use crate::words::{agreeing, and_list, or_list, spelled};

/// "r1c2 is 4", "r1c2 or r1c3 is 4".
pub(in crate::logic) fn claim(node: &Node) -> String {
    format!("{} is {}", or_list(node.cells), node.digit)
}

/// "r1c2 is not 4", "r1c2 and r1c3 are not 4".
pub(in crate::logic) fn denial(node: &Node) -> String {
    format!("{} {}", are_not(node.cells), node.digit)
}

/// "r1c2 is not", "r1c2 and r1c3 are not".
pub(in crate::logic) fn are_not(cells: CellSet) -> String {
    format!("{} {} not", and_list(cells), agreeing(cells.len(), "is", "are"))
}

/// A strong link: `off` is false, so `on` is true.
pub(in crate::logic) fn forced(position: &Position, off: &Node, bond: Bond, on: &Node) -> String {
    let digit = on.digit;
    match bond {
        Bond::Cell => last_in_cell(and_list(on.cells), DigitSet::only(off.digit), digit),
        Bond::Unit(unit) => {
            format!("{}, so {} is: {unit} has no other {digit}.", denial(off), or_list(on.cells))
        }
        Bond::Set(cells) => {
            let digits = position.digits_among(cells);
            format!(
                "Without {}, the {} cells {} have only {} and need them all, so {}.",
                off.digit,
                spelled(cells.len()),
                and_list(cells),
                and_list(digits.without(off.digit)),
                claim(on)
            )
        }
    }
}

/// "r1c2 is not 4 or 5, so it is 7, its only other candidate."
pub(in crate::logic) fn last_in_cell(cell: impl Display, lost: DigitSet, digit: Digit) -> String {
    format!("{cell} is not {}, so it is {digit}, its only other candidate.", or_list(lost))
}

/// A weak link: `on` is true, so `off` is false.
pub(in crate::logic) fn excluded(position: &Position, on: &Node, off: &Node) -> String {
    if on.digit != off.digit {
        return format!("{}, so it is not {}.", claim(on), off.digit);
    }
    let cells = on.cells | off.cells;
    let cage = || cells.first().and_then(|cell| position.puzzle().cage_of(cell));
    let reason = match (position.geometry().units_holding(cells).next(), cage()) {
        (Some(unit), _) => format!("they share {unit}"),
        (None, Some(cage)) if cells.is_subset(cage.cells()) => format!("they share {cage}"),
        _ if on.cells.len() == 1 => format!("they see {}", and_list(on.cells)),
        _ => "each of the first sees each of the second".to_owned(),
    };
    format!("{}, so {}: {reason}.", claim(on), are_not(off.cells))
}
