//! The tests that use ninefold from outside, as a library or as a program. They are one binary,
//! since each binary is compiled and linked apart.

#![expect(clippy::unwrap_used, reason = "in a test, a panic is the report")]

mod architecture;
#[path = "../../src/corpus.rs"]
#[expect(dead_code, reason = "the library's own tests use the rest")]
mod corpus;
mod formats;
mod generate_variants;
mod levels;
mod logic;
mod program;
mod public_items;
mod solve;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod waiting;
