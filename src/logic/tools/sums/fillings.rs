//! Filling a few cells that must reach a total, where only some of them see each other.

use std::ops::ControlFlow;

use crate::puzzle::{Digit, DigitSet};

/// One cell of a sum.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Term {
    pub(super) options: DigitSet,
    pub(super) subtracted: bool,
    /// The terms that it must differ from, a bit each.
    pub(super) sees: u16,
}

/// The most terms whose totals fit the 64 bits in which they are tracked.
pub(super) const MOST_TERMS: usize = 7;

impl Term {
    /// A subtracted digit counts as 10 less it, so that every total is positive.
    fn value(&self, digit: Digit) -> u32 {
        u32::from(if self.subtracted { 10 - digit.get() } else { digit.get() })
    }
}

/// Visits each way for the terms to reach the total, as a digit for each.
pub(super) fn each_filling(
    terms: &[Term],
    total: i16,
    visit: &mut impl FnMut(&[DigitSet]) -> ControlFlow<()>,
) {
    let subtracted = terms.iter().filter(|term| term.subtracted).count() as i16;
    let Ok(total @ 0..64) = u32::try_from(total + 10 * subtracted) else { return };
    let mut reach = [1; MOST_TERMS + 1];
    for (index, term) in terms.iter().enumerate().rev() {
        let shifted = term.options.iter().map(|digit| reach[index + 1] << term.value(digit));
        reach[index] = shifted.fold(0, |all, totals| all | totals);
    }
    let _ = Search { terms, reach, chosen: [DigitSet::EMPTY; MOST_TERMS] }.fill(0, total, visit);
}

struct Search<'a> {
    terms: &'a [Term],
    /// The totals that the terms from each one on could make if they were free to repeat.
    reach: [u64; MOST_TERMS + 1],
    chosen: [DigitSet; MOST_TERMS],
}

impl Search<'_> {
    fn fill(
        &mut self,
        index: usize,
        total: u32,
        visit: &mut impl FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(term) = self.terms.get(index) else { return visit(&self.chosen[..index]) };
        let seen = (0..index).filter(|earlier| term.sees >> earlier & 1 == 1);
        let taken: DigitSet = seen.map(|earlier| self.chosen[earlier]).collect();
        for digit in term.options - taken {
            if let Some(rest) = total.checked_sub(term.value(digit))
                && self.reach[index + 1] >> rest & 1 == 1
            {
                self.chosen[index] = DigitSet::only(digit);
                self.fill(index + 1, rest, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// For each term, the options that it takes in some filling. One filling vouches for all its digits.
pub(super) fn support(terms: &mut [Term], total: i16) -> [DigitSet; 9] {
    let mut support = [DigitSet::EMPTY; 9];
    for index in 0..terms.len() {
        for digit in terms[index].options - support[index] {
            terms[index].options = DigitSet::only(digit);
            each_filling(terms, total, &mut |filling| {
                support.iter_mut().zip(filling).for_each(|(digits, &digit)| *digits |= digit);
                ControlFlow::Break(())
            });
        }
        terms[index].options = support[index];
    }
    support
}
