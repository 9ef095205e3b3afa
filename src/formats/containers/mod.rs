//! The formats that have fields, in which a puzzle may be in any one-line format.

pub(super) mod csv;
pub(super) mod json;
pub(super) mod json_lists;
mod json_rules;
mod json_text;
pub(super) mod xml;
mod xml_puzzles;
