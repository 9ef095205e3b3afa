//! The puzzles that are being typed into the editor. Each open editor has a draft to itself.

mod format;
mod open;

pub(crate) use format::read_draft;
pub(crate) use open::OpenDraft;
