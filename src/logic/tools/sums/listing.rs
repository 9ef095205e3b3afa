//! The combinations of any cells with a sum, for a player to read.

use super::sum_set::Options;
use crate::order::Order;
use crate::puzzle::{Digit, Puzzle, SumSet};

/// Cells with more fillings than this have too many combinations to be of use.
const MOST_FILLINGS: usize = 5000;

impl SumSet {
    /// Each choice of digits that fits, in ascending order, unless there are too many to list. A
    /// digit repeats where its cells do not see each other.
    pub(crate) fn listed(&self, puzzle: &Puzzle, options: &Options) -> Option<Vec<Vec<Digit>>> {
        if self.acts_as_cage(puzzle) {
            return Some(self.combinations(options).map(Vec::from_iter).collect());
        }
        let fillings = self.few_fillings(puzzle, options, MOST_FILLINGS)?.into_iter();
        let mut lists: Vec<Vec<Digit>> =
            fillings.map(|filling| filling.into_iter().flatten().collect()).collect();
        lists.iter_mut().for_each(|list| list.order());
        lists.order();
        lists.dedup();
        Some(lists)
    }
}
