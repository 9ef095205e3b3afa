//! `ninefold solve`.

use super::status::Status;

/// Not written yet
#[derive(Debug, clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("not written yet")
}
