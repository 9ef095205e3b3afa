//! The record of a supposition: every inference in order, and the candidates that are left.

use super::inference::{Contradiction, Inference, Proof, Reason};
use crate::logic::position::Position;
use crate::puzzle::{Candidate, CandidateSet, DigitSet, PerCell};

/// A supposition made within another, which failed.
pub(super) struct Lemma {
    pub(super) proof: Proof,
    /// The lines of the outer supposition that it rests on.
    pub(super) premises: Vec<usize>,
}

pub(super) struct Trail {
    pub(super) lines: Vec<Inference>,
    pub(super) lemmas: Vec<Lemma>,
    /// The candidates not found false, by cell and by digit.
    pub(super) left: PerCell<DigitSet>,
    pub(super) places: CandidateSet,
    /// The candidates found true.
    pub(super) held: PerCell<DigitSet>,
    /// The line on which each candidate was found false, and true. Stale unless it was.
    line_of: PerCell<[[u16; 2]; 9]>,
}

impl Trail {
    pub(super) fn new(position: &Position) -> Trail {
        Trail {
            lines: Vec::new(),
            lemmas: Vec::new(),
            left: PerCell::from_fn(|cell| position.candidates(cell)),
            places: *position.all_candidates(),
            held: PerCell::default(),
            line_of: PerCell::default(),
        }
    }

    /// The line on which the candidate was found true or false, which it must have been.
    pub(super) fn line_of(&self, Candidate { cell, digit }: Candidate, holds: bool) -> usize {
        usize::from(self.line_of[cell][digit.index()][usize::from(holds)])
    }

    /// Records that the candidate is true, unless that is known.
    #[inline]
    pub(super) fn affirm(
        &mut self,
        candidate: Candidate,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        let Candidate { cell, digit } = candidate;
        if self.held[cell].contains(digit) {
            return Ok(());
        }
        self.held[cell].insert(digit);
        self.record(Inference { candidate, holds: true, reason });
        if self.left[cell].contains(digit) { Ok(()) } else { Err(Contradiction::Clash(candidate)) }
    }

    /// Records that the candidate, which must still be left, is false.
    #[inline]
    pub(super) fn deny(
        &mut self,
        candidate: Candidate,
        reason: Reason,
    ) -> Result<(), Contradiction> {
        let Candidate { cell, digit } = candidate;
        self.left[cell].remove(digit);
        self.places[digit].remove(cell);
        self.record(Inference { candidate, holds: false, reason });
        if self.held[cell].contains(digit) { Err(Contradiction::Clash(candidate)) } else { Ok(()) }
    }

    #[inline]
    fn record(&mut self, line: Inference) {
        let Candidate { cell, digit } = line.candidate;
        self.line_of[cell][digit.index()][usize::from(line.holds)] = self.lines.len() as u16;
        self.lines.push(line);
    }

    /// Takes back every line but the first `kept`.
    pub(super) fn rewind(&mut self, kept: usize) {
        for line in self.lines.drain(kept..) {
            let Candidate { cell, digit } = line.candidate;
            if line.holds {
                self.held[cell].remove(digit);
            } else {
                self.left[cell].insert(digit);
                self.places[digit].insert(cell);
            }
            if let Reason::Refuted(lemma) = line.reason {
                self.lemmas.truncate(usize::from(lemma));
            }
        }
    }
}
