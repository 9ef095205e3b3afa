//! Naked and hidden subsets of any size: so many cells of a unit that hold so many digits.

use super::choices::each_choice;
use super::slots::{Slots, member_count, members};
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, Unit};
use crate::words::{and_list, spelled};

/// Offers the naked subsets of `size` cells, from 2 to 4.
pub(in crate::logic) fn find_naked(position: &Position, size: usize, findings: &mut Findings) {
    each_subset(
        position,
        size,
        findings,
        |table| table,
        |findings, unit, slots, digits| {
            let (cells, digits) = (cells_at(position, unit, slots), DigitSet::from_bits(digits));
            let subset = Subset { unit, cells, digits };
            let removed = position.candidates_among(position.cells_of(unit) - cells, digits);
            let explain = || subset.explain_naked(position, &removed);
            findings.offer(effort(size), Effect::Remove(removed), explain);
        },
    );
}

/// Offers the hidden subsets of `size` digits, from 2 to 4.
pub(in crate::logic) fn find_hidden(position: &Position, size: usize, findings: &mut Findings) {
    each_subset(position, size, findings, transposed, |findings, unit, digits, slots| {
        let (cells, digits) = (cells_at(position, unit, slots), DigitSet::from_bits(digits));
        let subset = Subset { unit, cells, digits };
        let removed = position.candidates_among(cells, !digits);
        let explain = || subset.explain_hidden(position, &removed);
        findings.offer(effort(size), Effect::Remove(removed), explain);
    });
}

const fn effort(size: usize) -> Effort {
    size as Effort
}

/// Searches a table for each unit, which `arrange` makes from the candidates of its open cells.
/// Only subsets whose options some other row of the table shares are visited: no other has an effect.
fn each_subset(
    position: &Position,
    size: usize,
    findings: &mut Findings,
    arrange: impl Fn([Slots; 9]) -> [Slots; 9],
    mut visit: impl FnMut(&mut Findings, Unit, Slots, Slots),
) {
    // Boxes come first, since the eye takes them in at once.
    for unit in position.geometry().units().rev() {
        if !findings.wants(effort(size)) {
            return;
        }
        if !findings.changed().intersects(position.cells_of(unit)) {
            continue;
        }
        let mut table = [0; 9];
        let mut open = 0;
        for cell in position.open_in(unit) {
            table[open] = position.candidates(cell).bits();
            open += 1;
        }
        if open <= size {
            continue;
        }
        let table = arrange(table);
        each_choice(&table, size, size, |chosen, options| {
            let shared = members(!chosen & 511).any(|other| table[other] & options != 0);
            if shared && member_count(options) == size {
                visit(findings, unit, chosen, options);
            }
        });
    }
}

/// From the digits of each cell to the cells of each digit.
fn transposed(table: [Slots; 9]) -> [Slots; 9] {
    let mut places = [0; 9];
    for (slot, digits) in table.into_iter().enumerate() {
        for (digit, places) in places.iter_mut().enumerate() {
            *places |= (digits >> digit & 1) << slot;
        }
    }
    places
}

fn cells_at(position: &Position, unit: Unit, slots: Slots) -> CellSet {
    let open = position.open_in(unit).iter().enumerate();
    open.filter(|(slot, _)| slots >> slot & 1 == 1).map(|(_, cell)| cell).collect()
}

struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    fn explain_naked(&self, position: &Position, removed: &CandidateSet) -> Reasoning {
        let Subset { unit, cells, digits } = *self;
        Reasoning {
            name: Some(["naked pair", "naked triple", "naked quad"][cells.len() - 2]),
            premises: CandidateSet::of(cells, !digits),
            text: format!(
                "In {unit}, the {} cells {} can hold only {}, so they use those digits up: {}.",
                spelled(cells.len()),
                and_list(cells),
                and_list(digits),
                removal(removed)
            ),
            ..self.pattern(position)
        }
    }

    fn explain_hidden(&self, position: &Position, removed: &CandidateSet) -> Reasoning {
        let Subset { unit, cells, digits } = *self;
        Reasoning {
            name: Some(["hidden pair", "hidden triple", "hidden quad"][cells.len() - 2]),
            premises: CandidateSet::of(position.open_in(unit) - cells, digits),
            text: format!(
                "In {unit}, the {} digits {} fit only {}, so they fill those cells: {}.",
                spelled(digits.len()),
                and_list(digits),
                and_list(cells),
                removal(removed)
            ),
            ..self.pattern(position)
        }
    }

    fn pattern(&self, position: &Position) -> Reasoning {
        Reasoning {
            whereabouts: format!("in {}", self.unit),
            cells: self.cells,
            units: vec![self.unit],
            digits: self.digits,
            keys: position.candidates_among(self.cells, self.digits),
            ..Reasoning::default()
        }
    }
}
