//! A game's place on disk, and this process's claim to it.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use jiff::Timestamp;

use super::lock::Lock;
use crate::game::{Game, Record};
use crate::puzzle::Grid;
use crate::words::printable;

/// Names a game: its file's name, without `.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct GameId(pub(super) String);

impl GameId {
    /// The time, for people to sort by, and random digits, so that no two games share it.
    pub(super) fn new() -> GameId {
        let now = Timestamp::now();
        let random = RandomState::new().hash_one((now, std::process::id())) as u32;
        GameId(format!("{}-{random:08x}", now.strftime("%Y%m%d-%H%M%S")))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// A game at one moment: all that its save holds.
#[derive(Debug)]
pub(super) struct Snapshot {
    pub(super) record: Record,
    pub(super) entries: Grid,
    pub(super) taken: Timestamp,
}

impl Snapshot {
    pub(super) fn of(game: &Game) -> Snapshot {
        Snapshot { record: game.record(), entries: game.board().entries(), taken: Timestamp::now() }
    }
}

/// Where one game is saved. While it or a clone lives, no other ninefold can open that game.
#[derive(Clone, Debug)]
pub(crate) struct Slot(Arc<Claim>);

#[derive(Debug)]
struct Claim {
    id: GameId,
    /// Apart from `file`, so that asking for a save never waits for the disk.
    latest: Mutex<Option<Latest>>,
    file: Mutex<FileState>,
}

/// What the saver was last asked to do with a slot.
#[derive(Clone, Debug)]
pub(super) enum Latest {
    Saved(Arc<Snapshot>),
    /// When, and what it was last asked to save before that.
    Deleted(Timestamp, Option<Arc<Snapshot>>),
}

impl Latest {
    fn into_snapshot(self) -> Option<Arc<Snapshot>> {
        match self {
            Latest::Saved(snapshot) => Some(snapshot),
            Latest::Deleted(_, snapshot) => snapshot,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct FileState {
    /// Absent until a new game is first written, and while the folder cannot be written.
    pub(super) lock: Option<Lock>,
    /// The file as we last read or wrote it, by which we notice another's changes.
    pub(super) content: Option<Vec<u8>>,
}

impl Slot {
    pub(crate) fn id(&self) -> &GameId {
        &self.0.id
    }

    pub(super) fn latest(&self) -> Option<Latest> {
        locked(&self.0.latest).clone()
    }

    pub(super) fn set_latest(&self, latest: Latest) {
        *locked(&self.0.latest) = Some(latest);
    }

    /// Returns what it was last asked to save.
    pub(super) fn mark_deleted(&self) -> Option<Arc<Snapshot>> {
        let mut latest = locked(&self.0.latest);
        let saved = latest.take().and_then(Latest::into_snapshot);
        *latest = Some(Latest::Deleted(Timestamp::now(), saved.clone()));
        saved
    }

    pub(super) fn undo_deletion(&self) {
        let mut latest = locked(&self.0.latest);
        *latest = latest.take().and_then(Latest::into_snapshot).map(Latest::Saved);
    }

    pub(super) fn is_deleted(&self) -> bool {
        matches!(self.latest(), Some(Latest::Deleted(..)))
    }

    pub(super) fn file(&self) -> MutexGuard<'_, FileState> {
        locked(&self.0.file)
    }
}

/// The slots that are alive in this process. Its clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct Slots {
    claims: Arc<Mutex<HashMap<GameId, Weak<Claim>>>>,
    turn: Arc<Mutex<()>>,
}

impl Slots {
    /// Hold this while trying a game's lock, so that no thread of ours mistakes another of ours for
    /// a second ninefold.
    pub(super) fn take_turn(&self) -> MutexGuard<'_, ()> {
        locked(&self.turn)
    }

    pub(super) fn add(&self, id: GameId, lock: Option<Lock>) -> Slot {
        let file = Mutex::new(FileState { lock, content: None });
        let claim = Arc::new(Claim { id: id.clone(), latest: Mutex::default(), file });
        let mut claims = locked(&self.claims);
        claims.retain(|_, claim| claim.strong_count() > 0);
        claims.insert(id, Arc::downgrade(&claim));
        Slot(claim)
    }

    pub(super) fn get(&self, id: &GameId) -> Option<Slot> {
        locked(&self.claims).get(id)?.upgrade().map(Slot)
    }

    pub(super) fn all(&self) -> Vec<Slot> {
        locked(&self.claims).values().filter_map(Weak::upgrade).map(Slot).collect()
    }
}

/// Saving must go on after a panic, and none can leave these values half changed.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
