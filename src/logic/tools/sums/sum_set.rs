//! The ways of filling open cells that have a known sum.

use std::ops::ControlFlow;

use super::distinct;
use super::fillings::{self, MOST_TERMS, Term};
use crate::logic::findings::Effort;
use crate::logic::position::Position;
use crate::puzzle::{Cage, CandidateSet, CellSet, DigitSet, PerCell, Puzzle, SumSet};

/// The digits that each cell may take: a position's candidates, or those under a supposition.
pub(in crate::logic) type Options = PerCell<DigitSet>;

/// Each cage that has a sum and open cells, with those cells.
pub(in crate::logic) fn open_cages<'a, 'p>(
    position: &'a Position<'p>,
) -> impl Iterator<Item = (&'p Cage, SumSet)> + use<'a, 'p> {
    let left = |cage| SumSet::left_of(cage, position.grid(), position.open());
    position.puzzle().cages().iter().filter_map(move |cage| Some((cage, left(cage)?)))
}

/// What the techniques ask of a set of up to nine cells.
impl SumSet {
    /// The fewer its cells and its combinations, the sooner a person works it out.
    pub(in crate::logic) fn effort(&self) -> Effort {
        (self.cells.len() + self.all_combinations().len()) as Effort
    }

    /// The combinations that the cells can take. The set must act as a cage.
    pub(in crate::logic) fn combinations(
        &self,
        options: &Options,
    ) -> impl Iterator<Item = DigitSet> + use<> {
        let (options, size) = self.options(options);
        let offered: DigitSet = options.into_iter().collect();
        self.all_combinations().iter().copied().filter(move |&combination| {
            combination.is_subset(offered) && distinct::can_take(&options[..size], combination)
        })
    }

    /// The options that are in no filling: all of them, if there is no way to reach the sum.
    pub(in crate::logic) fn unsupported(&self, puzzle: &Puzzle, options: &Options) -> CandidateSet {
        if self.acts_as_cage(puzzle) {
            return self.unsupported_by(options, self.all_combinations());
        }
        match self.terms(puzzle, options) {
            Some((mut terms, size)) => {
                self.outside(options, fillings::support(&mut terms[..size], self.sum))
            }
            None => CandidateSet::EMPTY,
        }
    }

    /// The options that are in no arrangement of these combinations. The set must act as a cage.
    pub(in crate::logic) fn unsupported_by(
        &self,
        options: &Options,
        combinations: &[DigitSet],
    ) -> CandidateSet {
        let (own, size) = self.options(options);
        let offered: DigitSet = own.into_iter().collect();
        let usable = combinations.iter().copied().filter(|set| set.is_subset(offered));
        self.outside(options, distinct::support(&own[..size], usable))
    }

    /// The fillings, each a digit for every cell in reading order, unless there are over `most`.
    pub(in crate::logic) fn few_fillings(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        most: usize,
    ) -> Option<Vec<Vec<DigitSet>>> {
        let (terms, size) = self.terms(puzzle, options)?;
        let mut found = Vec::new();
        fillings::each_filling(&terms[..size], self.sum, &mut |filling| {
            found.push(filling.to_vec());
            if found.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (found.len() <= most).then_some(found)
    }

    #[inline]
    fn options(&self, options: &Options) -> ([DigitSet; 9], usize) {
        let mut own = [DigitSet::EMPTY; 9];
        let size = own.iter_mut().zip(self.cells).map(|(own, cell)| *own = options[cell]).count();
        (own, size)
    }

    /// `None` if there are too many cells to search.
    fn terms(&self, puzzle: &Puzzle, options: &Options) -> Option<([Term; MOST_TERMS], usize)> {
        let mut terms = [Term::default(); MOST_TERMS];
        for (index, cell) in self.cells.iter().enumerate() {
            let seen = self.cells.iter().rev().map(|other| puzzle.peers(cell).contains(other));
            *terms.get_mut(index)? = Term {
                options: options[cell],
                subtracted: self.subtracted.contains(cell),
                sees: seen.fold(0, |bits, sees| bits << 1 | u16::from(sees)),
            };
        }
        Some((terms, self.cells.len()))
    }

    #[inline]
    fn outside(&self, options: &Options, support: [DigitSet; 9]) -> CandidateSet {
        let mut outside = CandidateSet::EMPTY;
        for (cell, supported) in self.cells.iter().zip(support) {
            outside.add(CellSet::only(cell), options[cell] - supported);
        }
        outside
    }
}

/// The digits that every one of the combinations has; none, if there is no combination.
pub(in crate::logic) fn common_digits(
    combinations: impl IntoIterator<Item = DigitSet>,
) -> DigitSet {
    combinations.into_iter().reduce(|common, digits| common & digits).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::step::Effect;
    use crate::logic::testing::{Sketch, shorthand};
    use crate::puzzle::notation::cells;

    fn unsupported(set: SumSet) -> String {
        let sketch = Sketch::blank();
        let position = sketch.position();
        shorthand(&Effect::Remove(set.unsupported(position.puzzle(), position.by_cell())))
    }

    #[test]
    fn cells_repeat_a_digit_unless_they_see_each_other() {
        assert_eq!(unsupported(SumSet::new(cells("r1c1 r1c9"), 16)), "r1c1-1234568 r1c9-1234568");
        assert_eq!(unsupported(SumSet::new(cells("r1c1 r2c9"), 16)), "r1c1-123456 r2c9-123456");
    }

    #[test]
    fn a_subtracted_cell_counts_against_the_sum() {
        let set = SumSet { cells: cells("r1c1 r2c9"), subtracted: cells("r1c1"), sum: -7 };
        assert_eq!(unsupported(set), "r1c1-1234567 r2c9-3456789");
    }

    #[test]
    fn a_difference_of_zero_is_legal_unless_the_cells_see_each_other() {
        let equal = |names| SumSet { cells: cells(names), subtracted: cells("r1c1"), sum: 0 };
        assert_eq!(unsupported(equal("r1c1 r2c9")), "");
        assert_eq!(unsupported(equal("r1c1 r2c2")), "r1c1-123456789 r2c2-123456789");
    }

    #[test]
    fn a_sum_out_of_reach_supports_nothing() {
        for sum in [-300, 1, 300] {
            let lost = unsupported(SumSet::new(cells("r1c1 r2c9"), sum));
            assert_eq!(lost, "r1c1-123456789 r2c9-123456789");
        }
    }
}
