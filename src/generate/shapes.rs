//! The mix of cage sizes that a good killer has.

use super::random::Random;
use super::request::Request;
use super::scale::by_area;
use super::symmetry::Symmetry;
use crate::logic::{Grade, are_small};
use crate::puzzle::CellSet;

#[derive(Clone, Copy)]
pub(super) struct Mix {
    /// Cage counts by size: one, two, three, four, and more cells.
    aim: [usize; 5],
    pub(super) largest_cage: usize,
    most_single_cells: usize,
    /// Of more than four cells.
    most_large_cages: usize,
    fewest_cages: usize,
    most_cages: usize,
    /// Whether the cages must be as small as a newcomer likes them.
    small: bool,
}

impl Mix {
    /// Close to the average of published killers.
    const USUAL: Mix = Mix {
        aim: [0, 18, 7, 3, 2],
        largest_cage: 7,
        most_single_cells: 0,
        most_large_cages: 3,
        fewest_cages: 24,
        most_cages: 36,
        small: false,
    };
    const FIRST: Mix = Mix { aim: [0, 23, 9, 2, 0], largest_cage: 4, small: true, ..Mix::USUAL };
    /// After a quarter turn the middle cage is itself again, so it has one cell or at least five.
    const FIRST_QUARTERED: Mix = Mix { aim: [1, 16, 16, 0, 0], most_single_cells: 1, ..Mix::FIRST };
    /// Singles alone get nowhere without one-cell cages to start from.
    const EASY: Mix =
        Mix { aim: [13, 9, 6, 8, 0], largest_cage: 4, most_single_cells: 14, ..Mix::USUAL };
    /// A one-cell cage's image is seldom where it would help, so it takes more of them.
    const EASY_SYMMETRIC: Mix =
        Mix { aim: [15, 13, 8, 4, 0], most_single_cells: 17, most_cages: 41, ..Mix::EASY };

    pub(super) fn new(request: &Request) -> Mix {
        let mix = match (request.grade, request.pattern()) {
            (Grade::Easy, Symmetry::None) => Mix::EASY,
            (Grade::Easy, _) => Mix::EASY_SYMMETRIC,
            (_, Symmetry::QuarterTurn) if request.is_first_killer() => Mix::FIRST_QUARTERED,
            _ if request.is_first_killer() => Mix::FIRST,
            _ => Mix::USUAL,
        };
        let scaled = |count| by_area(count, request.size);
        Mix {
            aim: mix.aim.map(scaled),
            largest_cage: mix.largest_cage.min(request.size.side() - 1),
            most_single_cells: scaled(mix.most_single_cells),
            most_large_cages: scaled(mix.most_large_cages),
            fewest_cages: scaled(mix.fewest_cages),
            most_cages: scaled(mix.most_cages),
            small: mix.small,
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
        let over_limits =
            cages.len().abs_diff(cages.len().clamp(self.fewest_cages, self.most_cages))
                + counts[0].saturating_sub(self.most_single_cells)
                + counts[4].saturating_sub(self.most_large_cages)
                + usize::from(self.small && !are_small(cages.iter().copied()));
        let gaps = counts.into_iter().zip(self.aim).map(|(count, aim)| aim.abs_diff(count));
        gaps.sum::<usize>() + 20 * over_limits
    }
}
