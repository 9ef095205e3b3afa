//! Reading and writing whole files, so that a crash at any moment leaves each one whole.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytesBuilder;
use jiff::Timestamp;

use super::error::{Fault, WriteError, is_missing};

/// Far above any real file, and well within memory.
const LARGEST_FILE: u64 = 64 << 20;

pub(super) fn read(path: &Path) -> Result<String, Fault> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let bytes = read_start(path, LARGEST_FILE + 1)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Fault::Unreadable(format!("it is over {} MB", LARGEST_FILE >> 20)));
    }
    Ok(bytes)
}

pub(super) fn read_start(path: &Path, most: u64) -> Result<Vec<u8>, Fault> {
    // Opening a pipe could wait for ever, and reading one would use it up.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(Fault::Unreadable("it is not an ordinary file".to_owned()));
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of UTF-8 or UTF-16, without a byte-order mark, and with `\n` ending its lines.
pub(super) fn decode(bytes: &[u8]) -> String {
    // TOML starts with an ASCII character, so a zero beside it shows UTF-16 that has no mark.
    let implied_mark: &[u8] = match bytes {
        [1..0x80, 0, ..] => &[0xff, 0xfe],
        [0, 1..0x80, ..] => &[0xfe, 0xff],
        _ => &[],
    };
    let mut utf8 = Vec::with_capacity(bytes.len());
    let mut decoder = DecodeReaderBytesBuilder::new().build(implied_mark.chain(bytes));
    let text = match decoder.read_to_end(&mut utf8) {
        Ok(_) => String::from_utf8_lossy(&utf8),
        Err(_) => Cow::Borrowed("\u{fffd}"),
    };
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// The names in a folder; none if it cannot be read.
pub(super) fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// The names in a folder that have this ending, without it. Hidden files are left out.
pub(super) fn stems_in(
    folder: &Path,
    ending: &'static str,
) -> impl Iterator<Item = String> + use<> {
    let visible = names_in(folder).filter(|name| !name.starts_with('.'));
    visible.filter_map(move |name| name.strip_suffix(ending).map(str::to_owned))
}

/// New content for a file, which is on disk beside it, but has yet to take its place.
pub(super) struct Replacement<'a> {
    path: &'a Path,
    file: AtomicWriteFile,
}

impl<'a> Replacement<'a> {
    pub(super) fn new(path: &'a Path, content: &[u8]) -> Result<Replacement<'a>, WriteError> {
        let prepare = || {
            create_folder_of(path)?;
            let mut file = AtomicWriteFile::open(target_of(path)?)?;
            file.write_all(content)?;
            file.sync_all()?;
            Ok(Replacement { path, file })
        };
        prepare().map_err(|error: io::Error| WriteError::at(path, error))
    }

    /// Dates the file, where the file system lets us.
    pub(super) fn dated(self, time: Timestamp) -> Replacement<'a> {
        let _ = time.try_into().map(|time| self.file.set_modified(time));
        self
    }

    /// Keeps the present content, which the caller knows to be good, as the previous copy. The
    /// new content matters more, so a failure here does not stop it.
    pub(super) fn keeping_previous(self) -> Replacement<'a> {
        let previous = previous_copy(self.path);
        if let Ok(present) = target_of(self.path)
            && present.exists()
            && remove(&previous).is_ok()
        {
            let _ = fs::hard_link(&present, &previous)
                .or_else(|_| fs::copy(&present, &previous).map(drop));
        }
        self
    }

    pub(super) fn commit(self) -> Result<(), WriteError> {
        self.file.commit().map_err(|error| WriteError::at(self.path, error))
    }
}

/// Where a link leads, though nothing be there yet, so that a file kept elsewhere is replaced there
/// and the link survives.
pub(super) fn target_of(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// For a file that is the player's own. A rename would replace even one that is read-only.
pub(super) fn ensure_writable(path: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(()) };
    // The system would let root write it all the same.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    if metadata.is_file() { File::options().write(true).open(path).map(drop) } else { Ok(()) }
}

pub(super) fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}

/// Orders times from earliest to latest. One in the future comes from a wrong clock, and ranks
/// below every true one, or it would be the latest whatever was done since.
pub(super) fn recency(time: Timestamp) -> (bool, Timestamp) {
    (time <= Timestamp::now(), time)
}

pub(super) fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::Error::other("a file stands in place of its folder"),
        _ => error,
    })
}

/// The name of the file that a [`Replacement`] with this temporary name was meant for.
pub(super) fn meant_for(temporary: &str) -> Option<&str> {
    let (name, random) = temporary.strip_prefix('.')?.rsplit_once('.')?;
    let is_random = random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // People name their own copies so.
    (is_random && !random.eq_ignore_ascii_case("backup")).then_some(name)
}

pub(super) fn remove(path: &Path) -> Result<(), WriteError> {
    match fs::remove_file(path) {
        Err(error) if !is_missing(&error) => Err(WriteError::at(path, error)),
        _ => Ok(()),
    }
}

pub(super) fn remove_with_previous(path: &Path) -> Result<(), WriteError> {
    remove(&previous_copy(path))?;
    remove(path)
}

/// Whether there is such a file, or a previous copy of it.
pub(super) fn exists_or_did(path: &Path) -> bool {
    path.symlink_metadata().is_ok() || previous_copy(path).exists()
}

/// Whether the file has been set aside, and nothing has taken its place.
pub(super) fn is_set_aside(path: &Path) -> bool {
    !path.exists() && aside_names(path).take(1).any(|aside| aside.exists())
}

pub(super) fn previous_copy(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

/// Renames the file to a name that nothing will overwrite. The caller holds the file's lock.
pub(super) fn move_aside(path: &Path) -> Result<PathBuf, WriteError> {
    let aside = unused_name(path);
    fs::rename(path, &aside).map_err(|error| WriteError::at(&aside, error))?;
    Ok(aside)
}

/// Like [`move_aside`], but leaves the file in place until it is replaced.
pub(super) fn copy_aside(path: &Path, content: &[u8]) -> Result<PathBuf, WriteError> {
    // A write that keeps failing must not leave a copy for each try.
    let mut earlier = aside_names(path).take_while(|aside| aside.exists());
    if let Some(same) = earlier.find(|aside| read_bytes(aside).is_ok_and(|old| old == content)) {
        return Ok(same);
    }
    let aside = unused_name(path);
    Replacement::new(&aside, content)?.commit()?;
    Ok(aside)
}

fn aside_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1u64..).map(move |number| path.with_added_extension(format!("aside-{number}")))
}

fn unused_name(path: &Path) -> PathBuf {
    aside_names(path).find(|aside| aside.symlink_metadata().is_err()).unwrap_or_default()
}
