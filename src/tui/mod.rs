//! The terminal interface.
//!
//! A key travels one way: `terminal` → `Event` → `app`, whose keymap makes it a `Command` → the
//! top screen → a move in the game → the next frame. Slow work runs as a `Task`, which wakes the
//! loop when it is done.

mod animation;
mod app;
mod ascii;
mod canvas;
mod context;
mod event;
mod focus;
mod graphics;
#[cfg(test)]
mod harness;
mod host;
mod input;
mod keys;
mod lesson;
mod picture;
mod route;
mod runner;
mod screen;
mod screens;
mod selection;
mod stack;
mod stopwatch;
mod surface;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub(crate) use route::{Collection, Route, Source, Study};
pub(crate) use runner::run;
