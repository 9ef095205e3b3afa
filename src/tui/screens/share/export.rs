//! Writing what is shared to a file that the player names.

use std::io;
use std::path::{Path, PathBuf};

use crate::store::replace_file;

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Existing {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// The whole path of a typed name. No shell has seen it, so `~` is expanded here.
pub(super) fn path_of(name: &str, folder: &Path) -> PathBuf {
    let path = match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(name),
    };
    std::path::absolute(&path).unwrap_or(path)
}

pub(super) fn export(path: &Path, content: &[u8], existing: Existing) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    if existing == Existing::Keep && path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    replace_file(path, content)
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_export_goes_through_a_link_and_asks_only_if_its_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target", &link).unwrap();
        export(&link, b"first\n", Existing::Keep).unwrap();
        let refusal = export(&link, b"second\n", Existing::Keep).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&target).unwrap(), "first\n");
        export(&link, b"third\n", Existing::Replace).unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "third\n");
        assert!(link.is_symlink());
    }
}
