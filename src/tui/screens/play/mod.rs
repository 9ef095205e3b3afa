//! The screen on which a game is played.

mod cage_panel;
mod calculator;
mod commands;
mod dialogs;
mod digits_left;
mod finish;
mod hinting;
mod panel;
mod scene;
mod screen;
mod state;
mod status;
mod view;

pub(super) use state::Play;
