//! What can go wrong with a stored file.

use std::io;
use std::path::Path;

use crate::words::printable;

/// Why a file cannot be used. It reads on from the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("does not exist")]
    Missing,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("was written by a newer ninefold (format {0}), and is left as it is")]
    Newer(u64),
    #[error("has an unknown key (\"{0}\") that may change the puzzle, and is left as it is")]
    UnknownKey(String),
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl Fault {
    /// The reason may quote the file.
    pub(super) fn damaged(reason: impl ToString) -> Fault {
        Fault::Damaged(quotable(&reason.to_string()))
    }

    /// The whole message.
    pub(super) fn of(&self, path: &Path) -> String {
        format!("{} {self}", shown(path))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        if is_missing(&error) { Fault::Missing } else { Fault::Unreadable(error.to_string()) }
    }
}

/// Why something is not on disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("cannot save: there is no home folder; set NINEFOLD_HOME to a folder")]
    NoHome,
    #[error("cannot write {path}: {cause}")]
    File { path: String, cause: String },
    #[error("cannot save: {0}")]
    Saver(&'static str),
}

impl WriteError {
    pub(super) fn at(path: &Path, cause: impl ToString) -> WriteError {
        WriteError::File { path: shown(path), cause: cause.to_string() }
    }

    /// The file is one that must not be replaced.
    pub(super) fn refused(path: &Path, fault: Fault) -> WriteError {
        WriteError::at(path, format!("it {fault}"))
    }
}

/// What the saver has to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A write has failed, and will be tried again. It stands until the next of these or
    /// [`Notice::Recovered`].
    Failing(WriteError),
    /// All that had failed is now written.
    Recovered,
    /// A file was moved out of the way of a write. The message says where to.
    SetAside(String),
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The path, safe to show.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Text that may hold a file's content: safe to show, and short enough to read.
pub(super) fn quotable(text: &str) -> String {
    const LONGEST: usize = 240;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
