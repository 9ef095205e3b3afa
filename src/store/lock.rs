//! Locks that keep two running copies apart.
//!
//! Each is a file of its own, because a lock on a stored file would be lost when a rename replaced
//! it. The system releases a lock when its process dies.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::disk;
use super::error::WriteError;

/// Held until it is dropped, which also removes its file.
#[derive(Debug)]
pub(super) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Takes the lock, unless another holds it for longer than `patience`.
    pub(super) fn take(path: &Path, patience: Duration) -> io::Result<Option<Lock>> {
        let start = Instant::now();
        disk::create_folder_of(path)?;
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            match file.try_lock() {
                // Its last holder may have removed this file since we opened it.
                Ok(()) if is_at(&file, path) => return Ok(Some(Lock { file, path: path.into() })),
                Ok(()) | Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
            if start.elapsed() >= patience {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Takes the lock that guards a write to `file`.
    pub(super) fn to_write(
        file: &Path,
        lock: &Path,
        patience: Duration,
    ) -> Result<Lock, WriteError> {
        Lock::take(lock, patience)
            .map_err(|error| WriteError::at(file, error))?
            .ok_or_else(|| WriteError::at(file, "another ninefold is using it"))
    }

    pub(super) fn is_held(path: &Path) -> bool {
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Removed while still held, so that whoever locks it next sees that it is gone.
        if is_at(&self.file, &self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    matches!((file.metadata(), fs::metadata(path)), (Ok(a), Ok(b)) if identity(&a) == identity(&b))
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> impl PartialEq + use<> {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(not(unix))]
fn identity(metadata: &Metadata) -> impl PartialEq + use<> {
    metadata.modified().ok()
}
