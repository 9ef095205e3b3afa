//! Locks that keep two running copies apart.
//!
//! Each is a file of its own, because a lock on a stored file would be lost when a rename replaced
//! it. The system releases a lock when its process dies.
//!
//! Some file systems have no locks, as NFS has none without its lock service. There a lock is
//! granted unchecked, since not saving at all would lose more than any clash could.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::disk;
use super::error::WriteError;

/// Long enough to outlast another copy that only looks at the lock, to make its list.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_millis(50);
/// How long to wait for a turn. A copy that was suspended in its own may never end it.
const TURN_PATIENCE: Duration = Duration::from_secs(1);
/// No turn takes so long, so a marker of this age was left by a crash.
const STALE_MARKER: Duration = Duration::from_secs(10);

/// Held until it is dropped, which also removes its file.
#[derive(Debug)]
pub(super) struct Lock {
    file: File,
    path: PathBuf,
    /// Whether the system vouches that nobody else has it.
    pub(super) is_exclusive: bool,
    /// The folder that stands for it where the system does not.
    marker: Option<PathBuf>,
}

/// How the system is asked for a lock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Locker(pub(super) fn(&File) -> Result<(), TryLockError>);

impl Locker {
    pub(super) const SYSTEM: Locker = Locker(File::try_lock);

    /// Takes the lock, unless another holds it for longer than `patience`.
    pub(super) fn take(self, path: &Path, patience: Duration) -> io::Result<Option<Lock>> {
        disk::create_folder_of(path)?;
        trying_for(patience, || {
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            let is_exclusive = match self.0(&file) {
                // Its last holder may have removed this file since we opened it.
                Ok(()) if is_at(&file, path) => true,
                Ok(()) | Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(_)) => false,
            };
            Ok(Some(Lock { file, path: path.into(), is_exclusive, marker: None }))
        })
    }

    /// Takes the lock that guards writes to `file` for as long as it is open.
    pub(super) fn to_keep(self, file: &Path, lock: &Path) -> Result<Lock, WriteError> {
        or_refusal(self.take(lock, LOCK_PATIENCE), file)
    }

    /// Takes the lock that guards one change to a file that all copies share. Without the system's
    /// locks it makes a folder, which only one copy can do.
    pub(super) fn for_a_turn(self, file: &Path, lock: &Path) -> Result<Lock, WriteError> {
        let mut lock = or_refusal(self.take(lock, TURN_PATIENCE), file)?;
        if !lock.is_exclusive {
            let marker = lock.path.with_added_extension("turn");
            or_refusal(trying_for(TURN_PATIENCE, || make_marker(&marker)), file)?;
            lock.marker = Some(marker);
        }
        Ok(lock)
    }
}

fn make_marker(marker: &Path) -> io::Result<Option<()>> {
    match fs::create_dir(marker) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            let age = disk::modified(marker).map(|made| Timestamp::now().duration_since(made));
            if age.is_some_and(|age| age.unsigned_abs() > STALE_MARKER) {
                let _ = fs::remove_dir(marker);
            }
            Ok(None)
        }
        made => made.map(Some),
    }
}

fn trying_for<T>(
    patience: Duration,
    mut attempt: impl FnMut() -> io::Result<Option<T>>,
) -> io::Result<Option<T>> {
    let start = Instant::now();
    loop {
        let outcome = attempt()?;
        if outcome.is_some() || start.elapsed() >= patience {
            return Ok(outcome);
        }
        thread::sleep(Duration::from_millis(2));
    }
}

fn or_refusal<T>(taken: io::Result<Option<T>>, file: &Path) -> Result<T, WriteError> {
    taken
        .map_err(|error| WriteError::at(file, error))?
        .ok_or_else(|| WriteError::at(file, "another ninefold is using it"))
}

impl Lock {
    pub(super) fn is_held(path: &Path) -> bool {
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.marker.as_ref().map(fs::remove_dir);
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
