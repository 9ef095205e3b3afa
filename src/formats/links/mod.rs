//! The formats that travel as a link or a code, and hold a classic or a killer.

pub(super) mod address;
pub(super) mod fpuzzles;
pub(super) mod json_values;
pub(super) mod solo;
