//! A game as plain data: all that a save holds.

use std::time::Duration;

use jiff::civil::Date;

use super::edit::Move;
use crate::logic::{Grade, Technique};
use crate::puzzle::{Cell, Puzzle, Solution};

/// A game, unchecked. [`Game::restore`](super::Game::restore) checks one and brings it to life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) puzzle: Puzzle,
    /// Kept because the hardest killers take seconds to solve again. A puzzle that is played as
    /// drawn has none but its setter's.
    pub(crate) solution: Option<Solution>,
    pub(crate) about: About,
    /// The moves made, followed by those that can be redone.
    pub(crate) moves: Vec<Move>,
    /// How many of `moves` are made.
    pub(crate) made: usize,
    /// Each is a count of moves, in ascending order.
    pub(crate) bookmarks: Vec<usize>,
    pub(crate) cursor: Cell,
    pub(crate) elapsed: Duration,
    pub(crate) help: Help,
    pub(crate) outcome: Option<Outcome>,
}

/// Where a puzzle comes from, and how hard it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// The setter's own words for the rules.
    pub(crate) rules: Option<String>,
    /// Absent until the puzzle is graded, and for one that is beyond the techniques.
    pub(crate) grade: Option<Grade>,
    /// The day whose main daily puzzle it is.
    pub(crate) daily: Option<Date>,
    /// The day of which it is one of the other dailies. Its grade tells which.
    pub(crate) extra_daily: Option<Date>,
}

/// The help that the player has taken. Undo does not give it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) hints: Vec<HintTopic>,
    pub(crate) reveals: usize,
}

impl Help {
    pub(crate) fn is_none(&self) -> bool {
        self.hints.is_empty() && self.reveals == 0
    }
}

/// What a hint was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HintTopic {
    Technique(Technique),
    Mistake,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved,
    GaveUp,
}
