//! Writing and removing a save, under its lock.

use std::path::PathBuf;

use super::format;
use crate::store::disk::{self, Replacement};
use crate::store::error::{Fault, WriteError, shown};
use crate::store::home::Store;
use crate::store::slot::{Slot, Snapshot};

impl Store {
    pub(in crate::store) fn write_save(
        &self,
        slot: &Slot,
        snapshot: &Snapshot,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let path = self.lock_save(slot)?;
        let content = format::encode(snapshot).into_bytes();
        let mut file = slot.file();
        let present = disk::read_bytes(&path);
        if present.as_ref() == Ok(&content) {
            file.content = Some(content);
            return Ok(());
        }
        // The last game is found by its file's date, which a late write must not advance.
        let replacement = Replacement::new(&path, &content)?.dated(snapshot.taken);
        match present {
            Err(Fault::Missing) => replacement.commit()?,
            Err(fault) => return Err(WriteError::refused(&path, fault)),
            Ok(present) if file.content.as_ref() == Some(&present) => {
                replacement.keeping_previous().commit()?;
            }
            Ok(present) => {
                let aside = disk::copy_aside(&path, &present)?;
                replacement.commit()?;
                warnings.push(format!(
                    "{} was changed while its game was open. That version is set aside as {}",
                    shown(&path),
                    shown(&aside)
                ));
            }
        }
        file.content = Some(content);
        Ok(())
    }

    pub(in crate::store) fn remove_save(&self, slot: &Slot) -> Result<(), WriteError> {
        let path = self.folders().map(|folders| folders.save(slot.id()));
        if path.is_ok_and(|path| disk::exists_or_did(&path)) {
            disk::remove_with_previous(&self.lock_save(slot)?)?;
        }
        Ok(())
    }

    /// Makes sure that the slot holds its lock, and returns the path of its save.
    pub(super) fn lock_save(&self, slot: &Slot) -> Result<PathBuf, WriteError> {
        let folders = self.folders()?;
        let path = folders.save(slot.id());
        let mut file = slot.file();
        if file.lock.is_none() {
            file.lock = Some(folders.locker.to_keep(&path, &folders.game_lock(slot.id()))?);
        }
        Ok(path)
    }
}
