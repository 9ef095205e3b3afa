//! A game ID of Simon Tatham's Solo: a size and flags such as `2x3xk`, a colon, and the givens.
//! A jigsaw's walls follow, and then a killer's walls and sums.

mod packing;
mod read;
mod write;

pub(in crate::formats) use read::{read, starts, starts_with_size};
pub(in crate::formats) use write::{lacks, write};
