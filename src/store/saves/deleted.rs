//! Deleted saves, which are kept for a while so that deleting can be undone.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use super::open::OpenError;
use crate::store::disk;
use crate::store::error::WriteError;
use crate::store::home::{Folders, Store};
use crate::store::slot::{GameId, Latest, Slot};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

/// When a game was deleted, and which.
struct Deletion(Timestamp, GameId);

impl Deletion {
    /// Every one whose save has been moved.
    fn all_in(folders: &Folders) -> impl Iterator<Item = Deletion> + use<> {
        disk::names_in(&folders.deleted()).filter_map(|name| {
            let save = name.strip_suffix(".previous").unwrap_or(&name);
            let (moment, id) = save.strip_suffix(".toml")?.split_once('-')?;
            Some(Deletion(
                Timestamp::from_microsecond(moment.parse().ok()?).ok()?,
                GameId(id.to_owned()),
            ))
        })
    }

    fn path(&self, folders: &Folders) -> PathBuf {
        folders.deleted().join(format!("{}-{}.toml", self.0.as_microsecond(), self.1.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UndeleteError {
    #[error("no game has been deleted in the last 30 days")]
    Nothing,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl Store {
    /// Brings back the game that was deleted last, in this run or an earlier one.
    pub(crate) fn undelete_game(&self) -> Result<GameId, UndeleteError> {
        let deletion = self.last_deletion().ok_or(UndeleteError::Nothing)?;
        let slot = self.claim(&deletion.1)?;
        let mut id = slot.id().clone();
        // The saver waits for this, and so moves the save either before now or never.
        let _file = slot.file();
        if let Ok(folders) = self.folders()
            && disk::exists_or_did(&deletion.path(folders))
        {
            if disk::exists_or_did(&folders.save(&id)) {
                id = GameId::new();
            }
            move_with_previous(&deletion.path(folders), &folders.save(&id))?;
        }
        slot.undo_deletion();
        Ok(id)
    }

    pub(super) fn has_deleted_games(&self) -> bool {
        self.last_deletion().is_some()
    }

    fn last_deletion(&self) -> Option<Deletion> {
        // Gathered first, so that one which is moved meanwhile is seen in one place or the other.
        let waiting = self.slots.all().into_iter().filter_map(|slot| match slot.latest()? {
            Latest::Deleted(moment, _) => Some(Deletion(moment, slot.id().clone())),
            Latest::Saved(_) => None,
        });
        let moved = self.folders().into_iter().flat_map(Deletion::all_in);
        waiting.chain(moved).max_by_key(|deletion| disk::recency(deletion.0))
    }

    /// Moves the save among the deleted ones, unless that has been undone meanwhile.
    pub(in crate::store) fn discard_save(&self, slot: &Slot) -> Result<(), WriteError> {
        let Ok(folders) = self.folders() else { return Ok(()) };
        if !disk::exists_or_did(&folders.save(slot.id())) {
            return Ok(());
        }
        let path = self.lock_save(slot)?;
        let _file = slot.file();
        let Some(Latest::Deleted(moment, _)) = slot.latest() else { return Ok(()) };
        move_with_previous(&path, &Deletion(moment, slot.id().clone()).path(folders))
    }
}

/// Removes for good the saves that were deleted long ago.
pub(in crate::store) fn purge(folders: &Folders) {
    let is_old = |deletion: &Deletion| Timestamp::now().duration_since(deletion.0) > KEPT_FOR;
    for deletion in Deletion::all_in(folders).filter(is_old) {
        let _ = disk::remove_with_previous(&deletion.path(folders));
    }
}

fn move_with_previous(from: &Path, to: &Path) -> Result<(), WriteError> {
    let moved = || {
        disk::create_folder_of(to)?;
        [(disk::previous_copy(from), disk::previous_copy(to)), (from.into(), to.into())]
            .into_iter()
            .filter(|(from, _)| from.symlink_metadata().is_ok())
            .try_for_each(|(from, to)| fs::rename(from, to))
    };
    moved().map_err(|error| WriteError::at(to, error))
}
