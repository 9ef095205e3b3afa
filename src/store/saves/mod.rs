//! Saved games, one to a file.

mod deleted;
mod drawn;
mod format;
mod list;
mod open;
mod write;

pub(crate) use deleted::UndeleteError;
pub(super) use deleted::purge;
pub(crate) use format::is_save;
pub(crate) use list::{GameList, SavedGame, UnusableSave};
pub(crate) use open::{OpenError, OpenGame};
