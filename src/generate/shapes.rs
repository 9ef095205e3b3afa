//! The mix of cage sizes that a good killer has.

use super::random::Random;
use crate::logic::Grade;
use crate::puzzle::CellSet;

pub(super) const LARGEST_CAGE: usize = 7;

/// How many cages to aim for with one, two, three, four, and more cells.
#[derive(Clone, Copy)]
pub(super) struct Mix([usize; 5]);

impl Mix {
    /// Close to the average of published killers.
    const USUAL: Mix = Mix([0, 18, 7, 3, 2]);
    /// Singles alone get nowhere without one-cell cages to start from.
    const EASY: Mix = Mix([14, 8, 7, 5, 2]);

    pub(super) fn for_grade(grade: Grade) -> Mix {
        if grade == Grade::Easy { Mix::EASY } else { Mix::USUAL }
    }

    pub(super) fn allows_single_cells(self) -> bool {
        self.0[0] > 0
    }

    /// A size, drawn in proportion to the mix.
    pub(super) fn draw(self, random: &mut Random) -> usize {
        let mut sizes =
            (1..).zip(self.0).flat_map(|(size, count)| std::iter::repeat_n(size, count));
        sizes.nth(random.below(self.0.iter().sum())).unwrap_or(2)
    }

    /// How many cages too many or too few there are, size by size. A stray count or size weighs more.
    pub(super) fn misfit(self, cages: &[CellSet]) -> usize {
        let mut counts = [0; 5];
        cages.iter().for_each(|cage| counts[cage.len().min(5) - 1] += 1);
        let stray = cages.len().abs_diff(cages.len().clamp(24, 36))
            + if self.allows_single_cells() { 0 } else { counts[0] };
        let gaps = counts.into_iter().zip(self.0).map(|(count, wanted)| wanted.abs_diff(count));
        gaps.sum::<usize>() + 20 * stray
    }
}
