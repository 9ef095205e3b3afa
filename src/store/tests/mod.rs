//! The store, tested through its own face on real folders.

mod examples;
mod first_release;
mod fixture;
mod saver;
mod saves;
mod settings;
mod statistics;
