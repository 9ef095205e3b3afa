//! Where the files are.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;

use super::draft_slot::{DraftNumber, DraftSlots};
use super::error::WriteError;
use super::lock::{Lock, Locker};
use super::slot::{GameId, Slots};

/// The player's files. Making one touches no disk, and cloning it is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folders: Option<Arc<Folders>>,
    pub(super) slots: Slots,
    pub(super) drafts: DraftSlots,
}

impl Store {
    /// The store in `NINEFOLD_HOME`, or else in the platform's folders. If there is neither, it
    /// reads as empty and every write fails.
    pub(crate) fn locate() -> Store {
        if let Some(home) = std::env::var_os("NINEFOLD_HOME").filter(|home| !home.is_empty()) {
            return Store::at(home);
        }
        Store::in_folders(ProjectDirs::from("", "", "ninefold").map(|platform| Folders {
            config: platform.config_dir().into(),
            data: platform.data_dir().into(),
            locker: Locker::SYSTEM,
        }))
    }

    /// The store that has everything in this folder.
    pub(crate) fn at(home: impl AsRef<Path>) -> Store {
        Store::in_folders(Some(Folders::all_in(home.as_ref())))
    }

    pub(super) fn in_folders(folders: Option<Folders>) -> Store {
        Store {
            folders: folders.map(Arc::new),
            slots: Slots::default(),
            drafts: DraftSlots::default(),
        }
    }

    pub(super) fn folders(&self) -> Result<&Folders, WriteError> {
        self.folders.as_deref().ok_or(WriteError::NoHome)
    }
}

#[derive(Debug)]
pub(super) struct Folders {
    /// For the files that the player writes.
    pub(super) config: PathBuf,
    /// For those that we write.
    pub(super) data: PathBuf,
    pub(super) locker: Locker,
}

impl Folders {
    pub(super) fn all_in(home: &Path) -> Folders {
        Folders { config: home.into(), data: home.into(), locker: Locker::SYSTEM }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub(super) fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(super) fn save(&self, id: &GameId) -> PathBuf {
        self.saves().join(format!("{}.toml", id.0))
    }

    pub(super) fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub(super) fn locks(&self) -> PathBuf {
        self.data.join("locks")
    }

    pub(super) fn game_lock(&self, id: &GameId) -> PathBuf {
        self.locks().join(format!("{}.game", id.0))
    }

    pub(super) fn draft_lock(&self, number: DraftNumber) -> PathBuf {
        self.locks().join(number.file_name()).with_extension("editor")
    }

    /// The lock of a file that every running copy may write.
    pub(super) fn shared_lock(&self, file: &Path) -> PathBuf {
        self.locks().join(file.file_stem().unwrap_or_default()).with_added_extension("lock")
    }

    /// Waits for our turn at such a file, though not for a copy that was suspended in its turn.
    pub(super) fn take_turn(&self, file: &Path) -> Result<Lock, WriteError> {
        self.locker.for_a_turn(file, &self.shared_lock(file))
    }
}
