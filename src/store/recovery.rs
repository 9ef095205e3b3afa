//! The files that all running copies share, and that fall back on their previous good copy.

use std::path::{Path, PathBuf};

use super::disk::{self, Replacement};
use super::error::{Fault, WriteError, shown};
use super::home::Store;

/// The content of one such file. The default is what a missing file holds.
pub(super) trait SharedFile: Default {
    fn decode(text: &str) -> Result<Self, Fault>;

    fn encode(&self) -> String;
}

/// The best that could be read, and what the player should be told if that is not everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Loaded<T> {
    pub(crate) value: T,
    pub(crate) warnings: Vec<String>,
}

impl Store {
    pub(super) fn load<T: SharedFile>(&self, name: &str) -> Loaded<T> {
        let Ok(path) = self.path_of(name) else { return Loaded::default() };
        let mut warnings = Vec::new();
        let value = match read(&path) {
            Ok(value) => value,
            Err(Fault::Missing) => T::default(),
            Err(fault @ Fault::Damaged(_)) => {
                let turn = self.folders().and_then(|folders| folders.take_turn(&path));
                let mended = turn.and_then(|_turn| read_and_mend(&path, &mut warnings));
                mended.unwrap_or_else(|error| {
                    warnings.push(format!("{}, and is not set aside: {error}", fault.of(&path)));
                    read(&disk::previous_copy(&path)).unwrap_or_default()
                })
            }
            Err(fault) => {
                warnings.push(fault.of(&path));
                T::default()
            }
        };
        Loaded { value, warnings }
    }

    /// Reads the file, and leaves it as it is whatever its state.
    pub(super) fn peek<T: SharedFile>(&self, name: &str) -> Result<T, Fault> {
        read(&self.path_of(name).map_err(|_| Fault::Missing)?)
    }

    /// Changes the file as it is now, whoever wrote it last.
    pub(super) fn update<T: SharedFile>(
        &self,
        name: &str,
        warnings: &mut Vec<String>,
        change: impl FnOnce(&mut T),
    ) -> Result<(), WriteError> {
        let path = self.path_of(name)?;
        let _turn = self.folders()?.take_turn(&path)?;
        let mut value = read_and_mend(&path, warnings)?;
        change(&mut value);
        Replacement::new(&path, value.encode().as_bytes())?.keeping_previous().commit()
    }

    pub(super) fn clear<T: SharedFile>(
        &self,
        name: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let Some(path) = self.path_of(name).ok().filter(|path| path.exists()) else {
            return Ok(());
        };
        let _turn = self.folders()?.take_turn(&path)?;
        read_and_mend::<T>(&path, warnings)?;
        if path.is_symlink() {
            // Removing the link would leave its target as it was.
            return Replacement::new(&path, T::default().encode().as_bytes())?.commit();
        }
        disk::remove_with_previous(&path)
    }

    pub(super) fn path_of(&self, name: &str) -> Result<PathBuf, WriteError> {
        Ok(self.folders()?.data.join(name))
    }
}

fn read<T: SharedFile>(path: &Path) -> Result<T, Fault> {
    T::decode(&disk::read(path)?)
}

/// Reads the file, and leaves it fit to be replaced. The caller holds its lock.
fn read_and_mend<T: SharedFile>(path: &Path, warnings: &mut Vec<String>) -> Result<T, WriteError> {
    let refusal = |fault| WriteError::refused(path, fault);
    let bytes = match disk::read_bytes(path) {
        Err(Fault::Missing) => return Ok(T::default()),
        bytes => bytes.map_err(refusal)?,
    };
    let fault = match T::decode(&disk::decode(&bytes)) {
        Err(fault @ Fault::Damaged(_)) => fault,
        decoded => return decoded.map_err(refusal),
    };
    let (value, aside, sequel) = match read::<T>(&disk::previous_copy(path)) {
        Ok(previous) => {
            // Copied, not moved: a crash here must not leave the file missing, and so empty.
            let aside = disk::copy_aside(path, &bytes)?;
            Replacement::new(path, previous.encode().as_bytes())?.commit()?;
            (previous, aside, "the previous good copy is in use")
        }
        Err(_) => (T::default(), disk::move_aside(path)?, "there is no previous good copy"),
    };
    warnings.push(format!("{}. It is set aside as {}; {sequel}", fault.of(path), shown(&aside)));
    Ok(value)
}
