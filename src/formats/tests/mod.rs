//! Tests of reading and writing, through the interface that the commands and the game use.

mod corpus;
mod drawings;
mod errors;
mod formats;
mod links;
mod mangled;
mod mangled_variants;
mod messy;
mod round_trips;
mod samples;
mod sheets;
mod small;
mod streaming;
mod variant_trips;
mod variants;
