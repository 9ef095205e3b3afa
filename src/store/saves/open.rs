//! Opening a saved game, and dealing with one that will not open.

use std::fmt;
use std::path::{Path, PathBuf};

use super::format::{self, Provenance};
use crate::game::Game;
use crate::store::disk::{self, Replacement};
use crate::store::error::{Fault, shown};
use crate::store::home::Store;
use crate::store::lock::LOCK_PATIENCE;
use crate::store::slot::{GameId, Latest, Slot};

/// A game to play, and the slot to save it in.
#[derive(Debug)]
pub(crate) struct OpenGame {
    pub(crate) game: Game,
    pub(crate) slot: Slot,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("that game is open elsewhere, in another ninefold")]
    OpenElsewhere,
    #[error("{}", Fault::Newer(*.version).of(.path))]
    Newer { path: PathBuf, version: u64 },
    #[error("{}{}", Fault::Damaged(.reason.clone()).of(.path), Sequel(.set_aside, *.can_restore))]
    Damaged {
        path: PathBuf,
        reason: String,
        /// Absent if the file is not ours to move, or its folder cannot be written.
        set_aside: Option<PathBuf>,
        /// Whether [`Store::restore_previous`] has a good copy to open.
        can_restore: bool,
    },
    /// The file is missing, the system will not let us read it, or it may have rules that we lack.
    #[error("{0}")]
    Unreadable(String),
}

/// What has become of a damaged save.
struct Sequel<'a>(&'a Option<PathBuf>, bool);

impl fmt::Display for Sequel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sequel(set_aside, can_restore) = *self;
        if let Some(aside) = set_aside {
            write!(f, ". It is set aside as {}", shown(aside))?;
        }
        f.write_str(if can_restore { "; the previous good copy can be restored" } else { "" })
    }
}

impl OpenError {
    /// The error for a file that is left as it is.
    fn new(path: &Path, fault: Fault) -> OpenError {
        match fault {
            Fault::Newer(version) => OpenError::Newer { path: path.into(), version },
            Fault::Damaged(reason) => OpenError::Damaged {
                path: path.into(),
                reason,
                set_aside: None,
                can_restore: false,
            },
            Fault::Missing | Fault::Unreadable(_) | Fault::UnknownKey(_) => {
                OpenError::Unreadable(fault.of(path))
            }
        }
    }
}

impl Store {
    /// A slot for a new game. Nothing is on disk until the game is saved.
    pub(crate) fn new_slot(&self) -> Slot {
        self.slots.add(GameId::new(), None)
    }

    /// Opens the game and takes its lock. A damaged save is set aside, and from then on the game
    /// opens from its previous copy.
    pub(crate) fn open_game(&self, id: &GameId) -> Result<OpenGame, OpenError> {
        let slot = self.claim(id)?;
        if let Some(Latest::Saved(snapshot)) = slot.latest()
            && let Ok(game) = Game::restore(snapshot.record.clone())
        {
            return Ok(OpenGame { game, slot });
        }
        let path = self.path_of_save(id)?;
        if slot.is_deleted() {
            return Err(OpenError::new(&path, Fault::Missing));
        }
        match read(&path, Provenance::Ours) {
            Ok((game, content)) => {
                slot.file().content = Some(content);
                Ok(OpenGame { game, slot })
            }
            Err(Fault::Damaged(reason)) => Err(OpenError::Damaged {
                set_aside: disk::move_aside(&path).ok(),
                can_restore: read(&disk::previous_copy(&path), Provenance::Ours).is_ok(),
                path,
                reason,
            }),
            Err(Fault::Missing) if disk::is_set_aside(&path) => self.restore_previous(id),
            Err(fault) => Err(OpenError::new(&path, fault)),
        }
    }

    /// Opens the previous good copy of a game whose save was damaged.
    pub(crate) fn restore_previous(&self, id: &GameId) -> Result<OpenGame, OpenError> {
        let slot = self.claim(id)?;
        let path = self.path_of_save(id)?;
        let previous = disk::previous_copy(&path);
        let (game, content) = read(&previous, Provenance::Ours).map_err(|fault| match fault {
            Fault::Damaged(reason) => OpenError::Damaged {
                set_aside: disk::move_aside(&previous).ok(),
                can_restore: false,
                path: previous.clone(),
                reason,
            },
            fault => OpenError::new(&previous, fault),
        })?;
        // If it cannot be put back now, play goes on, and the saver reports the cause.
        if !path.exists() && Replacement::new(&path, &content).and_then(Replacement::commit).is_ok()
        {
            slot.file().content = Some(content);
        }
        Ok(OpenGame { game, slot })
    }

    /// Opens a save from anywhere as a new game. The file itself is never changed.
    pub(crate) fn open_copy(&self, path: &Path) -> Result<OpenGame, OpenError> {
        let (game, _) =
            read(path, Provenance::Elsewhere).map_err(|fault| OpenError::new(path, fault))?;
        Ok(OpenGame { game, slot: self.new_slot() })
    }

    /// The game's slot. Where no lock can be made, a game can still be played.
    pub(in crate::store) fn claim(&self, id: &GameId) -> Result<Slot, OpenError> {
        let _turn = self.slots.take_turn();
        if let Some(slot) = self.slots.get(id) {
            return Ok(slot);
        }
        let taken = self
            .folders()
            .map(|folders| folders.locker.take(&folders.game_lock(id), LOCK_PATIENCE));
        match taken {
            Ok(Ok(None)) => Err(OpenError::OpenElsewhere),
            Ok(Ok(lock)) => Ok(self.slots.add(id.clone(), lock)),
            _ => Ok(self.slots.add(id.clone(), None)),
        }
    }

    fn path_of_save(&self, id: &GameId) -> Result<PathBuf, OpenError> {
        let missing = |_| OpenError::Unreadable(format!("the game {id} {}", Fault::Missing));
        self.folders().map(|folders| folders.save(id)).map_err(missing)
    }
}

/// The game, and the bytes that it was read from.
fn read(path: &Path, provenance: Provenance) -> Result<(Game, Vec<u8>), Fault> {
    let content = disk::read_bytes(path)?;
    Ok((format::decode(&disk::decode(&content), provenance)?, content))
}
