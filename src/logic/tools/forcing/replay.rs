//! Checks a forcing step as a player would: link by link, from its premises alone.

use super::sums::Sum;
use crate::cancel::Cancel;
use crate::logic::position::Position;
use crate::logic::solver::instances;
use crate::logic::step::{Link, Step};
use crate::logic::technique::Technique;
use crate::logic::testing::from_premises;
use crate::logic::tools::sums::sum_set::Options;
use crate::puzzle::{Candidate, CandidateSet, Cell, DigitSet, Unit};

/// Checks that each link follows at a glance from the marks before it, and that each branch ends in
/// a contradiction or in the step's conclusion.
pub(in crate::logic) fn assert_links_follow(position: &Position, step: &Step) {
    let bare = from_premises(position, step);
    let board = Board { sums: Sum::all(&bare), position: &bare };
    let conclusion: CandidateSet = step.eliminations().into_iter().collect();
    let mut options = *bare.by_cell();
    let links = &step.reasoning.links;
    assert!(links[0].starts_branch);
    for (index, link) in links.iter().enumerate() {
        if link.text.starts_with("But") {
            assert!(board.is_broken(&options), "{link:?} in {step:?}");
        } else if link.starts_branch {
            options = *bare.by_cell();
        } else if !link.text.starts_with("Suppose") {
            assert!(board.follows(&options, link), "{link:?} in {step:?}");
        }
        link.on.iter().for_each(|on| options[on.cell] &= DigitSet::only(on.digit));
        link.off.iter().for_each(|off| options[off.cell].remove(off.digit));
        if links.get(index + 1).is_none_or(|next| next.starts_branch) {
            let refutes = link.text.starts_with("But") && links[0].on == conclusion;
            assert!(refutes || link.off == conclusion, "{link:?} in {step:?}");
        }
    }
}

struct Board<'a> {
    position: &'a Position<'a>,
    sums: Vec<Sum<'a>>,
}

impl Board<'_> {
    /// Whether the opposite of each of the link's marks breaks a rule at once.
    fn follows(&self, options: &Options, link: &Link) -> bool {
        let fails_without = |Candidate { cell, digit }| {
            let mut options = *options;
            options[cell].remove(digit);
            self.is_broken(&options)
        };
        let fails_with = |Candidate { cell, digit }| {
            let mut options = *options;
            options[cell] &= DigitSet::only(digit);
            self.position.puzzle().peers(cell).iter().for_each(|peer| options[peer].remove(digit));
            self.is_broken(&options)
        };
        link.on.iter().all(fails_without) && link.off.iter().all(fails_with)
    }

    fn is_broken(&self, options: &Options) -> bool {
        let (puzzle, open) = (self.position.puzzle(), self.position.open());
        let is_stuck = |cell: Cell| {
            let clashes = |peer: Cell| options[peer] == options[cell];
            options[cell].is_empty()
                || options[cell].len() == 1 && (puzzle.peers(cell) & open).iter().any(clashes)
        };
        let lacks_a_digit = |unit: Unit| {
            let left: DigitSet =
                self.position.cells_of(unit).iter().map(|cell| options[cell]).collect();
            !puzzle.geometry().digits().iter().all(|digit| {
                (left | self.position.grid().digits_in(self.position.cells_of(unit)))
                    .contains(digit)
            })
        };
        open.iter().any(is_stuck)
            || puzzle.geometry().units().any(lacks_a_digit)
            || self.sums.iter().any(|sum| !sum.can_be_met(puzzle, options))
    }
}

/// The easiest instance in the position, with its links checked.
pub(in crate::logic) fn easiest(position: &Position, technique: Technique) -> Option<Step> {
    let step = instances(position, technique, &Cancel::NEVER).unwrap().into_iter().next()?;
    assert_links_follow(position, &step);
    Some(step)
}
