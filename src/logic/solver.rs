//! Solving step by step, always with the easiest technique that applies.

use super::findings::{Effort, Finding, Findings, Sweep, Want};
use super::grade::Grade;
use super::position::Position;
use super::score::Score;
use super::sight;
use super::step::{Effect, Step};
use super::technique::Technique;
use super::techniques::finder;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::{Candidate, CellSet, Digit};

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
pub(crate) fn rate(position: Position, limit: Grade, cancel: &Cancel) -> Result<Rating, Cancelled> {
    let mut counts = [0; Technique::ALL.len()];
    let mut score = Score::default();
    let mut solver = Solver::new(position);
    while let Some((technique, effort)) = solver.step(limit, cancel)? {
        counts[technique as usize] += 1;
        score.add(technique, effort);
    }
    let uses = Technique::ALL.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect();
    Ok(Rating { uses, score: score.total(), solved: solver.position.open().is_empty() })
}

/// A solution in progress. It remembers where each technique need not look again.
#[derive(Clone, Debug)]
pub(crate) struct Solver<'p> {
    position: Position<'p>,
    /// For each technique tried so far, the cells that have changed since it had nothing to offer.
    changed: Vec<CellSet>,
}

impl<'p> Solver<'p> {
    /// The techniques up to this one find all their instances about as quickly as the easiest.
    pub(crate) const LAST_SWEPT: Technique = Technique::MultiCellDifference;

    pub(crate) fn new(position: Position<'p>) -> Solver<'p> {
        Solver { position, changed: Vec::with_capacity(Technique::ALL.len()) }
    }

    pub(crate) fn position(&self) -> &Position<'p> {
        &self.position
    }

    /// Takes the step that a person finds most easily, without words.
    pub(super) fn step(
        &mut self,
        limit: Grade,
        cancel: &Cancel,
    ) -> Result<Option<(Technique, Effort)>, Cancelled> {
        for (place, technique) in self.techniques().take_while(|it| it.1.grade() <= limit) {
            let mut findings = Findings::new(Want::EasiestEffect, cancel);
            if let Some(effort) = self.take_easiest(place, technique, &mut findings)? {
                return Ok(Some((technique, effort)));
            }
        }
        Ok(None)
    }

    /// The same, with its words.
    pub(crate) fn told_step(
        &mut self,
        limit: Grade,
        cancel: &Cancel,
    ) -> Result<Option<Step>, Cancelled> {
        for (place, technique) in self.techniques().take_while(|it| it.1.grade() <= limit) {
            let mut findings = Findings::new(Want::Easiest, cancel);
            self.look(place, technique, &mut findings)?;
            if let Some(found) = findings.into_easiest() {
                let step = into_step(&self.position, technique, found);
                self.apply(&step.effect);
                return Ok(Some(step));
            }
            self.changed[place] = CellSet::EMPTY;
        }
        Ok(None)
    }

