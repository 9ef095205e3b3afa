//! Cutting a trail down to the inferences that a conclusion rests on.

use super::inference::{Absent, Contradiction, Inference, Proof, Reason, SumUse, narrow};
use super::trail::Lemma;
use super::trial::Trial;
use crate::logic::findings::Effort;
use crate::puzzle::Candidate;

/// The proof that the supposition on line `from` fails. Earlier lines are an outer supposition's.
/// It is given up at the first effort that is not `wanted`.
pub(super) fn of_contradiction(
    trial: &Trial,
    from: usize,
    contradiction: Contradiction,
    wanted: impl Fn(Effort) -> bool,
) -> Option<Lemma> {
    let mut needed = Needed::new(trial);
    match contradiction {
        Contradiction::Clash(candidate) => {
            needed.add(candidate, true);
            needed.add(candidate, false);
        }
        Contradiction::Unmet(using) => needed.add_for_sum(using, trial.trail.lines.len()),
        _ => needed.add_absent(contradiction.absent(trial.position)),
    }
    needed.trace(from, Some(contradiction), wanted)
}

/// The proof that the supposition makes the candidate false, which the trail must show.
pub(super) fn of_denial(
    trial: &Trial,
    candidate: Candidate,
    wanted: impl Fn(Effort) -> bool,
) -> Option<Proof> {
    let mut needed = Needed::new(trial);
    needed.add(candidate, false);
    needed.trace(0, None, wanted).map(|lemma| lemma.proof)
}

/// Which lines of a trail are needed.
struct Needed<'t> {
    trial: &'t Trial<'t>,
    lines: Vec<bool>,
    effort: Effort,
}

impl<'t> Needed<'t> {
    fn new(trial: &'t Trial<'t>) -> Needed<'t> {
        Needed { trial, lines: vec![false; trial.trail.lines.len()], effort: 0 }
    }

    fn add(&mut self, candidate: Candidate, holds: bool) {
        self.lines[self.trial.trail.line_of(candidate, holds)] = true;
    }

    /// Those that the position itself lacks need no line.
    fn add_absent(&mut self, Absent(cells, digits): Absent) {
        for digit in digits {
            for cell in cells & self.trial.position.places(digit) {
                self.add(Candidate::new(cell, digit), false);
            }
        }
    }

    /// Adds as few lines as make the sum force line `at`, or fail if the trail ends there.
    fn add_for_sum(&mut self, using: SumUse, at: usize) {
        let Trial { position, trail, sums, .. } = self.trial;
        let sum = &sums[usize::from(using.index)];
        self.effort += sum.effort();
        if let Some((candidate, holds)) = using.after {
            return self.add(candidate, holds);
        }
        let suffice = |premises: &[usize]| {
            let mut options = *position.by_cell();
            for line in premises.iter().map(|&index| trail.lines[index]) {
                narrow(&mut options, line.candidate, line.holds);
            }
            match trail.lines.get(at) {
                Some(line) => sum.forces(position.puzzle(), options, line.candidate, line.holds),
                None => !sum.can_be_met(position.puzzle(), &options),
            }
        };
        let bears_on_sum = |Inference { candidate, reason, .. }: Inference| {
            let is_implied =
                matches!(reason, Reason::ExcludedBy(held) if held.cell == candidate.cell);
            sum.set.cells.contains(candidate.cell) && !is_implied
        };
        let mut premises: Vec<usize> =
            (0..at).filter(|&index| bears_on_sum(trail.lines[index])).collect();
        // The latest go first, since they have the longest proofs of their own.
        for place in (0..premises.len()).rev() {
            let premise = premises.remove(place);
            if !suffice(&premises) {
                premises.insert(place, premise);
            }
        }
        premises.into_iter().for_each(|premise| self.lines[premise] = true);
    }

    /// Works back from the last line, since a line rests only on earlier ones.
    fn trace(
        mut self,
        from: usize,
        contradiction: Option<Contradiction>,
        wanted: impl Fn(Effort) -> bool,
    ) -> Option<Lemma> {
        let trail = &self.trial.trail;
        let mut proof = Proof { lines: Vec::new(), lemmas: Vec::new(), contradiction, effort: 0 };
        self.lines[from] = true;
        for (index, line) in trail.lines.iter().enumerate().skip(from).rev() {
            if !self.lines[index] {
                continue;
            }
            proof.lines.push(*line);
            self.effort += 1;
            if !wanted(self.effort) {
                return None;
            }
            match line.reason {
                Reason::Sum(using) => self.add_for_sum(using, index),
                Reason::ExcludedBy(held) => self.add(held, true),
                Reason::Refuted(lemma) => {
                    let lemma = &trail.lemmas[usize::from(lemma)];
                    lemma.premises.iter().for_each(|&premise| self.lines[premise] = true);
                    proof.lemmas.push(lemma.proof.clone());
                    self.effort += lemma.proof.effort;
                }
                _ => self.add_absent(line.absent(self.trial.position)),
            }
        }
        proof.effort = self.effort;
        proof.lines.reverse();
        proof.lemmas.reverse();
        Some(Lemma { proof, premises: (0..from).filter(|&index| self.lines[index]).collect() })
    }
}
