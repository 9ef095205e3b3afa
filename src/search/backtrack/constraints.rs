//! Applying every rule of a killer until none has more to say.

use super::board::{Board, Contradiction, LANES, Slot};
use super::bounds::BoundsRule;
use super::cage::{CageRule, forbid_repeats};
use super::lanes::Vector;
use super::rules;
use super::sums::{Sum, derived_sums};
use crate::puzzle::{Cage, CellSet, Puzzle, Unit};

/// A bit for each constraint. There is room for 81 cages; derived sums get what is left.
type ConstraintSet = u128;

/// A rule beyond those of the units, and the cells that it binds.
struct Constraint {
    slots: Vec<Slot>,
    rule: Rule,
}

enum Rule {
    Cage(CageRule),
    NoRepeats,
    Bounds(BoundsRule),
}

impl Constraint {
    fn new(cells: CellSet, rule: Rule) -> Constraint {
        Constraint { slots: Slot::all_of(cells).collect(), rule }
    }

    fn of_cage(cage: &Cage) -> Constraint {
        let cells = cage.cells();
        let sum = cage.sum().or((cells.len() == 9).then_some(Unit::SUM));
        Constraint::new(
            cells,
            sum.map_or(Rule::NoRepeats, |sum| Rule::Cage(CageRule::new(cells, sum))),
        )
    }

    fn of_sum(sum: &Sum, puzzle: &Puzzle) -> Constraint {
        let rule = match u8::try_from(sum.total) {
            Ok(total) if !sum.added.is_empty() && sum.is_like_a_cage(puzzle) => {
                Rule::Cage(CageRule::new(sum.added, total))
            }
            _ => Rule::Bounds(BoundsRule::new(sum)),
        };
        Constraint::new(sum.cells(), rule)
    }

    #[inline(always)]
    fn apply<V: Vector>(&self, board: &mut Board) -> Result<(), Contradiction> {
        match &self.rule {
            Rule::Cage(rule) => rule.apply::<V>(board),
            Rule::NoRepeats => forbid_repeats(board, &self.slots),
            Rule::Bounds(rule) => rule.apply(board),
        }
    }
}

/// Which rule found that a board has no solution.
pub(super) enum Failure<'a> {
    Units,
    /// The cage or sum of these cells.
    Constraint(&'a [Slot]),
}

pub(super) struct Constraints {
    all: Vec<Constraint>,
    /// For each slot, the constraints that bind it.
    watchers: [ConstraintSet; Slot::COUNT],
}

impl Constraints {
    pub(super) fn new(puzzle: &Puzzle) -> Constraints {
        let sums = derived_sums(puzzle);
        let cages = puzzle.cages().iter().map(Constraint::of_cage);
        let all = cages.chain(sums.iter().map(|sum| Constraint::of_sum(sum, puzzle)));
        let all: Vec<Constraint> = all.take(ConstraintSet::BITS as usize).collect();
        let mut watchers = [0; Slot::COUNT];
        for (index, constraint) in all.iter().enumerate() {
            for slot in &constraint.slots {
                watchers[slot.index()] |= 1 << index;
            }
        }
        Constraints { all, watchers }
    }

    /// The cells of each constraint.
    pub(super) fn scopes(&self) -> impl Iterator<Item = &[Slot]> {
        self.all.iter().map(|constraint| constraint.slots.as_slice())
    }

    /// Applies the rules until nothing changes. If the board comes from one that was `settled`,
    /// only the constraints on cells that differ from it need another look.
    #[inline(always)]
    pub(super) fn settle<V: Vector>(
        &self,
        board: &mut Board,
        settled: Option<&Board>,
    ) -> Result<(), Failure<'_>> {
        let (mut seen, mut due) = match settled {
            Some(settled) => (*settled, 0),
            None => (*board, !ConstraintSet::MAX.unbounded_shl(self.all.len() as u32)),
        };
        loop {
            if rules::settle::<V>(std::slice::from_mut(board)) == 0 {
                return Err(Failure::Units);
            }
            due |= self.watching_changes::<V>(&seen, board);
            seen = *board;
            while due != 0 {
                let constraint = &self.all[due.trailing_zeros() as usize];
                due &= due - 1;
                if constraint.apply::<V>(board).is_err() {
                    return Err(Failure::Constraint(&constraint.slots));
                }
            }
            if *board == seen {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn watching_changes<V: Vector>(&self, before: &Board, after: &Board) -> ConstraintSet {
        // Three planes to a word make for fewer loops, and so fewer mispredicted ends.
        let mut watching = 0;
        for first in [0, 3, 6] {
            let mut changed = 0;
            for nth in 0..3 {
                let (before, after) = (&before.0[first + nth], &after.0[first + nth]);
                let lanes = (V::from_plane(before) ^ V::from_plane(after)).occupied_lanes();
                changed |= u64::from(lanes) << (nth * LANES);
            }
            while changed != 0 {
                watching |= self.watchers[first * LANES + changed.trailing_zeros() as usize];
                changed &= changed - 1;
            }
        }
        watching
    }
}
