//! Writing a file that the player names, such as an export.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::disk;

/// Writes the whole file or none of it. A link stays a link, and a read-only file is refused.
pub(crate) fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    disk::ensure_writable(path)?;
    let mut file = AtomicWriteFile::open(disk::target_of(path)?)?;
    file.write_all(content)?;
    file.commit()
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn links_lead_to_the_file_that_is_written_whether_or_not_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [link, middle, target] = ["link", "in/middle", "target"].map(|n| folder.path().join(n));
        fs::create_dir(folder.path().join("in")).unwrap();
        symlink("in/middle", &link).unwrap();
        symlink("../target", &middle).unwrap();

        replace_file(&link, b"first").unwrap();
        assert_eq!((fs::read(&target).unwrap(), mode(&target) & 0o111), (b"first".into(), 0));
        fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
        replace_file(&link, b"second").unwrap();
        assert_eq!((fs::read(&target).unwrap(), mode(&target)), (b"second".into(), 0o640));
        assert!(link.is_symlink() && middle.is_symlink());
    }

    #[test]
    fn a_read_only_file_and_a_circle_of_links_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [kept, circle] = ["kept", "circle"].map(|name| folder.path().join(name));
        fs::write(&kept, "mine").unwrap();
        fs::set_permissions(&kept, Permissions::from_mode(0o444)).unwrap();
        assert_eq!(replace_file(&kept, b"new").unwrap_err().to_string(), "it is read-only");
        assert_eq!(fs::read(&kept).unwrap(), b"mine");

        symlink("circle", &circle).unwrap();
        assert!(replace_file(&circle, b"new").unwrap_err().to_string().contains("in a circle"));
        assert!(circle.is_symlink());
    }
}
