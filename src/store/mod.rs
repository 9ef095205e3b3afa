//! Saves, settings and statistics on disk. docs/saves.md describes the files.
//!
//! A [`Store`] reads, on the caller's thread. A [`Saver`] writes, on threads of its own. Every
//! error displays as a whole message, which is safe to show.
//!
//! | to | read with `Store` | write with `Saver` |
//! |---|---|---|
//! | start a game | `new_slot`, `open_copy` (if [`is_save`]) | `save` |
//! | resume one | `last_game`, `find_puzzle` or `find_daily`, then `open_game` | `save` |
//! | mend a damaged one | `restore_previous` | |
//! | finish one | | `save`, once the game is over |
//! | list them | `list_games`, `undelete_game` | `delete_game` |
//! | see statistics | `statistics` (slow: call it on a worker) | `record_drill`, `record_learning` |
//! | use settings | `settings`, `theme_names`, `theme` | `change_setting`, from [`SETTINGS`] |
//! | edit a puzzle | `open_draft`, `next_draft` | `save_draft` |
//!
//! Keep a game's [`Slot`] for as long as it is played, and a draft's [`DraftSlot`] while it is
//! edited: those hold the locks. A store and its clones see the games and drafts that their saver
//! has yet to write, but drills and settings only once they are written. Call [`Saver::flush`]
//! before leaving, to learn whether anything was not.

mod disk;
mod document;
mod draft_slot;
mod drafts;
mod error;
mod home;
mod job;
mod lock;
mod notation;
mod problem;
mod recovery;
mod replace;
mod saver;
mod saves;
mod settings;
mod slot;
mod statistics;
#[cfg(test)]
mod tests;
mod themes;
mod tidy;
mod unknown;
mod version;
mod worker;

pub(crate) use draft_slot::{Draft, DraftSlot};
pub(crate) use drafts::{OpenDraft, read_draft};
pub(crate) use error::{Notice, WriteError};
pub(crate) use home::Store;
pub(crate) use notation::Fingerprint;
pub(crate) use problem::Problem;
pub(crate) use recovery::Loaded;
pub(crate) use replace::replace_file;
pub(crate) use saver::Saver;
pub(crate) use saves::{
    GameList, OpenError, OpenGame, SavedGame, UndeleteError, UnusableSave, is_save,
};
pub(crate) use settings::{
    Ascii, Binding, BoardStyle, Choices, KeyPreset, Layout, SETTINGS, Setting, Settings,
};
pub(crate) use slot::{GameId, Slot};
pub(crate) use statistics::{
    Category, GameResult, Learning, Practice, StageProgress, Statistics, Streaks, Times,
};
pub(crate) use themes::ThemeFile;
