//! The next thing to tell a stuck player, starting from their own position.
//!
//! Written notes are never taken as premises, since they may be half-written. The reasoning
//! starts from the digits and from what the player ruled out, runs on to the next digit, and is
//! cut down to the steps which that digit needs. The hint is the first of those that the notes do
//! not already show.

use super::edit::Edit;
use super::marking::by_digit;
use super::mistake::Mistake;
use super::record::HintTopic;
use super::state::Game;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Effect, Grade, Position, Step, instances, next_step};
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The first of `count` mistakes.
    Mistake {
        first: Mistake,
        count: usize,
    },
    Step(Box<Advice>),
    /// No known technique applies. The cell is a good one to reveal.
    Stuck(Cell),
}

/// A step, and the candidates as they stand just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) step: Step,
    pub(crate) candidates: CandidateSet,
}

impl Hint {
    /// The cell that gets a digit when the hint is applied.
    pub(crate) fn cell_to_fill(&self) -> Option<Cell> {
        match self {
            Hint::Step(advice) => advice.step.placements().first().map(|placed| placed.cell),
            Hint::Stuck(cell) => Some(*cell),
            Hint::Mistake { .. } => None,
        }
    }

    fn topic(&self) -> Option<HintTopic> {
        match self {
            Hint::Mistake { .. } => Some(HintTopic::Mistake),
            Hint::Step(advice) => Some(HintTopic::Technique(advice.step.technique)),
            Hint::Stuck(_) => None,
        }
    }
}

impl Game {
    /// The hint for this position. It may search deeply, so run it on a worker.
    pub(crate) fn hint(&self, cancel: &Cancel) -> Result<Hint, Cancelled> {
        let mistakes = self.mistakes();
        if let Some(&first) = mistakes.first() {
            return Ok(Hint::Mistake { first, count: mistakes.len() });
        }
        let mut position = self.position();
        let noted_out = self.noted_out();
        for (step, needed) in needed_steps(self.steps_to_a_digit(&position, &noted_out, cancel)?) {
            if matches!(step.effect, Effect::Place(_)) || !(needed - noted_out).is_empty() {
                let step = restated(step, &needed, &position, cancel)?;
                return Ok(Hint::Step(Box::new(Advice {
                    step,
                    candidates: *position.all_candidates(),
                })));
            }
            position.remove(&needed);
        }
        if let Some(advice) = self.step_from_the_start(&position, cancel)? {
            return Ok(Hint::Step(Box::new(advice)));
        }
        // Revealing the cell with the most candidates tells the most.
        let richest = position.open().iter().rev().max_by_key(|&c| position.candidates(c).len());
        Ok(Hint::Stuck(richest.unwrap_or(self.cursor)))
    }

    /// The first step of the puzzle's own solution that the player has yet to make.
    ///
    /// A uniqueness pattern needs candidates to be present, so correct progress can wipe out the
    /// one that gave the puzzle its grade. Its conclusion still holds, and is shown as it stood.
    fn step_from_the_start(
        &self,
        now: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Advice>, Cancelled> {
        let mut then = Position::new(self.puzzle(), self.puzzle().givens()).known_unique();
        while let Some(mut step) = next_step(&then, self.limit(), cancel)? {
            let candidates = *then.all_candidates();
            then.apply(&step.effect);
            match &mut step.effect {
                Effect::Place(placed) if !now.open().contains(placed.cell) => continue,
                Effect::Remove(removed) if (*removed & *now.all_candidates()).is_empty() => {
                    continue;
                }
                Effect::Remove(removed) => *removed = *removed & *now.all_candidates(),
                Effect::Place(_) => {}
            }
            step.reasoning
                .text
                .insert_str(0, "Later moves hid this pattern, so it is shown as it stood. ");
            return Ok(Some(Advice { step, candidates }));
        }
        Ok(None)
    }

    /// The hardest grade whose techniques a hint may use.
    fn limit(&self) -> Grade {
        self.about.grade.unwrap_or(Grade::Extreme)
    }

    /// Counts the hint as taken.
    pub(crate) fn take_hint(&mut self, hint: &Hint) {
        self.help.hints.extend(hint.topic());
    }

    /// Does what the hint offers, as one move.
    pub(crate) fn apply_hint(&mut self, hint: &Hint) -> bool {
        match hint {
            Hint::Mistake { .. } => self.rewind_to_correct(),
            Hint::Stuck(cell) => self.reveal(*cell),
            Hint::Step(advice) => match advice.step.effect {
                Effect::Place(candidate) => self.make(self.placing(candidate)),
                Effect::Remove(removed) => {
                    // A cell with no notes to trust gets them, or the move would leave no trace.
                    let (unnoted, grid) = (removed.cells() - self.trusted_notes(), self.grid());
                    let left = |cell| {
                        advice.candidates.digits_in(cell) & self.possible_digits(&grid, cell)
                    };
                    let mut edits = self.setting_notes(unnoted, left);
                    edits.extend(by_digit(Edit::RuleOut, &removed));
                    self.make(edits)
                }
            },
        }
    }

    /// The digits, and every candidate that they allow and the player has not ruled out.
    fn position(&self) -> Position<'_> {
        let mut position = Position::new(self.puzzle(), &self.grid()).known_unique();
        let mut ruled_out = CandidateSet::EMPTY;
        for cell in position.open() {
            ruled_out.add(CellSet::only(cell), self.board()[cell].ruled_out);
        }
        position.remove(&ruled_out);
        position
    }

