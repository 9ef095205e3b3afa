//! Every step that the position offers, and taking the routine ones all at once.

use std::ops::RangeInclusive;

use super::edit::Edit;
use super::hint::Advice;
use super::marking::by_digit;
use super::state::Game;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Effect, Position, Technique, after_singles, before_the_hard_step, moves};
use crate::puzzle::{Candidate, CandidateSet, CellSet};

/// Why a shortcut made no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoShortcut {
    Mistake,
    NoSingles,
    OnlySingles,
    AtTheHardStep,
}

/// A move that does routine work, before it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    /// How many digits it enters.
    pub(crate) digits: usize,
    edits: Vec<Edit>,
}

impl Game {
    /// Every move that these techniques find, by technique and easiest first. There is none on a
    /// board with a mistake. It may search deeply, so run it on a worker.
    pub(crate) fn steps(
        &self,
        techniques: RangeInclusive<Technique>,
        cancel: &Cancel,
    ) -> Result<Vec<Advice>, Cancelled> {
        let Some(position) = self.noted_position() else { return Ok(Vec::new()) };
        let mut found = Vec::new();
        for &technique in Technique::ALL.iter().filter(|it| techniques.contains(it)) {
            found.extend(self.advice_by(technique, &position, cancel)?);
        }
        Ok(found)
    }

    /// The easiest step that does something which none of those `given` does.
    pub(crate) fn different_step(
        &self,
        given: &[Effect],
        cancel: &Cancel,
    ) -> Result<Option<Advice>, Cancelled> {
        let Some(position) = self.noted_position() else { return Ok(None) };
        let removed = given.iter().fold(CandidateSet::EMPTY, |all, it| all | it.removed());
        let is_different = |advice: &Advice| match advice.step.effect {
            Effect::Remove(more) => !(more - removed).is_empty(),
            placing @ Effect::Place(_) => !given.contains(&placing),
        };
        for &technique in Technique::ALL {
            let found =
                self.advice_by(technique, &position, cancel)?.into_iter().find(is_different);
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The technique's moves, less those that the notes show already.
    fn advice_by(
        &self,
        technique: Technique,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Vec<Advice>, Cancelled> {
        let (candidates, noted_out) = (*position.all_candidates(), self.noted_out());
        let mut steps = moves(position, technique, cancel)?;
        steps.retain(
            |step| !matches!(step.effect, Effect::Remove(it) if (it - noted_out).is_empty()),
        );
        Ok(steps.into_iter().map(|step| Advice { step, candidates }).collect())
    }

    /// Enters every single, and every one that those open.
    pub(crate) fn singles(&self) -> Result<Shortcut, NoShortcut> {
        let after = after_singles(self.noted_position().ok_or(NoShortcut::Mistake)?);
        Some(self.entering(&after)).filter(|it| it.digits > 0).ok_or(NoShortcut::NoSingles)
    }

    /// Takes every step that is easier than the hardest still to come, and leaves full notes.
    pub(crate) fn way_to_the_hard_step(&self) -> Result<Shortcut, NoShortcut> {
        let now = self.noted_position().ok_or(NoShortcut::Mistake)?;
        let after = before_the_hard_step(now.clone()).ok_or(NoShortcut::OnlySingles)?;
        let (mut shortcut, notes) = (self.entering(&after), self.notes());
        // Filling in the notes is no help, and has a key of its own.
        if shortcut.digits == 0 && [&notes, now.by_cell()].contains(&after.by_cell()) {
            return Err(NoShortcut::AtTheHardStep);
        }
        let mut removed = CandidateSet::EMPTY;
        for cell in after.open() {
            let possible = self.possible_digits(after.grid(), cell);
            removed.add(CellSet::only(cell), possible - after.candidates(cell));
        }
        shortcut.edits.extend(self.setting_notes(after.open(), |cell| after.candidates(cell)));
        shortcut.edits.extend(by_digit(Edit::RuleOut, &removed));
        Ok(shortcut)
    }

    fn entering(&self, after: &Position) -> Shortcut {
        let new = after.grid().filled() - self.grid().filled();
        let digits = new.iter().filter_map(|cell| Some(Candidate::new(cell, after.grid()[cell]?)));
        Shortcut { digits: new.len(), edits: digits.flat_map(|it| self.placing(it)).collect() }
    }

    /// Makes it as one move. It counts as help.
    pub(crate) fn take_shortcut(&mut self, shortcut: &Shortcut) -> bool {
        self.count_reveal();
        self.make(shortcut.edits.iter().copied())
    }
}
