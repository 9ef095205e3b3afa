//! One thing that follows from a supposition, and the ways in which a supposition can fail.

use crate::logic::findings::Effort;
use crate::logic::position::Position;
use crate::logic::tools::sums::sum_set::Options;
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Unit};

/// A clue with more open cells waits until some of them are filled.
pub(super) const MOST_CELLS_OF_A_SUM: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub(super) candidate: Candidate,
    /// Whether the candidate is found true or false.
    pub(super) holds: bool,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Supposed,
    /// Its cell has no other candidate left.
    LastInCell,
    /// Its digit has no other place left in the unit.
    LastInUnit(Unit),
    /// This candidate is true, in the same cell or in one that it sees.
    ExcludedBy(Candidate),
    /// It sees every place that its digit has left in the unit.
    Confined(Unit),
    /// It sees these cells, which see each other and have only these two digits left.
    NakedPair([Cell; 2], DigitSet),
    /// The sum cannot be met otherwise.
    Sum(SumUse),
    /// Supposing it as well fails, by the lemma with this index.
    Refuted(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contradiction {
    /// The candidate is found both true and false.
    Clash(Candidate),
    EmptyCell(Cell),
    NoPlace(Unit, Digit),
    Unmet(SumUse),
}

/// A sum, as an inference draws on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SumUse {
    /// Its place among the trial's sums.
    pub(super) index: u16,
    /// In a chain, the one candidate, found true or false, that it follows from. In a net, any
    /// earlier line may have a part.
    pub(super) after: Option<(Candidate, bool)>,
}

/// Candidates that an argument needs to be false: each of the digits in each of the cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Absent(pub(super) CellSet, pub(super) DigitSet);

impl From<Absent> for CandidateSet {
    fn from(Absent(cells, digits): Absent) -> CandidateSet {
        CandidateSet::of(cells, digits)
    }
}

/// Narrows a cell's options, once a candidate is found true or false.
pub(super) fn narrow(options: &mut Options, Candidate { cell, digit }: Candidate, holds: bool) {
    options[cell] &= if holds { DigitSet::only(digit) } else { !DigitSet::only(digit) };
}

impl Inference {
    pub(super) fn absent(&self, position: &Position) -> Absent {
        let Candidate { cell, digit } = self.candidate;
        let digits = DigitSet::only(digit);
        match self.reason {
            Reason::LastInCell => Absent(CellSet::only(cell), !digits),
            Reason::LastInUnit(unit) => Absent(position.cells_of(unit).without(cell), digits),
            Reason::Confined(unit) => {
                Absent(position.cells_of(unit) - position.puzzle().peers(cell), digits)
            }
            Reason::NakedPair(cells, pair) => Absent(cells.into_iter().collect(), !pair),
            Reason::Supposed | Reason::ExcludedBy(_) | Reason::Sum(_) | Reason::Refuted(_) => {
                Absent::default()
            }
        }
    }
}

impl Contradiction {
    pub(super) fn absent(self, position: &Position) -> Absent {
        match self {
            Contradiction::Clash(_) | Contradiction::Unmet(_) => Absent::default(),
            Contradiction::EmptyCell(cell) => Absent(CellSet::only(cell), DigitSet::ALL),
            Contradiction::NoPlace(unit, digit) => {
                Absent(position.cells_of(unit), DigitSet::only(digit))
            }
        }
    }
}

/// A supposition, and those of its consequences that lead to a conclusion.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    /// The supposition comes first.
    pub(super) lines: Vec<Inference>,
    /// One for each line that is [`Reason::Refuted`], in their order.
    pub(super) lemmas: Vec<Proof>,
    /// Without one, the last line is the conclusion.
    pub(super) contradiction: Option<Contradiction>,
    /// One for each inference, those of its lemmas included, and more for each sum to check.
    pub(super) effort: Effort,
}
