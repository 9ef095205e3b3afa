//! One move of a human solution, with everything needed to draw it and to explain it.

use std::fmt;

use super::technique::Technique;
use crate::puzzle::{Cage, Candidate, CandidateSet, CellSet, Clue, DigitSet, Unit};
use crate::words::joined;

/// What a step does to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Place(Candidate),
    /// Only candidates that the position still has, and at least one.
    Remove(CandidateSet),
}

impl Effect {
    pub(crate) fn removed(&self) -> CandidateSet {
        match *self {
            Effect::Place(_) => CandidateSet::EMPTY,
            Effect::Remove(removed) => removed,
        }
    }

    /// The digits that are settled once it is made among these candidates: the one that it places,
    /// or the last candidate of each cell that it leaves with one.
    pub(crate) fn digits_left(&self, candidates: &CandidateSet) -> CandidateSet {
        match *self {
            Effect::Place(placed) => [placed].into_iter().collect(),
            Effect::Remove(removed) => {
                let left = *candidates - removed;
                let last = |cell| Some(Candidate::new(cell, left.digits_in(cell).single()?));
                removed.cells().iter().filter_map(last).collect()
            }
        }
    }
}

/// An almost locked set. The sets of a step are called A, B, C and so on, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedSet {
    pub(crate) name: char,
    pub(crate) cells: CellSet,
    /// Its candidates.
    pub(crate) digits: DigitSet,
    /// Those by which the argument comes into it and goes out.
    pub(crate) linking: DigitSet,
}

/// `set A (r1c2 r1c4: 2/5/7)`.
impl fmt::Display for NamedSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "set {} ({}: {})", self.name, joined(self.cells, " "), joined(self.digits, "/"))
    }
}

/// One inference in a chain, for stepping through it on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    /// What is true after this link, under the supposition. Of a group, one is true.
    pub(crate) on: CandidateSet,
    /// What is false after this link, under the supposition.
    pub(crate) off: CandidateSet,
    /// What it follows from, where that is one node: an arrow can be drawn from there.
    pub(crate) from: CandidateSet,
    /// The cells that can no longer be filled, if it is the contradiction.
    pub(crate) broken: CellSet,
    /// Whether it opens a new supposition, so that earlier links' marks no longer hold.
    pub(crate) starts_branch: bool,
    /// Its reason in a word or two, for a list of links: `row 3`, `same cell`.
    pub(crate) why: String,
    /// The inference and its reason, as a sentence.
    pub(crate) text: String,
}

impl Link {
    /// The candidates that it finds true, or else false. A link that only sums up has no node.
    pub(crate) fn node(&self) -> Option<CandidateSet> {
        (self.on.is_empty() != self.off.is_empty()).then(|| self.on | self.off)
    }
}

/// Why a step holds: the pattern to draw, and the words to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reasoning {
    /// A closer name than the technique's, where there is one: `naked pair`, `claiming`.
    pub(crate) name: Option<&'static str>,
    /// Roughly where to look, without giving the move away. It completes "Look …": `in box 3`.
    pub(crate) whereabouts: String,
    /// The cells that make the pattern.
    pub(crate) cells: CellSet,
    /// Cells with a second role in it: a fin, a wing's pivot, outies beside innies.
    pub(crate) other_cells: CellSet,
    pub(crate) units: Vec<Unit>,
    pub(crate) cages: Vec<Cage>,
    /// Those of a variant's clues that have a place on the grid.
    pub(crate) clues: Vec<Clue>,
    pub(crate) digits: DigitSet,
    /// The candidates that the argument turns on.
    pub(crate) keys: CandidateSet,
    /// The candidates whose absence the argument relies on: a digit throughout a unit for a
    /// hidden single, every digit of a cell for a naked one. It may hold more, even candidates
    /// that are present, but never less. A hint shows these cells' candidates, and follows them
    /// back to the earlier steps that this one needs.
    pub(crate) premises: CandidateSet,
    /// The inferences of a chain or a forcing step, in order. Empty for other techniques.
    pub(crate) links: Vec<Link>,
    /// A chain in Eureka notation. Empty for other techniques.
    pub(crate) notation: String,
    pub(crate) sets: Vec<NamedSet>,
    /// The argument and its conclusion in whole sentences, with the real cells and sums. For a
    /// step with links it is the summary, and the links hold the detail.
    pub(crate) text: String,
}

/// One move of a human solution: a digit to place or candidates to remove, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) effect: Effect,
    pub(crate) reasoning: Reasoning,
}

impl Step {
    /// The technique that finds it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The whole reasoning in words, with the real cells and the real arithmetic.
    pub fn text(&self) -> String {
        let links = self.reasoning.links.iter().map(|link| link.text.as_str());
        links.chain([self.reasoning.text.as_str()]).collect::<Vec<_>>().join(" ")
    }

    /// The digits that it places.
    pub fn placements(&self) -> Vec<Candidate> {
        match self.effect {
            Effect::Place(candidate) => vec![candidate],
            Effect::Remove(_) => Vec::new(),
        }
    }

    /// The candidates that it rules out.
    pub fn eliminations(&self) -> Vec<Candidate> {
        match &self.effect {
            Effect::Place(_) => Vec::new(),
            Effect::Remove(candidates) => candidates.iter().collect(),
        }
    }

    /// The closest name for it: `naked pair` where the technique is `naked pair or triple`.
    pub(crate) fn name(&self) -> &'static str {
        self.reasoning.name.unwrap_or(self.technique.name())
    }
}
