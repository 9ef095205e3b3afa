//! Applying every rule of a killer until none has more to say.

use super::board::{Board, Contradiction, LANES, Spot};
use super::bounds::BoundsRule;
use super::cage::{CageRule, forbid_repeats};
use super::lanes::Vector;
use super::rules;
use super::sums::derived_sums;
use crate::puzzle::{Cage, CellSet, Geometry, Puzzle, SumSet};

/// A bit for each constraint of a [`Block`].
type ConstraintSet = u128;

/// A rule beyond those of the units, and the cells that it binds.
struct Constraint {
    spots: Vec<Spot>,
    rule: Rule,
}

enum Rule {
    Cage(CageRule),
    NoRepeats,
    Bounds(BoundsRule),
}

impl Constraint {
    fn new(cells: CellSet, rule: Rule) -> Constraint {
        Constraint { spots: Spot::all_of(cells).collect(), rule }
    }

    fn of_cage(cage: &Cage, geometry: &Geometry) -> Constraint {
        let cells = cage.cells();
        let holds_every_digit = cells.len() == geometry.digits().len();
        let sum = cage.sum().or(holds_every_digit.then_some(geometry.unit_total()));
        let rule = |sum| Rule::Cage(CageRule::new(geometry, cells, sum));
        Constraint::new(cells, sum.map_or(Rule::NoRepeats, rule))
    }

    fn of_sum(sum: &SumSet, puzzle: &Puzzle) -> Constraint {
        let rule = match u8::try_from(sum.sum) {
            Ok(total) if !sum.cells.is_empty() && sum.acts_as_cage(puzzle) => {
                Rule::Cage(CageRule::new(puzzle.geometry(), sum.cells, total))
            }
            _ => Rule::Bounds(BoundsRule::new(sum)),
        };
        let spots = Spot::all_of(sum.added()).chain(Spot::all_of(sum.subtracted)).collect();
        Constraint { spots, rule }
    }

    #[inline(always)]
    fn apply<V: Vector>(&self, board: &mut Board) -> Result<(), Contradiction> {
        match &self.rule {
            Rule::Cage(rule) => rule.apply::<V>(board, &self.spots),
            Rule::NoRepeats => forbid_repeats(board, &self.spots),
            Rule::Bounds(rule) => rule.apply(board, &self.spots),
        }
    }
}

/// Which rule found that a board has no solution.
pub(super) enum Failure<'a> {
    Units,
    /// The cage or sum of these cells.
    Constraint(&'a [Spot]),
}

/// As many constraints as a [`ConstraintSet`] has bits. Most killers need only one block.
struct Block {
    members: Vec<Constraint>,
    /// For each spot, the members that bind it.
    watchers: [ConstraintSet; Spot::COUNT],
}

/// A bit for each spot. Three planes to a word make for fewer loops, and so fewer mispredicted ends.
type SpotSet = [u64; 3];

impl Block {
    fn new(members: Vec<Constraint>) -> Block {
        let mut watchers = [0; Spot::COUNT];
        for (index, constraint) in members.iter().enumerate() {
            for spot in &constraint.spots {
                watchers[spot.index()] |= 1 << index;
            }
        }
        Block { members, watchers }
    }

    #[inline(always)]
    fn watching(&self, spots: SpotSet) -> ConstraintSet {
        let mut watching = 0;
        for (word, mut spots) in spots.into_iter().enumerate() {
            while spots != 0 {
                watching |= self.watchers[word * 3 * LANES + spots.trailing_zeros() as usize];
                spots &= spots - 1;
            }
        }
        watching
    }
}

pub(super) struct Constraints(Vec<Block>);

impl Constraints {
    pub(super) fn new(puzzle: &Puzzle) -> Constraints {
        let sums = derived_sums(puzzle);
        let cages = puzzle.cages().iter().map(|cage| Constraint::of_cage(cage, puzzle.geometry()));
        Constraints::of(cages.chain(sums.iter().map(|sum| Constraint::of_sum(sum, puzzle))))
    }

    fn of(mut all: impl Iterator<Item = Constraint>) -> Constraints {
        let next_block = || {
            let members: Vec<_> = all.by_ref().take(ConstraintSet::BITS as usize).collect();
            (!members.is_empty()).then(|| Block::new(members))
        };
        Constraints(std::iter::from_fn(next_block).collect())
    }

    /// The cells of each constraint.
    pub(super) fn scopes(&self) -> impl Iterator<Item = &[Spot]> {
        self.0.iter().flat_map(|block| &block.members).map(|member| member.spots.as_slice())
    }

    /// Applies the rules until nothing changes. If the board comes from one that was `settled`,
    /// only the constraints on cells that differ from it need another look.
    #[inline(always)]
    pub(super) fn settle<V: Vector>(
        &self,
        board: &mut Board,
        settled: Option<&Board>,
    ) -> Result<(), Failure<'_>> {
        let (mut seen, mut all_are_due) = (*settled.unwrap_or(board), settled.is_none());
        loop {
            if rules::settle::<V>(std::slice::from_mut(board)) == 0 {
                return Err(Failure::Units);
            }
            let changed = differences::<V>(&seen, board);
            seen = *board;
            for block in &self.0 {
                let mut due = match all_are_due {
                    true => !ConstraintSet::MAX.unbounded_shl(block.members.len() as u32),
                    false => block.watching(changed),
                };
                while due != 0 {
                    let constraint = &block.members[due.trailing_zeros() as usize];
                    due &= due - 1;
                    if constraint.apply::<V>(board).is_err() {
                        return Err(Failure::Constraint(&constraint.spots));
                    }
                }
            }
            if *board == seen {
                return Ok(());
            }
            all_are_due = false;
        }
    }
}

#[inline(always)]
fn differences<V: Vector>(before: &Board, after: &Board) -> SpotSet {
    let mut changed = [0; 3];
    for plane in 0..9 {
        let lanes = V::from_plane(&before.0[plane]) ^ V::from_plane(&after.0[plane]);
        changed[plane / 3] |= u64::from(lanes.occupied_lanes()) << (plane % 3 * LANES);
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, grid};
    use crate::search::backtrack::portable::Words;

    #[test]
    fn a_constraint_counts_however_many_come_before_it() {
        let no_repeats = |names| Constraint::new(cells(names), Rule::NoRepeats);
        let repeating = Board::new(&grid("7...........7"));
        for earlier in [0, 127, 128, 300] {
            let idle = (0..earlier).map(|_| no_repeats("r9c8 r9c9"));
            let constraints = Constraints::of(idle.chain([no_repeats("r1c1 r2c4")]));
            for parent in [None, Some(&Board::OPEN)] {
                let outcome = constraints.settle::<Words>(&mut repeating.clone(), parent);
                assert!(matches!(outcome, Err(Failure::Constraint(_))), "after {earlier}");
            }
        }
    }
}
