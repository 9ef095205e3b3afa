//! The store, tested through its own face on real folders.

mod deleting;
mod drafts;
mod examples;
mod first_release;
mod fixture;
#[cfg(unix)]
mod lockless;
mod saver;
mod saves;
mod settings;
mod statistics;
mod variants;
