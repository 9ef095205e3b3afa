//! The versions of a stored file's format. Each kind of file counts its own.
//!
//! A file is written in the lowest version that can hold its content, so that an earlier ninefold
//! goes on using every file that it can understand, and leaves the others alone.

use std::fmt;

use super::error::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Version(pub(super) u64);

impl Version {
    pub(super) const FIRST: Version = Version(1);

    /// The lowest version that holds parts which need these.
    pub(super) fn holding(parts: impl IntoIterator<Item = Version>) -> Version {
        parts.into_iter().fold(Version::FIRST, Version::max)
    }

    /// The version on the first line that is not a comment, whatever follows it.
    pub(super) fn leading(text: &str) -> Option<Version> {
        let line =
            text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'))?;
        Version::from_integer(line.parse::<toml::Table>().ok()?.get("version")?.as_integer()?)
    }

    pub(super) fn from_integer(number: i64) -> Option<Version> {
        number.try_into().ok().map(Version).filter(|&version| version >= Version::FIRST)
    }

    /// The fault of a file of this version, if it is past the newest that we know.
    pub(super) fn beyond(self, newest: Version) -> Option<Fault> {
        (self > newest).then_some(Fault::Newer(self.0))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
