//! Writing shared text to a file that the player names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::formats::Format;

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Existing {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// The name that is used if the player types none.
pub(super) fn default_name(format: Format) -> &'static str {
    match format {
        Format::Sdk => "puzzle.sdk",
        Format::Csv => "puzzle.csv",
        Format::Json => "puzzle.json",
        _ => "puzzle.txt",
    }
}

/// The whole path of a typed name. No shell has seen it, so `~` is expanded here.
pub(super) fn path_of(name: &str, folder: &Path) -> PathBuf {
    let path = match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(name),
    };
    std::path::absolute(&path).unwrap_or(path)
}

pub(super) fn export(path: &Path, text: &str, existing: Existing) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    if existing == Existing::Replace {
        let mut file = AtomicWriteFile::open(path)?;
        writeln!(file, "{text}")?;
        return file.commit();
    }
    let mut file = File::create_new(path)?;
    let written = writeln!(file, "{text}").and_then(|()| file.sync_all());
    // Half a puzzle is worse than none. The error to report is the first.
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
