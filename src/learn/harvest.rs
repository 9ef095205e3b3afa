//! Finding the moments in a puzzle's solution at which a technique is the move.

use super::situation::Situation;
use crate::cancel::Cancel;
use crate::generate::{Request, generate_until};
use crate::logic::{Grade, Position, Step, Technique, next_step};
use crate::puzzle::{Kind, Puzzle};
use crate::search::unique_solution;

/// A situation from a newly generated puzzle, unless the search is cancelled first.
pub(crate) fn fresh_situation(
    technique: Technique,
    kind: Kind,
    seed: u64,
    cancel: &Cancel,
) -> Option<Situation> {
    let request = Request::new(kind, technique.grade()).technique(technique);
    let path = path(&generate_until(&request, seed, cancel).ok()?, cancel)?;
    let wanted = |(situation, step): &(Situation, Step)| {
        step.technique == technique && is_worth_asking(situation, step)
    };
    path.into_iter().find(wanted).map(|(situation, _)| situation)
}

/// Each step of the solution, with the situation just before it.
pub(super) fn path(puzzle: &Puzzle, cancel: &Cancel) -> Option<Vec<(Situation, Step)>> {
    let solution = unique_solution(puzzle, cancel).ok()?;
    let mut position = Position::new(puzzle, puzzle.givens()).known_unique();
    let mut path = Vec::new();
    while let Some(step) = next_step(&position, Grade::Extreme, cancel).ok()? {
        let situation = Situation::of(&position, solution);
        position.apply(&step.effect);
        path.push((situation, step));
    }
    Some(path)
}

/// Singles are drilled without notes, so they must follow from the digits alone. A cage of one
/// cell, or a unit that is nearly full, teaches nothing.
pub(super) fn is_worth_asking(situation: &Situation, step: &Step) -> bool {
    if step.technique.grade() > Grade::Easy {
        return true;
    }
    let reasoning = &step.reasoning;
    situation.removed.is_empty()
        && reasoning.cages.iter().all(|cage| cage.cells().len() > 1)
        && reasoning
            .units
            .iter()
            .all(|&unit| (situation.puzzle.geometry().cells_of(unit) - situation.filled).len() > 3)
}

/// Whether a player must see the candidates to find the step. A single or a sum that gives a digit
/// follows from the digits alone, unless it rests on an earlier removal. So does any step about
/// cages while nothing has been removed.
pub(crate) fn needs_notes(situation: &Situation, step: &Step) -> bool {
    let is_direct = step.technique.grade() == Grade::Easy
        || (step.technique.only_for() == Some(Kind::Killer) || step.technique.is_for_variants())
            && (!step.placements().is_empty() || situation.removed.is_empty());
    !is_direct || !(step.reasoning.premises & situation.removed).is_empty()
}
