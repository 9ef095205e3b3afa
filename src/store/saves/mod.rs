//! Saved games, one to a file.

mod format;
mod list;
mod open;
mod write;

pub(crate) use format::is_save;
pub(crate) use list::{GameList, SavedGame, UnusableSave};
pub(crate) use open::{OpenError, OpenGame};