    /// Applies every instance of the easiest technique that has one, going no further than `last`.
    /// Sweeps get stuck where steps do, and far sooner, but they are not the solution path.
    pub(crate) fn sweep(
        &mut self,
        last: Technique,
        cancel: &Cancel,
    ) -> Result<Option<Technique>, Cancelled> {
        for (place, technique) in self.techniques().take_while(|it| it.1 <= last) {
            let progressed = match technique <= Self::LAST_SWEPT {
                true => self.take_all(place, technique, cancel)?,
                false => {
                    let mut findings = Findings::new(Want::EasiestEffect, cancel);
                    self.take_easiest(place, technique, &mut findings)?.is_some()
                }
            };
            if progressed {
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }

    /// Applies every single at once, and tells how many cells that filled.
    pub(crate) fn place_singles(&mut self) -> usize {
        let open = self.position.open().len();
        let singles = self.techniques().take_while(|it| it.1.grade() == Grade::Easy);
        self.sweep_by(|position, findings| {
            singles.for_each(|(_, single)| finder(single)(position, findings));
        });
        open - self.position.open().len()
    }

    /// Applies all that the search offers, and tells whether there was anything.
    pub(super) fn sweep_by(&mut self, find: impl FnOnce(&Position, &mut Findings)) -> bool {
        let mut findings = Findings::new(Want::Sweep, &Cancel::NEVER);
        find(&self.position, &mut findings);
        findings.sweep().inspect(|sweep| self.apply_all(sweep)).is_some()
    }

    /// Whether the technique has an instance now.
    pub(crate) fn could_use(
        &self,
        technique: Technique,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(search(&self.position, technique, Want::EasiestEffect, cancel)?.easiest().is_some())
    }

    /// Those to try, each with its place in `changed`.
    fn techniques(&self) -> impl Iterator<Item = (usize, Technique)> + use<> {
        let is_solved = self.position.open().is_empty();
        let all = if is_solved { &[] } else { Technique::tried_on(self.position.puzzle()) };
        all.iter().copied().enumerate()
    }

    #[inline]
    fn take_easiest(
        &mut self,
        place: usize,
        technique: Technique,
        findings: &mut Findings,
    ) -> Result<Option<Effort>, Cancelled> {
        self.look(place, technique, findings)?;
        match findings.easiest() {
            Some(found) => self.apply(&found.effect),
            None => self.changed[place] = CellSet::EMPTY,
        }
        Ok(findings.easiest().map(|found| found.effort))
    }

    fn take_all(
        &mut self,
        place: usize,
        technique: Technique,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let mut findings = Findings::new(Want::Sweep, cancel);
        self.look(place, technique, &mut findings)?;
        self.changed[place] = CellSet::EMPTY;
        Ok(findings.sweep().inspect(|sweep| self.apply_all(sweep)).is_some())
    }

    /// Techniques must be looked at in order.
    #[inline]
    fn look(
        &mut self,
        place: usize,
        technique: Technique,
        findings: &mut Findings,
    ) -> Result<(), Cancelled> {
        if self.changed.len() == place {
            self.changed.push(CellSet::ALL);
        }
        findings.narrow_to(self.changed[place]);
        gather(&self.position, technique, findings)
    }

    fn apply_all(&mut self, sweep: &Sweep) {
        self.apply(&Effect::Remove(sweep.removed));
        for digit in Digit::all() {
            for cell in sweep.placed[digit] {
                self.apply(&Effect::Place(Candidate::new(cell, digit)));
            }
        }
    }

    #[inline]
    fn apply(&mut self, effect: &Effect) {
        let touched = self.position.touched_by(effect);
        self.changed.iter_mut().for_each(|changed| *changed |= touched);
        self.position.apply(effect);
    }
}

/// The step that a person finds most easily, among the techniques up to `limit`.
pub(crate) fn next_step(
    position: &Position,
    limit: Grade,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    Solver::new(position.clone()).told_step(limit, cancel)
}

/// Every instance of the technique in the position, easiest first.
pub(crate) fn instances(
    position: &Position,
    technique: Technique,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let found = search(position, technique, Want::All, cancel)?.into_all();
    Ok(found.into_iter().map(|found| into_step(position, technique, found)).collect())
}

/// Every different thing that the technique does in the position, by its easiest instance.
pub(crate) fn moves(
    position: &Position,
    technique: Technique,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let found = search(position, technique, Want::Moves, cancel)?.into_all();
    Ok(found.into_iter().map(|found| into_step(position, technique, found)).collect())
}

fn search<'c>(
    position: &Position,
    technique: Technique,
    want: Want,
    cancel: &'c Cancel,
) -> Result<Findings<'c>, Cancelled> {
    let mut findings = Findings::new(want, cancel);
    gather(position, technique, &mut findings)?;
    Ok(findings)
}

#[inline]
fn gather(
    position: &Position,
    technique: Technique,
    findings: &mut Findings,
) -> Result<(), Cancelled> {
    if !technique.applies_to(position.puzzle()) {
        return Ok(());
    }
    finder(technique)(position, findings);
    if findings.is_cancelled() { Err(Cancelled) } else { Ok(()) }
}

fn into_step(position: &Position, technique: Technique, found: Finding) -> Step {
    let mut reasoning = *found.reasoning.unwrap_or_default();
    sight::explain(position, technique, &found.effect, &mut reasoning);
    Step { technique, effect: found.effect, reasoning }
}
