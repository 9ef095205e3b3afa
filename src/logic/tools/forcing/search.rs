//! The two shapes of forcing argument: a supposition that fails, and cases that all agree.

use super::inference::{Contradiction, Proof, Reason};
use super::proof;
use super::telling::{Cases, Telling};
use super::trail::{Lemma, Trail};
use super::trial::{Reach, Trial};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Effect;
use crate::order::Order;
use crate::puzzle::{Candidate, CandidateSet, Digit, PerCell};

/// More cases than this are too many to hold in mind.
const MOST_CASES: usize = 4;

/// The work that a search with nested suppositions may do before it gives up.
const NESTED_WORK: usize = 3_000_000;
/// A variant often has no givens, and so far more to try.
const NESTED_WORK_WITH_CLUES: usize = 20_000_000;

/// The work that is spent in search of a shorter proof, once there is one. It covers every
/// candidate of a classic, but not of a killer or with nesting.
const SHORTENING_WORK: usize = 150_000;

pub(in crate::logic) struct Search<'a, 'f, 'c> {
    trial: Trial<'a>,
    findings: &'f mut Findings<'c>,
    /// What each candidate that did not fail rules out, at the reach last tried.
    ruled_out: PerCell<[Option<Box<CandidateSet>>; 9]>,
    /// The work at which to stop.
    limit: usize,
}

impl<'a, 'f, 'c> Search<'a, 'f, 'c> {
    pub(in crate::logic) fn new(
        position: &'a Position<'a>,
        findings: &'f mut Findings<'c>,
    ) -> Self {
        Search {
            trial: Trial::new(position),
            findings,
            ruled_out: PerCell::default(),
            limit: usize::MAX,
        }
    }

    /// Offers each candidate that leads to a contradiction. Returns whether there was one.
    pub(in crate::logic) fn offer_failures(&mut self, reach: Reach) -> bool {
        let all = self.trial.position.all_candidates();
        let mut found = false;
        self.trial.trail.rewind(0);
        for candidate in self.undecided() {
            if self.must_stop() {
                return true;
            }
            self.trial.trail.rewind(0);
            let outcome = self.trial.suppose(candidate, reach);
            self.ruled_out[candidate.cell][candidate.digit.index()] =
                outcome.is_ok().then(|| Box::new(*all - self.trial.trail.places));
            if let Err(contradiction) = outcome {
                self.offer_failure(candidate, contradiction);
                found = true;
            }
        }
        found
    }

    fn offer_failure(&mut self, candidate: Candidate, contradiction: Contradiction) {
        let wanted = |effort| self.findings.wants(effort);
        let Some(Lemma { proof, .. }) =
            proof::of_contradiction(&self.trial, 0, contradiction, wanted)
        else {
            return;
        };
        let effect = Effect::Remove([candidate].into_iter().collect());
        self.findings.offer(proof.effort, effect, || Telling::new(&self.trial).failure(&proof));
        if !self.findings.wants(Effort::MAX) {
            self.limit = self.limit.min(self.trial.work() + SHORTENING_WORK);
        }
    }

    /// Offers each candidate that is false whichever digit a cell holds, or wherever a unit holds a
    /// digit. It follows [`Search::offer_failures`] at the same reach. Returns whether there was
    /// one.
    pub(in crate::logic) fn offer_cases(&mut self, reach: Reach) -> bool {
        let position = self.trial.position;
        let in_cells = position.open().iter().map(Cases::Cell);
        let in_unit = |unit| Digit::all().map(move |digit| Cases::Unit(unit, digit));
        let mut found = false;
        for cases in in_cells.chain(position.geometry().units().flat_map(in_unit)) {
            let alternatives = cases.alternatives(position);
            if (2..=MOST_CASES).contains(&alternatives.len()) && !self.must_stop() {
                found |= self.offer_agreed(cases, &alternatives, reach).is_some();
            }
        }
        found
    }

