//! The real program in a pseudo-terminal. Each test waits for what the screen or the disk shows.

#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "in a test, a panic is the report")]

#[path = "../../src/corpus.rs"]
mod corpus;
mod display;
mod fixtures;
mod home;
mod input;
mod kills;
mod leaving;
mod playing;
mod pty;
mod refusals;
mod saving;
mod view;
