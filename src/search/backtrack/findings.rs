//! What a search has found so far, and when it should stop.

use std::ops::ControlFlow;

use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::Solution;
use crate::search::answer::{Attempt, Solutions};

/// Reading the clock at every guess would take as long as the guess.
const GUESSES_BETWEEN_LOOKS: u64 = 256;

/// How many solutions answer the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    Two,
}

pub(super) struct Findings<'a> {
    wanted: Wanted,
    cancel: &'a Cancel,
    pub(super) attempt: Attempt,
}

impl Findings<'_> {
    pub(super) fn new(wanted: Wanted, cancel: &Cancel) -> Findings<'_> {
        Findings { wanted, cancel, attempt: Attempt { solutions: Ok(Solutions::None), guesses: 0 } }
    }

    /// Records a solution, unless it is already known. Breaks once there are enough.
    #[inline(always)]
    pub(super) fn solved(&mut self, solution: Solution) -> ControlFlow<()> {
        let Ok(known) = &mut self.attempt.solutions else {
            return ControlFlow::Break(());
        };
        if *known != Solutions::One(solution) {
            *known = known.and(solution);
        }
        match (self.wanted, known) {
            (Wanted::Two, Solutions::One(_)) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }

    /// Counts a guess. Breaks if the search has been cancelled.
    #[inline(always)]
    pub(super) fn guess(&mut self) -> ControlFlow<()> {
        if self.attempt.guesses.is_multiple_of(GUESSES_BETWEEN_LOOKS) && self.cancel.is_cancelled()
        {
            self.attempt.solutions = Err(Cancelled);
            return ControlFlow::Break(());
        }
        self.attempt.guesses += 1;
        ControlFlow::Continue(())
    }
}
