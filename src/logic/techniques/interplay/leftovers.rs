//! Law of leftovers: where some lines nearly match as many regions, what is left over of the
//! lines holds the same digits as what sticks out of the regions.
//!
//! Where the lines hold one more unit than the windows inside them, what is left holds each digit.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{removal, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Region, Unit, UnitKind, named_units,
};
use crate::words::{agreeing, and_list, capitalised, or_list};

/// More cells than this on each side seldom lack any digit.
const MOST_CELLS: usize = 6;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let geometry = position.geometry();
    for lines in geometry.regions().plain().iter().filter(|it| it.kind != UnitKind::Box) {
        for kind in [UnitKind::Box, UnitKind::Window, UnitKind::Extra] {
            let is_mostly_inside = |&unit: &Unit| {
                2 * (geometry.cells_of(unit) & lines.cells).len() > geometry.size().side()
            };
            let units: Vec<Unit> = geometry.units_of_kind(kind).filter(is_mostly_inside).collect();
            let covered = geometry.cells_of_all(units.iter().copied());
            let sides = [lines.cells - covered, covered - lines.cells];
            let is_whole = covered.len() == units.len() * geometry.size().side();
            let is_matched =
                units.len() == lines.size() && (1..=MOST_CELLS).contains(&sides[0].len());
            let is_one_short =
                units.len() + 1 == lines.size() && sides[1].is_empty() && kind != UnitKind::Box;
            if is_whole && !units.is_empty() && (is_matched || is_one_short) {
                let law = Law { position, lines, units, sides };
                law.offer(findings, 0);
                law.offer(findings, 1);
            }
        }
    }
}

struct Law<'a> {
    position: &'a Position<'a>,
    lines: &'a Region,
    units: Vec<Unit>,
    /// The cells of the lines alone, and those of the units alone. With none of the second, the
    /// first hold each digit once.
    sides: [CellSet; 2],
}

impl Law<'_> {
    /// How many more times the other side is known to hold the digit than this one.
    fn owed(&self, side: usize, digit: Digit) -> isize {
        let count = |cells: CellSet| match cells.is_empty() {
            true => 1,
            false => {
                cells.iter().filter(|&it| self.position.grid()[it] == Some(digit)).count() as isize
            }
        };
        count(self.sides[1 - side]) - count(self.sides[side])
    }

    /// Offers what the other side says of this one.
    fn offer(&self, findings: &mut Findings, side: usize) {
        let position = self.position;
        let (own, other) = (self.sides[side] & position.open(), self.sides[1 - side]);
        let effort = (self.sides[0].len() + self.lines.size()) as Effort;
        let is_spent = |&digit: &Digit| {
            self.owed(side, digit) + (position.places(digit) & other).len() as isize <= 0
        };
        let removed = position
            .candidates_among(own, position.geometry().digits().iter().filter(is_spent).collect());
        findings.offer(effort, Effect::Remove(removed), || {
            let digits = removed.digits();
            let reason = match position.grid().digits_in(other).intersects(digits)
                || position.digits_among(other).intersects(digits)
            {
                _ if other.is_empty() => {
                    format!("They already hold {}: {}.", and_list(digits), removal(&removed))
                }
                true => format!(
                    "The {} have no {} to spare: {}",
                    name(1 - side),
                    or_list(digits),
                    outcome(position, &removed)
                ),
                false => format!(
                    "The {} cannot be {}: {}",
                    name(1 - side),
                    or_list(digits),
                    outcome(position, &removed)
                ),
            };
            self.explain(CandidateSet::of(other, digits), digits, &reason)
        });
        for digit in position.geometry().digits().iter().filter(|&it| self.owed(side, it) > 0) {
            let (places, digits) = (position.places(digit) & own, DigitSet::only(digit));
            let targets = position.puzzle().common_peers(places) & position.places(digit);
            let effect = match places.single() {
                _ if places.is_empty() => continue,
                Some(cell) => Effect::Place(Candidate::new(cell, digit)),
                None => Effect::Remove(CandidateSet::of(targets, digits)),
            };
            findings.offer(effort, effect, || {
                let need = match other.is_empty() {
                    true => format!("Their {digit}"),
                    false => format!(
                        "The {} hold {digit}, so the {} need one to match, which",
                        name(1 - side),
                        name(side)
                    ),
                };
                let end = match places.single() {
                    Some(cell) => format!("So {cell} is {digit}"),
                    None => seeing(targets, places, digit),
                };
                let reason = format!("{need} fits only {}. {end}.", or_list(places));
                Reasoning {
                    keys: CandidateSet::of(places, digits),
                    ..self.explain(CandidateSet::of(own - places, digits), digits, &reason)
                }
            });
        }
    }

    fn explain(&self, premises: CandidateSet, digits: DigitSet, reason: &str) -> Reasoning {
        let (lines, units, [innies, outies]) = (self.lines, named_units(&self.units), self.sides);
        let law = match outies.is_empty() {
            true => format!(
                "{} hold each digit once more than {units} {}, so their other cells, {}, hold each digit once.",
                capitalised(lines),
                agreeing(self.units.len(), "does", "do"),
                innies.packed()
            ),
            false => format!(
                "{} {} the same digits as {units}. So the cells left over ({}) hold the same as those sticking out ({}).",
                capitalised(lines),
                agreeing(lines.size(), "holds", "hold"),
                and_list(innies),
                and_list(outies)
            ),
        };
        Reasoning {
            whereabouts: format!("at {lines} against {units}"),
            cells: innies,
            other_cells: outies,
            units: lines.units().collect(),
            digits,
            premises,
            text: format!("{law} {reason}"),
            ..Reasoning::default()
        }
    }
}

fn name(side: usize) -> &'static str {
    ["cells left over", "cells sticking out"][side]
}
