//! The screen on which a game is played.

mod cage_panel;
mod calculator;
mod commands;
mod dialogs;
mod finish;
mod hinting;
mod milestones;
mod pad;
mod panel;
mod past;
mod pointing;
mod scene;
mod screen;
mod state;
mod status;
mod summary;
mod view;

pub(super) use state::Play;
