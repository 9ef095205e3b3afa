//! How hard a puzzle is within its grade.

use std::fmt;
use std::ops::RangeInclusive;

use super::grade::Grade;
use super::newcomer::{are_small, beyond_a_newcomer};
use super::position::Position;
use super::solver::{Rating, Solver};
use super::technique::Technique;
use crate::puzzle::{Cage, Kind, Puzzle};

/// A part of a grade. It depends on the puzzle alone, so it is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Level {
    Gentle,
    Regular,
    Tough,
}

impl Level {
    pub(crate) const ALL: &'static [Level] = &[Level::Gentle, Level::Regular, Level::Tough];

    /// The name in flags and output.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Level::Gentle => "gentle",
            Level::Regular => "regular",
            Level::Tough => "tough",
        }
    }

    /// The level of the puzzle that was rated so, if it has a grade. The loads are those of the
    /// standard grid, so a variant has none.
    pub(crate) fn of(puzzle: &Puzzle, rating: &Rating) -> Option<Level> {
        let (kind, grade) = (puzzle.kind(), rating.grade().filter(|_| puzzle.is_standard())?);
        if (kind, grade) == (Kind::Killer, Grade::Medium)
            && are_small(puzzle.cages().iter().map(Cage::cells))
            && beyond_a_newcomer(puzzle).is_empty()
        {
            return Some(Level::Gentle);
        }
        let load = load(puzzle, rating, grade);
        let is_tough = load >= *Level::Tough.loads(kind, grade).start()
            && rating.hardest().is_some_and(|it| Level::Tough.hardest(kind, grade).contains(&it));
        Some(if is_tough || rating.hardest() >= Some(Technique::ForcingChain) {
            Level::Tough
        } else if load < *Level::Regular.loads(kind, grade).start() {
            Level::Gentle
        } else {
            Level::Regular
        })
    }

    /// How far a puzzle is from being of this level: zero only if it is.
    pub(crate) fn distance(self, puzzle: &Puzzle, rating: &Rating) -> usize {
        match rating.grade() {
            _ if Level::of(puzzle, rating) == Some(self) => 0,
            None => usize::MAX,
            Some(grade) => {
                let (load, loads) = (load(puzzle, rating, grade), self.loads(puzzle.kind(), grade));
                1 + loads.start().saturating_sub(load) + load.saturating_sub(*loads.end())
            }
        }
    }

    /// What the hardest technique of such a puzzle can be. In a tough killer it is cage logic,
    /// where the grade has any. Forcing is always tough.
    pub(crate) fn hardest(self, kind: Kind, grade: Grade) -> RangeInclusive<Technique> {
        use Technique::*;
        match (self, kind, grade) {
            (Level::Gentle, Kind::Killer, Grade::Medium) => CageCombinations..=Rule45Unit,
            (Level::Tough, Kind::Killer, Grade::Medium) => Rule45Unit..=CageUnitOverlap,
            (Level::Tough, Kind::Killer, Grade::Hard) => CageNoRepeat..=InnieOutieDifference,
            (Level::Tough, Kind::Killer, Grade::Master) => BlockedCombination..=MultiCellDifference,
            (Level::Gentle | Level::Regular, _, Grade::Extreme) => XChain..=GroupedAic,
            _ => Technique::of_grade(grade),
        }
    }

    /// The range of [`load`] that it stands for.
    fn loads(self, kind: Kind, grade: Grade) -> RangeInclusive<usize> {
        let [regular, tough] = match (kind, grade) {
            (Kind::Classic, Grade::Easy) => [5, 7],
            (Kind::Classic, Grade::Medium | Grade::Hard | Grade::Master) => [2, 4],
            (Kind::Classic, Grade::Expert | Grade::Extreme) => [3, 6],
            (Kind::Killer, Grade::Easy) => [17, 19],
            // No load makes this one gentle.
            (Kind::Killer, Grade::Medium) => [0, 10],
            (Kind::Killer, Grade::Hard | Grade::Master) => [3, 6],
            (Kind::Killer, Grade::Expert) => [6, 11],
            (Kind::Killer, Grade::Extreme) => [17, 25],
        };
        match self {
            Level::Gentle => 0..=usize::saturating_sub(regular, 1),
            Level::Regular => regular..=tough - 1,
            Level::Tough => tough..=usize::MAX,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// How often the solver must find something: the steps of the puzzle's own grade, or for an easy
/// one, the waves in which its singles open up.
fn load(puzzle: &Puzzle, rating: &Rating, grade: Grade) -> usize {
    let counted_from = match (puzzle.kind(), grade) {
        (_, Grade::Easy) => {
            let mut solver = Solver::new(Position::new(puzzle, puzzle.givens()));
            return std::iter::from_fn(|| (solver.place_singles() > 0).then_some(())).count();
        }
        // Few puzzles of these grades have more than a step or two of their own.
        (_, Grade::Expert) => Grade::Hard,
        (Kind::Killer, Grade::Extreme) => Grade::Master,
        _ => grade,
    };
    // Every killer takes dozens of looks at its cages.
    let counts = |it: Technique| it.grade() >= counted_from && it != Technique::CageCombinations;
    rating.uses.iter().filter(|&&(technique, _)| counts(technique)).map(|&(_, steps)| steps).sum()
}
