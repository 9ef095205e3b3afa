//! Clearing away what a killed process left, and the saves that were deleted long ago.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk;
use super::home::Store;
use super::saves::purge;
use super::slot::GameId;

/// Removes the temporary files and locks that nobody is using. What cannot be removed does no harm.
/// The saver calls it before its first write.
pub(super) fn tidy(store: &Store) {
    let Ok(folders) = store.folders() else { return };
    let take = |lock: PathBuf| {
        folders.locker.take(&lock, Duration::ZERO).ok().flatten().filter(|lock| lock.is_exclusive)
    };

    for (temporary, stem) in temporary_files(&folders.saves()) {
        let (id, _turn) = (GameId(stem), store.slots.take_turn());
        let lock = take(folders.game_lock(&id));
        if lock.is_some() || store.slots.get(&id).is_some() {
            let _ = disk::remove(&temporary);
        }
    }
    for (temporary, stem) in temporary_files(&folders.data).chain(temporary_files(&folders.config))
    {
        if let Some(_lock) = take(folders.shared_lock(Path::new(&stem))) {
            let _ = disk::remove(&temporary);
        }
    }
    for name in disk::names_in(&folders.locks()) {
        if [".game", ".editor", ".lock"].iter().any(|ending| name.ends_with(ending)) {
            let _turn = store.slots.take_turn();
            // A lock removes its file when it is dropped.
            drop(take(folders.locks().join(name)));
        }
    }
    purge(folders);
}

/// Each temporary file, and the stem of the file that it was to replace.
fn temporary_files(folder: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    disk::names_in(folder).filter_map(|name| {
        let (stem, _) = disk::meant_for(&name)?.rsplit_once(".toml")?;
        Some((folder.join(&name), stem.to_owned()))
    })
}
