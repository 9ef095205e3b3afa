//! Clearing away what a killed process left.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk;
use super::home::Folders;
use super::lock::Lock;
use super::slot::GameId;

/// Removes the temporary files and locks that nobody is using. What cannot be removed does no harm.
pub(super) fn tidy(folders: &Folders) {
    remove_temporary_files(&folders.saves(), |stem| folders.game_lock(&GameId(stem.to_owned())));
    for folder in [&folders.data, &folders.config] {
        remove_temporary_files(folder, |stem| folders.shared_lock(Path::new(stem)));
    }
    for name in disk::names_in(&folders.locks()) {
        if name.ends_with(".game") || name.ends_with(".lock") {
            // A lock removes its file when it is dropped.
            drop(Lock::take(&folders.locks().join(name), Duration::ZERO));
        }
    }
}

fn remove_temporary_files(folder: &Path, lock_of: impl Fn(&str) -> PathBuf) {
    for name in disk::names_in(folder) {
        if let Some((stem, _)) = disk::meant_for(&name).and_then(|file| file.rsplit_once(".toml"))
            && let Ok(Some(_lock)) = Lock::take(&lock_of(stem), Duration::ZERO)
        {
            let _ = disk::remove(&folder.join(&name));
        }
    }
}
