//! A digit in a cell, and sets of those.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

/// A digit in a cell: one that is possible there, placed there, or ruled out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Candidate {
        Candidate { cell, digit }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// A set of candidates, held as the cells of each digit. Index it by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CandidateSet([CellSet; 9]);

/// As one number, since the chain search hashes every loop that it meets.
impl Hash for CandidateSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.0.iter().fold(0, |mix, cells| mix.rotate_left(13) ^ cells.bits()));
    }
}

impl CandidateSet {
    pub(crate) const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; 9]);

    /// Each of the digits in each of the cells.
    pub(crate) fn of(cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        set.add(cells, digits);
        set
    }

    /// Adds each of the digits in each of the cells.
    #[inline]
    pub(crate) fn add(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits {
            self[digit] |= cells;
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// The cells that have a member.
    #[inline]
    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    /// The digits that have a member.
    pub(crate) fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub(crate) fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The members, cell by cell in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + '_ {
        let in_cell =
            |cell| self.digits_in(cell).iter().map(move |digit| Candidate { cell, digit });
        self.cells().iter().flat_map(in_cell)
    }

    #[inline]
    fn zip(
        self,
        other: CandidateSet,
        combine: impl Fn(CellSet, CellSet) -> CellSet,
    ) -> CandidateSet {
        CandidateSet(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOr for CandidateSet {
    type Output = CandidateSet;

    fn bitor(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: CandidateSet) {
        *self = *self | other;
    }
}

impl BitAnd for CandidateSet {
    type Output = CandidateSet;

    fn bitand(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = CandidateSet;

    fn sub(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::sub)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
