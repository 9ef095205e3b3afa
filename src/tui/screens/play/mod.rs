//! The screen on which a game is played.

mod as_drawn;
mod cage_panel;
mod calculator;
mod clue_panel;
mod commands;
mod desk;
mod dialogs;
mod finish;
mod helping;
mod hinting;
mod linking;
mod milestones;
mod pad;
mod panel;
mod past;
mod pen;
mod pinning;
mod pointing;
mod rules;
mod scene;
mod screen;
mod state;
mod status;
mod step_list;
mod striking;
mod summary;
mod view;

pub(super) use desk::Desk;
pub(super) use state::Play;
