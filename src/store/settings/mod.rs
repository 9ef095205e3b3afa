//! config.toml: the player's settings.

mod read;
mod table;
mod values;
mod version;
mod write;

pub(crate) use table::{Choices, SETTINGS, Setting};
pub(crate) use values::{Ascii, Binding, BoardStyle, KeyPreset, Layout, Settings};
