//! The mix of cage sizes that a good killer has.

use std::ops::RangeInclusive;

use super::random::Random;
use crate::logic::Grade;
use crate::puzzle::CellSet;

pub(super) const LARGEST_CAGE: usize = 7;
/// Of more than four cells.
const MOST_LARGE_CAGES: usize = 3;
const CAGES: RangeInclusive<usize> = 24..=36;

/// Cage counts by size: one, two, three, four, and more cells.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    aim: [usize; 5],
    most_single_cells: usize,
}

impl Mix {
    /// Close to the average of published killers.
    const USUAL: Mix = Mix { aim: [0, 18, 7, 3, 2], most_single_cells: 0 };
    /// Singles alone get nowhere without one-cell cages to start from.
    const EASY: Mix = Mix { aim: [12, 11, 5, 6, 2], most_single_cells: 14 };

    pub(super) fn for_grade(grade: Grade) -> Mix {
        if grade == Grade::Easy { Mix::EASY } else { Mix::USUAL }
    }

    pub(super) fn allows_single_cells(self) -> bool {
        self.most_single_cells > 0
    }

    /// A size, drawn in proportion to the mix.
    pub(super) fn draw(self, random: &mut Random) -> usize {
        let mut sizes =
            (1..).zip(self.aim).flat_map(|(size, count)| std::iter::repeat_n(size, count));
        sizes.nth(random.below(self.aim.iter().sum())).unwrap_or(2)
    }

    /// How many cages too many or too few there are, size by size. Breaking a limit weighs more
    /// than any tolerance.
    pub(super) fn misfit(self, cages: &[CellSet]) -> usize {
        let mut counts = [0_usize; 5];
        cages.iter().for_each(|cage| counts[cage.len().min(5) - 1] += 1);
        let over_limits = cages.len().abs_diff(cages.len().clamp(*CAGES.start(), *CAGES.end()))
            + counts[0].saturating_sub(self.most_single_cells)
            + counts[4].saturating_sub(MOST_LARGE_CAGES);
        let gaps = counts.into_iter().zip(self.aim).map(|(count, aim)| aim.abs_diff(count));
        gaps.sum::<usize>() + 20 * over_limits
    }
}
