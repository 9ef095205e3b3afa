//! The mix of cage sizes that a good killer has.

use super::random::Random;
use super::symmetry::Symmetry;
use crate::logic::Grade;
use crate::puzzle::CellSet;

pub(super) const LARGEST_CAGE: usize = 7;
/// Of more than four cells.
const MOST_LARGE_CAGES: usize = 3;
const FEWEST_CAGES: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Mix {
    /// Cage counts by size: one, two, three, four, and more cells.
    aim: [usize; 5],
    most_single_cells: usize,
    most_cages: usize,
}

impl Mix {
    /// Close to the average of published killers.
    const USUAL: Mix = Mix { aim: [0, 18, 7, 3, 2], most_single_cells: 0, most_cages: 36 };
    /// Singles alone get nowhere without one-cell cages to start from.
    const EASY: Mix = Mix { aim: [12, 11, 5, 6, 2], most_single_cells: 14, most_cages: 36 };
    /// A one-cell cage's image is seldom where it would help, so it takes more of them.
    const EASY_SYMMETRIC: Mix =
        Mix { aim: [15, 13, 6, 4, 1], most_single_cells: 17, most_cages: 41 };

    pub(super) fn new(grade: Grade, symmetry: Symmetry) -> Mix {
        match (grade, symmetry) {
            (Grade::Easy, Symmetry::None) => Mix::EASY,
            (Grade::Easy, _) => Mix::EASY_SYMMETRIC,
            _ => Mix::USUAL,
        }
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
        let over_limits = cages.len().abs_diff(cages.len().clamp(FEWEST_CAGES, self.most_cages))
            + counts[0].saturating_sub(self.most_single_cells)
            + counts[4].saturating_sub(MOST_LARGE_CAGES);
        let gaps = counts.into_iter().zip(self.aim).map(|(count, aim)| aim.abs_diff(count));
        gaps.sum::<usize>() + 20 * over_limits
    }
}
