//! Fish of any size: a digit's places in so many lines lie in as many lines across them.

use super::choices::each_choice;
use super::slots::{Slots, member_count, members};
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet, Unit, UnitKind, named_units};
use crate::words::spelled;

/// The kind of a fish's base lines, and of the cover lines across them.
pub(in crate::logic) const ORIENTATIONS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

/// For each row, the columns in which it has one of the cells; or the reverse, given `Column`.
pub(in crate::logic) fn crossings(cells: CellSet, base: UnitKind) -> [Slots; 9] {
    let mut table = [0; 9];
    for cell in cells {
        match base {
            UnitKind::Row => table[cell.row()] |= 1 << cell.column(),
            _ => table[cell.column()] |= 1 << cell.row(),
        }
    }
    table
}

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Lines(pub(in crate::logic) UnitKind, pub(in crate::logic) Slots);

impl Lines {
    pub(in crate::logic) fn units(self) -> impl Iterator<Item = Unit> {
        members(self.1).map(move |number| Unit::new(self.0, number))
    }

    pub(in crate::logic) fn cells(self, position: &Position) -> CellSet {
        position.geometry().cells_of_all(self.units())
    }
}

impl std::fmt::Display for Lines {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&named_units(&self.units().collect::<Vec<_>>()))
    }
}

/// Offers the fish without fins that have `size` base lines.
pub(in crate::logic) fn find(position: &Position, size: usize, findings: &mut Findings) {
    for digit in Digit::all() {
        let places = position.places(digit);
        for (base_kind, cover_kind) in ORIENTATIONS {
            each_choice(&crossings(places, base_kind), size, size, |base, cover| {
                let (base, cover) = (Lines(base_kind, base), Lines(cover_kind, cover));
                let targets = (places & cover.cells(position)) - base.cells(position);
                if targets.is_empty() || member_count(cover.1) < size {
                    return;
                }
                let removed = CandidateSet::of(targets, DigitSet::only(digit));
                let effort = (places & base.cells(position)).len() as Effort;
                let explain = || explain(position, digit, [base, cover], &removed);
                findings.offer(effort, Effect::Remove(removed), explain);
            });
        }
    }
}

fn explain(
    position: &Position,
    digit: Digit,
    [base, cover]: [Lines; 2],
    removed: &CandidateSet,
) -> Reasoning {
    let cells = position.places(digit) & base.cells(position);
    let digits = DigitSet::only(digit);
    Reasoning {
        whereabouts: format!("at the {digit}s in the {}", base.0.plural()),
        cells,
        units: base.units().collect(),
        digits,
        keys: CandidateSet::of(cells, digits),
        premises: CandidateSet::of(
            (base.cells(position) & position.open()) - cover.cells(position),
            digits,
        ),
        text: format!(
            "In {base}, {digit} fits only {cover}. Those {count} {} each need one {digit}, so they \
             supply the {digit}s of those {count} {}: {}.",
            base.0.plural(),
            cover.0.plural(),
            removal(removed),
            count = spelled(member_count(base.1)),
        ),
        ..Reasoning::default()
    }
}
