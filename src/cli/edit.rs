//! `ninefold edit`.

use super::play::show;
use super::status::Status;
use crate::tui::Route;

/// Not written yet
#[derive(Debug, clap::Args)]
#[command(after_help = "ninefold edit")]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> anyhow::Result<Status> {
    show(Route::Editor(None))
}