    fn offer_agreed(
        &mut self,
        cases: Cases,
        alternatives: &[Candidate],
        reach: Reach,
    ) -> Option<()> {
        let mut agreed = *self.trial.position.all_candidates();
        for candidate in alternatives {
            agreed = agreed & **self.ruled_out[candidate.cell][candidate.digit.index()].as_ref()?;
        }
        if agreed.is_empty() {
            return None;
        }
        let mut arguments: Vec<(Candidate, Vec<Proof>)> =
            agreed.iter().map(|target| (target, Vec::new())).collect();
        for &candidate in alternatives {
            self.trial.trail.rewind(0);
            self.trial.suppose(candidate, reach).ok()?;
            arguments.retain_mut(|(target, proofs)| {
                let so_far = total_effort(proofs);
                let wanted = |effort| self.findings.wants(so_far + effort);
                proof::of_denial(&self.trial, *target, wanted)
                    .map(|proof| proofs.push(proof))
                    .is_some()
            });
        }
        for (target, proofs) in arguments {
            let effort = total_effort(&proofs);
            let effect = Effect::Remove([target].into_iter().collect());
            self.findings
                .offer(effort, effect, || Telling::new(&self.trial).cases(cases, &proofs, target));
        }
        Some(())
    }

    /// Offers candidates that fail once further suppositions, made under them, are seen to fail.
    /// It follows [`Search::offer_failures`], and starts with those that ruled out the most there.
    pub(in crate::logic) fn offer_nested_failures(&mut self) {
        self.trial.trail.rewind(0);
        let mut candidates = self.undecided();
        candidates.order_by_key(|candidate| {
            let ruled_out = self.ruled_out[candidate.cell][candidate.digit.index()].as_ref();
            std::cmp::Reverse(ruled_out.map(|set| set.len()))
        });
        let has_clues = !self.trial.position.puzzle().clues().is_empty();
        let allowed = if has_clues { NESTED_WORK_WITH_CLUES } else { NESTED_WORK };
        self.limit = self.trial.work().saturating_add(allowed);
        for candidate in candidates {
            self.trial.trail.rewind(0);
            let outcome = self.trial.suppose(candidate, Reach::Patterns);
            if let Err(contradiction) = outcome.and_then(|()| self.refute_within()) {
                self.offer_failure(candidate, contradiction);
            }
            if self.must_stop() {
                return;
            }
        }
    }

    /// The candidates left on the trail that share their cell, those in the emptiest cells first.
    fn undecided(&self) -> Vec<Candidate> {
        let Trail { places, left, .. } = &self.trial.trail;
        let mut candidates: Vec<Candidate> =
            places.iter().filter(|candidate| left[candidate.cell].len() > 1).collect();
        candidates.order_by_key(|candidate| left[candidate.cell].len());
        candidates
    }

    fn must_stop(&self) -> bool {
        self.trial.work() > self.limit || self.findings.is_cancelled()
    }

    /// Rules out each candidate that fails under the supposition, and follows that up.
    fn refute_within(&mut self) -> Result<(), Contradiction> {
        loop {
            let lines = self.trial.trail.lines.len();
            for candidate in self.undecided() {
                if self.must_stop() {
                    return Ok(());
                }
                let left = self.trial.trail.left[candidate.cell];
                if left.len() > 1 && left.contains(candidate.digit) {
                    self.try_to_refute(candidate)?;
                }
            }
            if self.trial.trail.lines.len() == lines {
                return Ok(());
            }
        }
    }

    fn try_to_refute(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        let from = self.trial.trail.lines.len();
        let failure = self.trial.suppose(candidate, Reach::Singles).err();
        let lemma =
            failure.and_then(|found| proof::of_contradiction(&self.trial, from, found, |_| true));
        let trail = &mut self.trial.trail;
        trail.rewind(from);
        let Some(lemma) = lemma else { return Ok(()) };
        let reason = Reason::Refuted(trail.lemmas.len() as u16);
        trail.lemmas.push(lemma);
        trail.deny(candidate, reason)?;
        self.trial.follow(from, Reach::Patterns)
    }
}

fn total_effort(proofs: &[Proof]) -> Effort {
    proofs.iter().map(|proof| proof.effort).sum()
}
