//! The placement test: a few drills that close in on the first stage that a player does not know.
//!
//! It climbs in growing strides, so that a beginner meets nothing frightening, and halves the gap
//! once a drill is missed.

use super::course::Stage;
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    stages: &'static [Stage],
    /// So many stages are taken as known.
    known: usize,
    /// The index of the earliest stage whose drill was missed.
    missed: Option<usize>,
    pub(crate) answered: usize,
}

impl Placement {
    pub(crate) const MOST_DRILLS: usize = 8;

    pub(crate) fn new(course: Kind) -> Placement {
        Placement { stages: Stage::all(course), known: 0, missed: None, answered: 0 }
    }

    /// The stage to ask about, unless the test is over.
    pub(crate) fn question(&self) -> Option<&'static Stage> {
        let end = self.missed.unwrap_or(self.stages.len());
        if self.known == end || self.answered == Placement::MOST_DRILLS {
            return None;
        }
        Some(match self.missed {
            None => &self.stages[(2 * self.known + 1).min(end - 1)],
            Some(missed) => &self.stages[(self.known + missed) / 2],
        })
    }

    pub(crate) fn answer(&mut self, right: bool) {
        let Some(stage) = self.question() else { return };
        self.answered += 1;
        match right {
            true => self.known = stage.number,
            false => self.missed = Some(stage.number - 1),
        }
    }

    /// Where to start, going by the answers so far. Someone who knows it all has the last stage.
    pub(crate) fn start(&self) -> &'static Stage {
        &self.stages[self.known.min(self.stages.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_first_unknown_stage_or_one_just_before_and_is_short_for_a_beginner() {
        for course in [Kind::Classic, Kind::Killer] {
            for first_unknown in 1..=Stage::all(course).len() {
                let mut test = Placement::new(course);
                while let Some(stage) = test.question() {
                    test.answer(stage.number < first_unknown);
                }
                let early = first_unknown - test.start().number;
                assert!(early <= if first_unknown <= 30 { 0 } else { 2 }, "{first_unknown}");
                assert!(first_unknown > 2 || test.answered == 2);
            }
        }
    }
}
