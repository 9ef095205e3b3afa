//! Tests of the whole interface, driven by keys.

mod as_drawn;
mod chains;
mod emulator;
mod finishing;
mod fixtures;
mod getting_help;
mod keyboards;
mod killer_tools;
mod looks;
mod marking;
mod monkey;
mod mouse;
mod navigation;
mod pictures;
mod reference;
mod variants;
mod workbench;
