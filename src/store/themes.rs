//! The player's own themes, as text.

use std::path::PathBuf;

use super::disk;
use super::home::Store;
use super::problem::Problem;
use crate::order::Order;
use crate::words::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThemeFile {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

impl Store {
    /// The names of the player's themes, in order. Each is safe to show.
    pub(crate) fn theme_names(&self) -> Vec<String> {
        let Ok(folders) = self.folders() else { return Vec::new() };
        let mut names: Vec<String> = disk::stems_in(&folders.themes(), ".toml").collect();
        names.retain(|name| printable(name) == *name);
        names.order();
        names
    }

    /// The player's theme of this name, if there is one.
    pub(crate) fn theme(&self, name: &str) -> Result<Option<ThemeFile>, Problem> {
        // Only a listed name becomes a path, so that none leads out of the folder.
        let listed = self.theme_names().iter().any(|known| known == name);
        let Some(folders) = self.folders().ok().filter(|_| listed) else { return Ok(None) };
        let path = folders.themes().join(format!("{name}.toml"));
        match disk::read(&path) {
            Ok(text) => Ok(Some(ThemeFile { path, text })),
            Err(fault) => Err(Problem::new(&path, None, format!("it {fault}"))),
        }
    }
}
