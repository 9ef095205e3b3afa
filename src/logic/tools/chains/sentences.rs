//! The sentences for single inferences, which chains and forcing steps share.

use std::fmt::Display;

use super::node::{Bond, Node};
use crate::logic::position::Position;
use crate::logic::tools::clues::bars::{clash, sight};
use crate::logic::tools::clues::telling::pair_rule;
use crate::puzzle::{Candidate, Cell, CellSet, Clue, Digit, DigitSet};
use crate::words::{agreeing, and_list, capitalised, or_list, spelled};

/// "r1c2 is 4", "r1c2 or r1c3 is 4", "set A holds 4".
pub(in crate::logic) fn claim(node: &Node) -> String {
    match node.set {
        Some(name) => format!("set {name} holds {}", node.digit),
        None => format!("{} is {}", or_list(node.cells), node.digit),
    }
}

/// "r1c2 is not 4", "r1c2 and r1c3 are not 4", "set A has no 4".
pub(in crate::logic) fn denial(node: &Node) -> String {
    match node.set {
        Some(name) => format!("set {name} has no {}", node.digit),
        None => format!("{} {}", are_not(node.cells), node.digit),
    }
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
            let (name, rest) =
                (on.set.unwrap_or('A'), position.digits_among(cells).without(off.digit));
            match cells.len() {
                1 => format!(
                    "Set {name} has no {}, so it is {digit}, its only other digit.",
                    off.digit
                ),
                size => format!(
                    "Without {}, the {} cells of set {name} need all of {}, so it holds {digit}.",
                    off.digit,
                    spelled(size),
                    and_list(rest),
                ),
            }
        }
    }
}

/// "r1c2 is not 4 or 5, so it is 7, its only other candidate."
pub(in crate::logic) fn last_in_cell(cell: impl Display, lost: DigitSet, digit: Digit) -> String {
    format!("{cell} is not {}, so it is {digit}, its only other candidate.", or_list(lost))
}

/// A weak link: `on` is true, so `off` is false.
pub(in crate::logic) fn excluded(position: &Position, on: &Node, off: &Node) -> String {
    // A cell's name keeps its small letter at the start of a sentence.
    let premise = if on.set.is_some() { capitalised(claim(on)) } else { claim(on) };
    if let Some((clue, cells)) = pairing(position, on, off) {
        return format!("{}. {premise}, so {}.", pair_rule(clue, cells), denial(off));
    } else if on.digit != off.digit {
        return match on.set.or(off.set) {
            Some(_) => format!("{premise}, in {}, so {}.", and_list(on.cells), denial(off)),
            None => format!("{premise}, so it is not {}.", off.digit),
        };
    }
    let subject =
        if on.set.or(off.set).is_some() { format!("their {}s", on.digit) } else { "they".into() };
    let apart = distance(position, on.cells | off.cells).unwrap_or_default();
    let reason = match shared_house(position, on.cells | off.cells) {
        Some(house) => format!("{subject} share {house}"),
        None if !apart.is_empty() => format!("they are {apart} apart"),
        None if on.cells.len() == 1 && off.set.is_none() => {
            format!("they see {}", and_list(on.cells))
        }
        None => format!("{subject} all see each other"),
    };
    let result = if off.set.is_some() { denial(off) } else { are_not(off.cells) };
    format!("{premise}, so {result}: {reason}.")
}

/// A weak link's reason, for a list of links.
pub(in crate::logic) fn why_excluded(position: &Position, cells: CellSet) -> String {
    match cells.single() {
        Some(_) => "same cell".to_owned(),
        None => shared_house(position, cells).unwrap_or_else(|| {
            distance(position, cells).unwrap_or("they see each other").to_owned()
        }),
    }
}

/// A clue through which the two nodes exclude each other, unless they do so without any.
pub(in crate::logic) fn pairing<'p>(
    position: &Position<'p>,
    on: &Node,
    off: &Node,
) -> Option<(&'p Clue, [Cell; 2])> {
    let mut pairs = on.cells.iter().flat_map(|a| off.cells.iter().map(move |b| (a, b)));
    let clashing = |(a, b)| {
        clash(position.puzzle(), Candidate::new(a, on.digit), Candidate::new(b, off.digit))
    };
    if on.excludes(off) { None } else { pairs.find_map(clashing) }
}

/// "a knight's move", if these are two cells that see each other so.
fn distance(position: &Position, cells: CellSet) -> Option<&'static str> {
    let other = cells.without(cells.first()?).single()?;
    sight(position.puzzle(), cells.first()?, other)?.kind.sight
}

/// The unit, the cage or the line without a repeat that holds all of the cells.
fn shared_house(position: &Position, cells: CellSet) -> Option<String> {
    let cage =
        position.puzzle().cage_of(cells.first()?).filter(|cage| cells.is_subset(cage.cells()));
    let unit = position.geometry().units_holding(cells).next();
    let line = || {
        let clue = sight(position.puzzle(), cells.first()?, cells.iter().next_back()?)?;
        cells.is_subset(clue.cell_set()).then(|| clue.to_string())
    };
    unit.map(|unit| unit.to_string()).or(cage.map(ToString::to_string)).or_else(line)
}
