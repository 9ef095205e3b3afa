//! The two shapes of forcing argument: a supposition that fails, and cases that all agree.

use super::inference::{Contradiction, Proof, Reason};
use super::proof;
use super::telling::{Cases, Telling};
use super::trail::Lemma;
use super::trial::{Reach, Trial};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Effect;
use crate::puzzle::{Candidate, CandidateSet, Digit, PerCell};

/// More cases than this are too many to hold in mind.
const MOST_CASES: usize = 4;

/// The inferences that a search with nested suppositions may draw before it gives up.
const NESTED_WORK: usize = 3_000_000;

/// The nested proofs among which the shortest is chosen. Each is slow to find.
const NESTED_PROOFS: usize = 3;

pub(in crate::logic::techniques::chains) struct Search<'a, 'f, 'c> {
    trial: Trial<'a>,
    findings: &'f mut Findings<'c>,
    /// What each candidate that did not fail rules out, at the reach last tried.
    ruled_out: PerCell<[Option<Box<CandidateSet>>; 9]>,
}

impl<'a, 'f, 'c> Search<'a, 'f, 'c> {
    pub(in crate::logic::techniques::chains) fn new(
        position: &'a Position<'a>,
        findings: &'f mut Findings<'c>,
    ) -> Self {
        Search { trial: Trial::new(position), findings, ruled_out: PerCell::default() }
    }

    /// Offers each candidate that leads to a contradiction. Returns whether there was one.
    pub(in crate::logic::techniques::chains) fn offer_failures(&mut self, reach: Reach) -> bool {
        let all = self.trial.position.all_candidates();
        let mut found = false;
        for candidate in all.iter() {
            if self.findings.is_cancelled() {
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
        let wanted = |length| self.findings.wants(length as Effort);
        let Some(Lemma { proof, .. }) =
            proof::of_contradiction(&self.trial, 0, contradiction, wanted)
        else {
            return;
        };
        let effect = Effect::Remove([candidate].into_iter().collect());
        self.findings
            .offer(proof.len() as Effort, effect, || Telling::new(&self.trial).failure(&proof));
    }

    /// Offers each candidate that is false whichever digit a cell holds, or wherever a unit holds a
    /// digit. It follows [`Search::offer_failures`] at the same reach. Returns whether there was one.
    pub(in crate::logic::techniques::chains) fn offer_cases(&mut self, reach: Reach) -> bool {
        let position = self.trial.position;
        let in_cells = position.open().iter().map(Cases::Cell);
        let in_unit = |unit| Digit::all().map(move |digit| Cases::Unit(unit, digit));
        let mut found = false;
        for cases in in_cells.chain(position.puzzle().units().flat_map(in_unit)) {
            let alternatives = cases.alternatives(position);
            if (2..=MOST_CASES).contains(&alternatives.len()) && !self.findings.is_cancelled() {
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
                let so_far: usize = proofs.iter().map(Proof::len).sum();
                let wanted = |length| self.findings.wants((so_far + length) as Effort);
                proof::of_denial(&self.trial, *target, wanted)
                    .map(|proof| proofs.push(proof))
                    .is_some()
            });
        }
        for (target, proofs) in arguments {
            let effort = proofs.iter().map(Proof::len).sum::<usize>() as Effort;
            let effect = Effect::Remove([target].into_iter().collect());
            self.findings
                .offer(effort, effect, || Telling::new(&self.trial).cases(cases, &proofs, target));
        }
        Some(())
    }

    /// Offers candidates that fail once further suppositions, made under them, are seen to fail.
    /// It follows [`Search::offer_failures`], and starts with those that ruled out the most there.
    pub(in crate::logic::techniques::chains) fn offer_nested_failures(&mut self) {
        let mut candidates: Vec<Candidate> = self.trial.position.all_candidates().iter().collect();
        candidates.sort_by_cached_key(|candidate| {
            let ruled_out = self.ruled_out[candidate.cell][candidate.digit.index()].as_ref();
            std::cmp::Reverse(ruled_out.map(|set| set.len()))
        });
        let limit = self.trial.work + NESTED_WORK;
        let mut proofs = 0;
        for candidate in candidates {
            self.trial.trail.rewind(0);
            let outcome = self.trial.suppose(candidate, Reach::Patterns);
            if let Err(contradiction) = outcome.and_then(|()| self.refute_within(limit)) {
                self.offer_failure(candidate, contradiction);
                proofs += 1;
            }
            if proofs == NESTED_PROOFS || self.must_stop(limit) {
                return;
            }
        }
    }

    fn must_stop(&self, limit: usize) -> bool {
        self.trial.work > limit || self.findings.is_cancelled()
    }

    /// Rules out each candidate that fails under the supposition, and follows that up.
    fn refute_within(&mut self, limit: usize) -> Result<(), Contradiction> {
        loop {
            let lines = self.trial.trail.lines.len();
            let mut candidates: Vec<Candidate> = self.trial.trail.places.iter().collect();
            candidates.sort_by_key(|candidate| self.trial.trail.left[candidate.cell].len());
            for candidate in candidates {
                if self.must_stop(limit) {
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
