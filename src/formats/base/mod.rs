//! What every format stands on: tidy lines, limits, entries and errors. None of it knows a format.

pub(super) mod claim;
pub(super) mod clue_text;
pub(super) mod entry;
pub(super) mod error;
pub(super) mod limits;
pub(super) mod lz;
pub(super) mod parts;
pub(super) mod rules;
pub(super) mod text;
pub(super) mod wording;
