//! From bytes as people save them to lines that the formats can read.

mod decode;
mod fields;
mod lines;
mod tidy;

pub(super) use fields::{DELIMITERS, fields};
pub(super) use lines::{Line, Lines};
pub(super) use tidy::tidy;
