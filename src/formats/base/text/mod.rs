//! From bytes as people save them to lines that the formats can read.

mod decode;
mod fields;
mod lines;
mod tidy;

pub(in crate::formats) use fields::{DELIMITERS, fields};
pub(in crate::formats) use lines::{Line, Lines};
pub(in crate::formats) use tidy::tidy;
