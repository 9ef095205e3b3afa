//! The formats that have fields, in which a puzzle may be in any one-line format.

pub(super) mod csv;
pub(super) mod json;
mod json_rules;
