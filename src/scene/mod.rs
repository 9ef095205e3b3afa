//! What is on the board and what stands out, before any thought of size, colour or terminal.
//!
//! A screen describes its board as a [`Scene`], and whatever draws a board draws one of those.

mod board;
mod cell;
mod chain;
mod clues;
mod flourish;
mod frame;
mod naming;

pub(crate) use board::{Faults, Highlights, Offer, Outline, Scene, Tag};
pub(crate) use cell::{Accent, CellView, NoteRole, Wash};
pub(crate) use chain::{Arrow, NamedSet};
pub(crate) use clues::{Shown, stated_rules};
pub(crate) use flourish::Flourish;
pub(crate) use frame::Frame;
