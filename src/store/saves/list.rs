//! Finding saved games, without replaying them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::format;
use crate::daily::Daily;
use crate::game::About;
use crate::order::Order;
use crate::puzzle::{Grid, Kind, Puzzle};
use crate::store::disk;
use crate::store::error::Fault;
use crate::store::home::Store;
use crate::store::lock::Lock;
use crate::store::slot::{GameId, Latest, Snapshot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameList {
    /// The unfinished games, last played first.
    pub(crate) games: Vec<SavedGame>,
    pub(crate) unusable: Vec<UnusableSave>,
    /// Whether [`Store::undelete_game`] has a game to bring back.
    pub(crate) has_deleted: bool,
}

/// An unfinished game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) about: About,
    pub(crate) puzzle: Puzzle,
    /// The player's digits, without the givens.
    pub(crate) entries: Grid,
    pub(crate) elapsed: Duration,
    pub(crate) last_played: Timestamp,
    pub(crate) open_elsewhere: bool,
}

impl SavedGame {
    pub(crate) fn kind(&self) -> Kind {
        self.puzzle.kind()
    }

    /// The share of the cells without a given that have an entry, from 0 to 100.
    pub(crate) fn percent_filled(&self) -> usize {
        let open = self.puzzle.size().cells() - self.puzzle.givens().filled();
        (100 * (self.entries.filled() & open).len()).checked_div(open.len()).unwrap_or(100)
    }
}

/// A file that is damaged, unreadable or newer. Listing leaves it alone; opening deals with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnusableSave {
    pub(crate) id: GameId,
    /// It reads on from the id: "is damaged (...)".
    pub(crate) reason: String,
}

impl Store {
    pub(crate) fn list_games(&self) -> GameList {
        let mut list = GameList { has_deleted: self.has_deleted_games(), ..GameList::default() };
        for (id, outline) in self.outlines() {
            match outline {
                Ok(outline) if outline.record.outcome.is_some() => {}
                Ok(outline) => list.games.push(SavedGame {
                    about: outline.record.about.clone(),
                    puzzle: outline.record.puzzle.clone(),
                    entries: outline.entries,
                    elapsed: outline.record.elapsed,
                    last_played: outline.taken,
                    open_elsewhere: self.is_open_elsewhere(&id),
                    id,
                }),
                Err(fault) => list.unusable.push(UnusableSave { id, reason: fault.to_string() }),
            }
        }
        list.games.order_by_key(|game| Reverse(disk::recency(game.last_played)));
        list
    }

    /// The unfinished game that was played last. It may be one that will not open, since the
    /// player should hear why.
    pub(crate) fn last_game(&self) -> Option<GameId> {
        let mut outlines = self.outlines();
        let last = outlines.find(|(_, outline)| {
            outline.as_ref().map_or(true, |outline| outline.record.outcome.is_none())
        });
        last.map(|(id, _)| id)
    }

    /// The latest unfinished game of this puzzle.
    pub(crate) fn find_puzzle(&self, puzzle: &Puzzle) -> Option<GameId> {
        self.find(|_, saved| saved == puzzle)
    }

    /// The latest unfinished game of that daily.
    pub(crate) fn find_daily(&self, daily: Daily) -> Option<GameId> {
        self.find(|about, puzzle| Daily::of(about, puzzle.kind()) == Some(daily))
    }

    fn find(&self, wanted: impl Fn(&About, &Puzzle) -> bool) -> Option<GameId> {
        self.outlines().find_map(|(id, outline)| {
            let record = &outline.ok()?.record;
            (record.outcome.is_none() && wanted(&record.about, &record.puzzle)).then_some(id)
        })
    }

    fn is_open_elsewhere(&self, id: &GameId) -> bool {
        self.slots.get(id).is_none()
            && self.folders().is_ok_and(|folders| Lock::is_held(&folders.game_lock(id)))
    }

    /// Every save, newest first, perhaps without its history. A file is read only when reached.
    pub(in crate::store) fn outlines(
        &self,
    ) -> impl Iterator<Item = (GameId, Result<Arc<Snapshot>, Fault>)> {
        let folders = self.folders().ok();
        // What the saver has been given outranks the files. It is gathered first, so that a game
        // that is written meanwhile is seen in one place or the other.
        let ours = self.slots.all().into_iter();
        let mut latest: BTreeMap<GameId, Option<Latest>> =
            ours.filter_map(|slot| Some((slot.id().clone(), Some(slot.latest()?)))).collect();
        for name in folders.iter().flat_map(|folders| disk::names_in(&folders.saves())) {
            let stem = name.strip_suffix(".toml").or(name.strip_suffix(".toml.previous"));
            if let Some(stem) = stem.filter(|_| !name.starts_with('.')) {
                latest.entry(GameId(stem.to_owned())).or_default();
            }
        }

        let mut saves: Vec<_> = latest.into_iter().collect();
        saves.order_by_key(|(id, latest)| {
            let played = match latest {
                Some(Latest::Saved(snapshot)) => Some(snapshot.taken),
                _ => folders.and_then(|folders| last_played(&folders.save(id))),
            };
            Reverse(played.map(disk::recency))
        });
        saves.into_iter().filter_map(move |(id, latest)| match latest {
            Some(Latest::Saved(snapshot)) => Some((id, Ok(snapshot))),
            Some(Latest::Deleted(..)) => None,
            None => match read_outline(&folders?.save(&id)) {
                Err(Fault::Missing) => None,
                outline => Some((id, outline.map(Arc::new))),
            },
        })
    }
}

/// The file's date tells without reading it, unless it has none that can be true.
fn last_played(save: &Path) -> Option<Timestamp> {
    let modified = disk::modified(save);
    let said = || read_outline(save).ok().map(|outline| outline.taken);
    modified.filter(|&time| time <= Timestamp::now()).or_else(said).or(modified)
}

/// A game whose damaged save was set aside lives on in its previous copy.
fn read_outline(save: &Path) -> Result<Snapshot, Fault> {
    let text = match disk::read(save) {
        Err(Fault::Missing) if disk::is_set_aside(save) => disk::read(&disk::previous_copy(save)),
        text => text,
    };
    format::decode_outline(&text?)
}
