//! Games that start from the manual's positions.

use super::course::PUZZLES;
use super::situation::Situation;
use super::stock::{Dealer, VARIANTS, filed_under};
use crate::game::{About, Edit, Game, Move, Record};
use crate::logic::{Grade, Technique};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Kind};
use crate::words::capitalised;

/// Where a puzzle that needs a technique is taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outset {
    Beginning,
    BeforeTheMove,
}

/// A game that needs the technique, and but for a variant nothing later. It is of the kind if it
/// can be.
pub(crate) fn game_needing(
    technique: Technique,
    kind: Kind,
    outset: Outset,
    seed: u64,
) -> Option<Game> {
    let puzzles = filed_under(&[PUZZLES, VARIANTS], technique, kind);
    Some(game_from(puzzles.first()?, technique, outset, seed))
}

/// A game of the puzzle in which this is the technique's moment, in a new disguise.
pub(crate) fn game_from(crux: &Situation, technique: Technique, outset: Outset, seed: u64) -> Game {
    let (crux, title) = (Dealer::new(seed).disguise(crux), Some(capitalised(technique)));
    // A variant may have harder moves further on, so it is graded when it is played.
    let grade = crux.puzzle.is_standard().then_some(technique.grade());
    let about = About { title, grade, ..About::default() };
    if outset == Outset::Beginning {
        return Game::new(crux.puzzle, crux.solution, about);
    }
    let mut game = crux.game(about, technique.grade() > Grade::Easy);
    // Part of the solution was given, so its time must not stand among those without help.
    if game.moves_made() > 0 {
        game.count_reveal();
    }
    game
}

impl Situation {
    /// A game that reaches this position in one move, with every candidate noted if that is asked.
    pub(crate) fn game(&self, about: About, with_notes: bool) -> Game {
        let start = Game::new(self.puzzle.clone(), self.solution, about);
        let entered: CellSet = self.filled - self.puzzle.givens().filled();
        let place = |cell| Edit::Place(Candidate::new(cell, self.solution.digit(cell)));
        let noted =
            if with_notes { *self.position().all_candidates() } else { CandidateSet::EMPTY };
        let marks = Digit::all().flat_map(|digit| {
            let only = DigitSet::only(digit);
            [Edit::Note(noted[digit], only), Edit::RuleOut(self.removed[digit], only)]
        });
        let all: Move = entered.iter().map(place).chain(marks).collect();
        if all.edits().is_empty() {
            return start;
        }
        Game::restore(Record { moves: vec![all], made: 1, ..start.record() }).unwrap_or(start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::game::Hint;
    use crate::learn::Stage;
    use crate::logic::{Position, rate};

    fn stages() -> impl Iterator<Item = &'static Stage> {
        let all = [Kind::Classic, Kind::Killer].into_iter().flat_map(Stage::all);
        all.filter(|it| it.course == Kind::Classic || it.technique.grade() < Grade::Extreme)
    }

    #[test]
    fn a_puzzle_in_disguise_still_needs_its_technique() {
        for (seed, &Stage { technique, course, .. }) in (0..).zip(stages()) {
            let game = game_needing(technique, course, Outset::Beginning, seed).unwrap();
            let start = Position::new(game.puzzle(), &game.grid()).known_unique();
            let rating = rate(start, Grade::Extreme, &Cancel::NEVER).unwrap();
            assert_eq!((rating.hardest(), game.puzzle().kind()), (Some(technique), course));
            assert!(game.help().is_none());
        }
    }

    #[test]
    fn just_before_the_move_a_hint_has_nothing_of_a_lower_grade() {
        for (seed, &Stage { technique, course, .. }) in (0..).zip(stages()) {
            let game = game_needing(technique, course, Outset::BeforeTheMove, seed).unwrap();
            let Ok(Hint::Step(advice)) = game.hint(&Cancel::NEVER) else { panic!("{technique}") };
            assert_eq!(advice.step.technique.grade(), technique.grade(), "{course} {technique}");
            assert_eq!(game.help().is_none(), game.moves_made() == 0);
        }
    }
}
