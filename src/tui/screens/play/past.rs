//! Looking up how a finished game stands among the player's others.

use crate::daily::{Daily, today};
use crate::game::Game;
use crate::puzzle::Kind;
use crate::store::{Slot, Streaks, Times};
use crate::tui::context::Context;
use crate::tui::task::Task;

/// What the player's statistics say about this game.
pub(super) struct Past {
    /// The earlier times at this kind and grade, with help or without as this one was.
    pub(super) alike: Option<Times>,
    /// Whether there are any of the other sort.
    pub(super) has_others: bool,
    pub(super) streaks: Streaks,
    /// A kind of which no daily is solved today: this game's, if it can be.
    pub(super) daily: Option<Kind>,
}

/// The same on its way from the disk.
pub(super) struct Lookup {
    reading: Task<Past>,
    pub(super) past: Option<Past>,
}

impl Lookup {
    pub(super) fn new(game: &Game, slot: &Slot, context: &Context) -> Lookup {
        let (store, id) = (context.store.clone(), slot.id().clone());
        let (genre, grade, helped) =
            (game.puzzle().genre(), game.about.grade, !game.help().is_none());
        let reading = context.workers.spawn(move |_| {
            let (mut statistics, today) = (store.statistics().value, today());
            let (streaks, solved) = (statistics.streaks(today), statistics.solved_dailies());
            let mut kinds =
                [genre.kind].into_iter().chain(Daily::KINDS).filter(|it| Daily::KINDS.contains(it));
            let is_done = |kind| Daily::all_three(today, kind).iter().any(|it| solved.contains(it));
            statistics.results.retain(|result| result.game != id);
            let mut categories = statistics.categories().into_iter();
            let times = categories.find(|it| it.is_for(&genre, grade));
            let times = times.map_or([None; 2], |it| [it.unassisted, it.assisted]);
            Past {
                alike: times[usize::from(helped)],
                has_others: times[usize::from(!helped)].is_some(),
                streaks,
                daily: kinds.find(|&kind| !is_done(kind)),
            }
        });
        Lookup { reading, past: None }
    }

    pub(super) fn update(&mut self) {
        self.past = self.reading.take().or(self.past.take());
    }
}
