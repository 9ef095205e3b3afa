//! The words for an inference from a sum, with its arithmetic.

use std::collections::BTreeSet;

use super::sums::{Origin, Sum};
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::logic::tools::chains::sentences::are_not;
use crate::logic::tools::sums::account;
use crate::logic::tools::sums::sum_set::Options;
use crate::logic::tools::sums::sum_words::{MOST_LISTED, expression, listed_fillings};
use crate::puzzle::{CandidateSet, Puzzle};
use crate::words::{and_list, joined, or_list};

/// How the total is known, unless it is simply printed on the board. Its cage or clue joins those
/// that the step is about.
pub(super) fn derivation(
    position: &Position,
    sum: &Sum,
    reasoning: &mut Reasoning,
) -> Option<String> {
    match &sum.origin {
        Origin::Cage(cage) => {
            reasoning.cages.push(*cage);
            (cage.cells() != sum.set.cells).then(|| account::of_cage(position, cage, &sum.set).text)
        }
        Origin::Balance(balance) => Some(account::of_balance(position, balance).text),
        Origin::Clue(condition) => condition.introduce(reasoning),
    }
}

/// The sum makes these candidates true or false. They share a cell, which may lie outside it.
pub(super) fn inference(
    puzzle: &Puzzle,
    sum: &Sum,
    options: &Options,
    found: &CandidateSet,
    holds: bool,
) -> String {
    if let Origin::Clue(condition) = &sum.origin {
        return condition.inference(options, found, holds);
    }
    let (cells, digits) = (found.cells(), or_list(found.digits()));
    let state = state(sum, options);
    if !cells.intersects(sum.set.cells) {
        let (needed, are_not) = (and_list(found.digits()), are_not(cells));
        return format!(
            "{state}. Every way to make it puts {needed} in sight of {}, so {are_not} {digits}.",
            and_list(cells)
        );
    }
    let cell = and_list(cells);
    let not = if holds { "" } else { "not " };
    match ways(puzzle, sum, options) {
        Some(ways) => format!("{state}. Only {ways} fits, so {cell} is {not}{digits}."),
        None if holds => format!("{state}. Every way to make it has {digits} in {cell}."),
        None => format!("{state}. With {digits} in {cell}, the others cannot make up the rest."),
    }
}

pub(super) fn objection(sum: &Sum, options: &Options) -> String {
    if let Origin::Clue(condition) = &sum.origin {
        return condition.objection(options);
    }
    let totals = sum.set.cells.iter().fold(BTreeSet::from([0]), |totals, cell| {
        let sign = if sum.set.subtracted.contains(cell) { -1 } else { 1 };
        let with_cell =
            |total| options[cell].iter().map(move |digit| total + sign * i16::from(digit.get()));
        totals.into_iter().flat_map(with_cell).collect()
    });
    let repeat = if totals.contains(&sum.set.sum) { " without a repeat" } else { "" };
    format!("But {}, which cannot make {}{repeat}.", state(sum, options), sum.set.sum)
}

/// "the 17 cage at r1c1", "the 45-rule in row 1".
pub(super) fn name(sum: &Sum) -> String {
    match &sum.origin {
        Origin::Clue(condition) => condition.name(),
        Origin::Cage(cage) => cage.to_string(),
        Origin::Balance(balance) => format!("the 45-rule in {}", balance.region),
    }
}

/// "r1c1 + r1c2 = 10 (the 10 cage at r1c1) is now 3 + (1/4/7/8)".
fn state(sum: &Sum, options: &Options) -> String {
    let choice = |cell| match options[cell] {
        digits if digits.len() == 1 => digits.to_string(),
        digits => format!("({})", joined(digits, "/")),
    };
    let (cells, choices) =
        (expression(&sum.set, |cell| cell.to_string()), expression(&sum.set, choice));
    format!("{cells} = {} ({}) is now {choices}", sum.set.sum, name(sum))
}

/// "3+5+9 or 3+8+6", if there are few ways.
fn ways(puzzle: &Puzzle, sum: &Sum, options: &Options) -> Option<String> {
    let fillings =
        sum.set.few_fillings(puzzle, options, MOST_LISTED).filter(|all| !all.is_empty())?;
    Some(listed_fillings(&sum.set, &fillings))
}
