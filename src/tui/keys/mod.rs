//! From a key to a command: the table of commands, key names, and the keymap.

mod command;
mod key;
mod keymap;
mod presets;
mod reference;

pub(super) use command::{COMMANDS, Command, Direction, Group, Mode, Spec};
pub(super) use key::Key;
pub(super) use keymap::Keymap;
pub(super) use reference::key_reference;
