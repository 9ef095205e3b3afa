//! What the results add up to. Nothing here reads a file or the clock.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::dailies::ExtraDailies;
use super::drills::{Drills, Tally};
use super::learning::Learning;
use super::results::GameResult;
use crate::daily::Daily;
use crate::logic::{Grade, Technique};
use crate::order::Order;
use crate::puzzle::{Genre, Kind};
use crate::store::notation::Fingerprint;

/// Hints from further back than this many games no longer call for practice.
const RECENT_GAMES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    /// Oldest first.
    pub(crate) results: Vec<GameResult>,
    pub(super) drills: Drills,
    pub(super) extra_dailies: ExtraDailies,
    pub(crate) learning: Learning,
}

/// The times of one or more solved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Times {
    pub(crate) solved: usize,
    pub(crate) best: Duration,
    pub(crate) median: Duration,
}

/// The solved games of one grade whose genres have one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) genre: Genre,
    pub(crate) grade: Option<Grade>,
    pub(crate) unassisted: Option<Times>,
    /// Those with a hint or a reveal.
    pub(crate) assisted: Option<Times>,
}

impl Category {
    pub(crate) fn is_for(&self, genre: &Genre, grade: Option<Grade>) -> bool {
        self.grade == grade && (self.genre == *genre || self.genre.to_string() == genre.to_string())
    }
}

/// Runs of days on each of which a game was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// The run that reaches today, or yesterday, since today is not over.
    pub(crate) current: usize,
    pub(crate) best: usize,
}

/// A technique to practise, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Practice {
    pub(crate) technique: Technique,
    /// Hints on it in recent games, since it was last practised.
    pub(crate) hints: usize,
    /// Wrong answers among its latest drills.
    pub(crate) misses: usize,
    /// The moves at which reviews found it overlooked, since it was last practised.
    pub(crate) overlooked: usize,
}

impl Practice {
    /// How much speaks for practising it.
    pub(crate) fn need(&self) -> usize {
        self.hints + self.misses + self.overlooked
    }
}

impl Statistics {
    /// Oldest first.
    pub(crate) fn solved(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.results.iter().filter(|result| result.is_solved())
    }

    /// Each genre and grade in which a game is solved: classic, killer and then the variants, each
    /// with the easiest first and the ungraded last.
    pub(crate) fn categories(&self) -> Vec<Category> {
        let mut groups = BTreeMap::<_, (&Genre, [Vec<Duration>; 2])>::new();
        for result @ GameResult { genre, grade, .. } in self.solved() {
            let key = (!genre.is_standard(), genre.to_string(), grade.is_none(), *grade);
            let (_, times) = groups.entry(key).or_insert((genre, Default::default()));
            times[usize::from(result.is_assisted())].push(result.time);
        }
        let category = |((.., grade), (genre, times)): ((_, _, _, _), (&Genre, [_; 2]))| {
            let [unassisted, assisted] = times.map(Times::of);
            Category { genre: genre.clone(), grade, unassisted, assisted }
        };
        groups.into_iter().map(category).collect()
    }

    /// The latest games of the category, at most `most` of them, oldest first.
    pub(crate) fn trend(&self, category: &Category, most: usize) -> Vec<&GameResult> {
        let alike = self.solved().filter(|result| category.is_for(&result.genre, result.grade));
        let mut latest: Vec<_> = alike.rev().take(most).collect();
        latest.reverse();
        latest
    }

    pub(crate) fn streaks(&self, today: Date) -> Streaks {
        let days: BTreeSet<Date> = self.solved().map(|result| result.date).collect();
        let mut streaks = Streaks::default();
        let mut run = 0;
        for &day in &days {
            run = if day.yesterday().is_ok_and(|eve| days.contains(&eve)) { run + 1 } else { 1 };
            streaks.best = streaks.best.max(run);
            if day == today || day.tomorrow().is_ok_and(|morrow| morrow == today) {
                streaks.current = run;
            }
        }
        streaks
    }

    pub(crate) fn solved_dailies(&self) -> HashSet<Daily> {
        let main =
            self.solved().filter_map(|result| Some(Daily::main(result.daily?, result.genre.kind)));
        main.chain(self.extra_dailies.0.iter().copied()).collect()
    }

    /// Whichever of classic and killer the recent games mostly were. A tie goes to the latest.
    pub(crate) fn usual_kind(&self) -> Option<Kind> {
        let recent = self.results.iter().rev().take(RECENT_GAMES).map(|result| result.genre.kind);
        let recent = recent.filter(|kind| matches!(kind, Kind::Classic | Kind::Killer));
        recent.clone().min_by_key(|&kind| Reverse(recent.clone().filter(|&it| it == kind).count()))
    }

    /// The course that the player has begun, or if that is both or neither, that of their kind.
    pub(crate) fn usual_course(&self) -> Kind {
        match [Kind::Classic, Kind::Killer].map(|course| self.learning.has_begun(course)) {
            [true, false] => Kind::Classic,
            [false, true] => Kind::Killer,
            _ => self.usual_kind().unwrap_or(Kind::Classic),
        }
    }

    pub(crate) fn solved_puzzles(&self) -> HashSet<Fingerprint> {
        self.solved().map(|result| result.puzzle).collect()
    }

    /// The technique's drills, if it has been practised.
    pub(crate) fn tally(&self, technique: Technique) -> Option<&Tally> {
        self.drills.tally(technique)
    }

    /// Counts an answer in this copy alone, so that a screen need not load the files again.
    pub(crate) fn count_drill(&mut self, technique: Technique, right: bool, at: Timestamp) {
        self.drills.add(technique, right, at);
    }

    /// Every technique, the one to practise next first: those with the most need, then those never
    /// practised, easiest first, then those practised longest ago.
    pub(crate) fn practice_order(&self) -> Vec<Practice> {
        let last_practised = |technique| self.tally(technique).map(|tally| tally.last_practised);
        let practice = |&technique: &Technique| {
            let recent_games = self.results.iter().rev().take(RECENT_GAMES);
            let since = recent_games.filter(|game| Some(game.finished) > last_practised(technique));
            let hinted = since.flat_map(GameResult::hinted_techniques);
            let answers = self.tally(technique).into_iter().flat_map(|tally| &tally.recent);
            Practice {
                technique,
                hints: hinted.filter(|&hinted| hinted == technique).count(),
                misses: answers.filter(|&&right| !right).count(),
                overlooked: self.learning.overlooked(technique, last_practised(technique)),
            }
        };
        let mut order: Vec<Practice> = Technique::ALL.iter().map(practice).collect();
        order.order_by_key(|next| (Reverse(next.need()), last_practised(next.technique)));
        order
    }
}

impl Times {
    fn of(mut times: Vec<Duration>) -> Option<Times> {
        times.order();
        let (solved, best) = (times.len(), *times.first()?);
        let (lower, upper) = (times[(solved - 1) / 2], times[solved / 2]);
        Some(Times { solved, best, median: lower + (upper - lower) / 2 })
    }
}
