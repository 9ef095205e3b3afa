//! Solving step by step, always with the easiest technique that applies.

use super::findings::{Finding, Findings, Want};
use super::grade::Grade;
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::technique::Technique;
use super::techniques::finder;
use crate::cancel::{Cancel, Cancelled};

/// What a puzzle asks of a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// Each technique on the solution path with its number of steps, easiest first.
    pub(crate) uses: Vec<(Technique, usize)>,
    pub(crate) score: u32,
    pub(crate) solved: bool,
}

impl Rating {
    /// The puzzle's grade, or `None` if the techniques get stuck.
    pub fn grade(&self) -> Option<Grade> {
        self.solved.then(|| self.hardest().map_or(Grade::Easy, Technique::grade))
    }

    /// The hardest technique on the solution path, if there was any step to take.
    pub fn hardest(&self) -> Option<Technique> {
        self.uses.last().map(|&(technique, _)| technique)
    }

    /// The work that the solution takes. It orders puzzles within a grade.
    pub fn score(&self) -> u32 {
        self.score
    }
}

/// Solves as far as the techniques up to `limit` go.
pub(crate) fn rate(
    mut position: Position,
    limit: Grade,
    cancel: &Cancel,
) -> Result<Rating, Cancelled> {
    let mut counts = [0; Technique::ALL.len()];
    let mut score = Score::default();
    while let Some((technique, found)) = easiest(&position, limit, Want::EasiestEffect, cancel)? {
        counts[technique as usize] += 1;
        score.add(technique, found.effort);
        position.apply(&found.effect);
    }
    let uses = Technique::ALL.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect();
    Ok(Rating { uses, score: score.total(), solved: position.open().is_empty() })
}

/// The step that a person finds most easily, among the techniques up to `limit`.
pub(crate) fn next_step(
    position: &Position,
    limit: Grade,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let found = easiest(position, limit, Want::Easiest, cancel)?;
    Ok(found.map(|(technique, found)| into_step(technique, found)))
}

/// Every instance of the technique in the position, easiest first.
pub(crate) fn instances(
    position: &Position,
    technique: Technique,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let found = search(position, technique, Want::All, cancel)?.into_all();
    Ok(found.into_iter().map(|found| into_step(technique, found)).collect())
}

fn easiest(
    position: &Position,
    limit: Grade,
    want: Want,
    cancel: &Cancel,
) -> Result<Option<(Technique, Finding)>, Cancelled> {
    if position.open().is_empty() {
        return Ok(None);
    }
    for &technique in Technique::ALL.iter().take_while(|technique| technique.grade() <= limit) {
        if let Some(found) = search(position, technique, want, cancel)?.into_easiest() {
            return Ok(Some((technique, found)));
        }
    }
    Ok(None)
}

fn search<'c>(
    position: &Position,
    technique: Technique,
    want: Want,
    cancel: &'c Cancel,
) -> Result<Findings<'c>, Cancelled> {
    let mut findings = Findings::new(want, cancel);
    if technique.suits(position.puzzle().kind()) {
        finder(technique)(position, &mut findings);
    }
    if cancel.is_cancelled() { Err(Cancelled) } else { Ok(findings) }
}

fn into_step(technique: Technique, found: Finding) -> Step {
    Step { technique, effect: found.effect, reasoning: *found.reasoning.unwrap_or_default() }
}