    /// The cells whose notes look finished. A lone mark does not, unless the player got there by
    /// ruling others out; nor do notes that lack the true digit.
    fn trusted_notes(&self) -> CellSet {
        let notes = self.notes();
        let looks_finished = |&cell: &Cell| {
            let whittled = !self.board()[cell].ruled_out.is_empty();
            notes[cell].contains(self.solution().digit(cell)) && (notes[cell].len() > 1 || whittled)
        };
        Cell::all().filter(looks_finished).collect()
    }

    /// The candidates that trusted notes leave out: removing these would tell the player nothing.
    fn noted_out(&self) -> CandidateSet {
        let notes = self.notes();
        let mut absent = CandidateSet::EMPTY;
        for cell in self.trusted_notes() {
            absent.add(CellSet::only(cell), DigitSet::ALL - notes[cell]);
        }
        absent
    }

    /// The solver's steps from the position up to the first that places a digit, or until stuck.
    fn steps_to_a_digit(
        &self,
        start: &Position,
        noted_out: &CandidateSet,
        cancel: &Cancel,
    ) -> Result<Vec<Step>, Cancelled> {
        let fully_noted = start.open().is_subset(self.trusted_notes());
        let mut position = start.clone();
        let mut steps = Vec::new();
        while let Some(step) = next_step(&position, self.limit(), cancel)? {
            position.apply(&step.effect);
            let far_enough = match step.effect {
                Effect::Place(_) => true,
                // The next digit can be dozens of chains away. To a player who keeps every
                // candidate, the first new one is worth having now.
                Effect::Remove(removed) => {
                    let deep = step.technique.grade() == Grade::Extreme;
                    deep && fully_noted && !(removed - *noted_out).is_empty()
                }
            };
            steps.push(step);
            if far_enough {
                break;
            }
        }
        Ok(steps)
    }
}

/// The last step and the earlier ones that it rests on, each with the removals that matter.
/// If the steps end stuck, the last one is the goal as well as any other.
fn needed_steps(steps: Vec<Step>) -> Vec<(Step, CandidateSet)> {
    let mut premises = CandidateSet::EMPTY;
    let mut needed = Vec::new();
    for step in steps.into_iter().rev() {
        let removals = match step.effect {
            Effect::Place(_) => CandidateSet::EMPTY,
            Effect::Remove(removed) if needed.is_empty() => removed,
            Effect::Remove(removed) => removed & premises,
        };
        if needed.is_empty() || !removals.is_empty() {
            premises |= step.reasoning.premises;
            needed.push((step, removals));
        }
    }
    needed.reverse();
    needed
}

/// The step as it reads in the position that the player will see. It was found after steps that
/// turned out not to be needed, so its words and its effect may take their removals for granted.
fn restated(
    step: Step,
    needed: &CandidateSet,
    position: &Position,
    cancel: &Cancel,
) -> Result<Step, Cancelled> {
    // A chain names only what it rests on, and listing every chain would be slow.
    if step.technique.grade() == Grade::Extreme {
        return Ok(step);
    }
    let serves = |other: &Step| match other.effect {
        Effect::Place(_) => other.effect == step.effect,
        Effect::Remove(removed) => !needed.is_empty() && (*needed - removed).is_empty(),
    };
    Ok(instances(position, step.technique, cancel)?.into_iter().find(serves).unwrap_or(step))
}
