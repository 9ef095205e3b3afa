//! The sums that a forcing argument can use: cages, the 45-rule's balances, and clues.

use std::collections::HashMap;

use super::clues::Condition;
use super::inference::MOST_CELLS_OF_A_SUM;
use crate::logic::findings::Effort;
use crate::logic::position::Position;
use crate::logic::tools::sums::sum_set::{Options, common_digits, open_cages};
use crate::order::Order;
use crate::puzzle::{Balance, Cage, Candidate, DigitSet, Puzzle, SumSet};

/// A balance of more cells seldom rules anything out, and is too much to check.
const MOST_CELLS: usize = 5;

#[derive(Clone, Debug)]
pub(super) enum Origin<'a> {
    Cage(Cage),
    Balance(Balance),
    Clue(Box<Condition<'a>>),
}

#[derive(Clone, Debug)]
pub(super) struct Sum<'a> {
    /// For a clue, only its cells count.
    pub(super) set: SumSet,
    pub(super) origin: Origin<'a>,
    pub(super) acts_as_cage: bool,
}

impl<'a> Sum<'a> {
    /// The cages, then the balances, smallest first, and then the clues.
    pub(super) fn all(position: &'a Position<'a>) -> Vec<Sum<'a>> {
        let puzzle = position.puzzle();
        let sum = |set: SumSet, origin| Sum { set, origin, acts_as_cage: set.acts_as_cage(puzzle) };
        let mut sums: Vec<Sum> =
            open_cages(position).map(|(cage, set)| sum(set, Origin::Cage(*cage))).collect();
        for balance in balances(position) {
            let set = balance.sum_set();
            if sums.iter().all(|known| known.set != set) {
                sums.push(sum(set, Origin::Balance(balance)));
            }
        }
        sums.extend(Condition::all(position).into_iter().map(|condition| Sum {
            set: SumSet::new(condition.open(), 0),
            origin: Origin::Clue(Box::new(condition)),
            acts_as_cage: false,
        }));
        sums
    }

    /// How much more it takes to check than a plain link.
    pub(super) fn effort(&self) -> Effort {
        let accounting = match &self.origin {
            Origin::Cage(_) => 0,
            Origin::Balance(balance) => balance.region.size(),
            Origin::Clue(condition) => condition.units(),
        };
        (self.set.cells.len().saturating_sub(2) + accounting) as Effort
    }

    /// Whether it is a balance of the largest size, which only the strongest nets look at.
    pub(super) fn is_large(&self) -> bool {
        matches!(self.origin, Origin::Balance(_)) && self.set.cells.len() == MOST_CELLS
    }

    pub(super) fn can_be_met(&self, puzzle: &Puzzle, options: &Options) -> bool {
        if let Origin::Clue(condition) = &self.origin {
            condition.can_be_met(options)
        } else if self.acts_as_cage {
            self.set.combinations(options).next().is_some()
        } else {
            self.set.few_fillings(puzzle, options, 0).is_none()
        }
    }

    /// Whether these options make the candidate true, or false: the sum cannot be met otherwise.
    pub(super) fn forces(
        &self,
        puzzle: &Puzzle,
        mut options: Options,
        candidate: Candidate,
        holds: bool,
    ) -> bool {
        let Candidate { cell, digit } = candidate;
        if holds {
            options[cell].remove(digit);
        } else {
            options[cell] &= DigitSet::only(digit);
            (self.set.cells & puzzle.peers(cell))
                .iter()
                .for_each(|peer| options[peer].remove(digit));
        }
        !self.can_be_met(puzzle, &options)
    }
}

/// For each region: its innies, its outies, and the smaller side of each crossing cage.
fn balances(position: &Position) -> Vec<Balance> {
    if !position.puzzle().has_cages() {
        return Vec::new();
    }
    let survey = position.survey();
    let mut balances = Vec::new();
    for region in position.geometry().regions().near() {
        let border = survey.border(region);
        let mixed = border.fewest(MOST_CELLS).map(|outies| border.balance(outies));
        let mixed = mixed.filter(|found| !found.cells().is_empty());
        balances.extend(
            [border.innie_sum(MOST_CELLS), border.outie_sum(MOST_CELLS), mixed]
                .into_iter()
                .flatten(),
        );
    }
    balances.order_by_key(|balance| balance.cells().len());
    balances
}

/// What a sum makes of its cells' options.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// For each cell in reading order, the options that are in some filling.
    pub(super) supported: [DigitSet; MOST_CELLS_OF_A_SUM],
    /// The digits that every filling uses.
    pub(super) required: DigitSet,
}

/// Verdicts already reached. Different suppositions often leave a sum the same options.
#[derive(Default)]
pub(super) struct Verdicts(HashMap<u128, Verdict>);

impl Verdicts {
    /// How many have been worked out.
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// `index` tells the sum from all others.
    pub(super) fn on(
        &mut self,
        index: u16,
        sum: &Sum,
        puzzle: &Puzzle,
        options: &Options,
    ) -> Verdict {
        let cells = sum.set.cells.iter();
        let key = cells.clone().fold(0, |key, cell| key << 9 | u128::from(options[cell].bits()));
        *self.0.entry(key << 16 | u128::from(index)).or_insert_with(|| {
            let mut supported = [DigitSet::EMPTY; MOST_CELLS_OF_A_SUM];
            if let Origin::Clue(condition) = &sum.origin {
                let Some((left, required)) = condition.verdict(options) else {
                    return Verdict { supported, required: DigitSet::EMPTY };
                };
                supported.iter_mut().zip(cells).for_each(|(digits, cell)| *digits = left[cell]);
                return Verdict { supported, required };
            }
            let unsupported = sum.set.unsupported(puzzle, options);
            for (digits, cell) in supported.iter_mut().zip(cells) {
                *digits = options[cell] - unsupported.digits_in(cell);
            }
            let required = match sum.acts_as_cage {
                true => common_digits(sum.set.combinations(options)),
                false => DigitSet::EMPTY,
            };
            Verdict { supported, required }
        })
    }
}
