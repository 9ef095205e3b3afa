//! Patterns that give a digit at once. They need no notes, so they rate below a naked single.

use crate::cancel::Cancel;
use crate::logic::findings::{Finding, Findings, Want};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::technique::Technique;
use crate::logic::techniques::finder;
use crate::logic::tools::subset::find_hidden;
use crate::puzzle::{Candidate, CandidateSet, Unit, UnitKind};

/// Pointing that leaves a digit one place in another box, or claiming, in a parallel line.
pub(super) fn intersections(position: &Position, findings: &mut Findings) {
    for (source, removed) in removals(|all| finder(Technique::Intersection)(position, all)) {
        let tenths = if source.kind() == UnitKind::Box { 0 } else { 2 };
        for unit in position.geometry().units_of_kind(source.kind()) {
            if let Some(single) = single_left(position, unit, &removed) {
                findings.offer(tenths, Effect::Place(single), Reasoning::default);
            }
        }
    }
}

/// A hidden subset that leaves another digit one place in its unit.
pub(super) fn hidden_subsets<const SIZE: usize>(position: &Position, findings: &mut Findings) {
    for (unit, removed) in removals(|all| find_hidden(position, SIZE, all)) {
        if let Some(single) = single_left(position, unit, &removed) {
            findings.offer(0, Effect::Place(single), Reasoning::default);
        }
    }
}

/// Each instance that the search offers: the unit that it starts from, and what it removes.
fn removals(find: impl Fn(&mut Findings)) -> impl Iterator<Item = (Unit, CandidateSet)> {
    let mut all = Findings::new(Want::All, &Cancel::NEVER);
    find(&mut all);
    all.into_all().into_iter().filter_map(|Finding { effect, reasoning, .. }| match effect {
        Effect::Remove(removed) => Some((*reasoning?.units.first()?, removed)),
        Effect::Place(_) => None,
    })
}

fn single_left(position: &Position, unit: Unit, removed: &CandidateSet) -> Option<Candidate> {
    removed.digits().iter().find_map(|digit| {
        let cell = (position.places_in(unit, digit) - removed[digit]).single()?;
        Some(Candidate::new(cell, digit))
    })
}
