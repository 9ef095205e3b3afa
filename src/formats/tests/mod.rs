//! Tests of reading and writing, through the interface that the commands and the game use.

mod errors;
mod formats;
mod mangled;
mod messy;
mod round_trips;
mod samples;
mod streaming;
