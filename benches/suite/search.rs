//! How fast puzzles are solved.

use crate::measure::Options;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    Ok(())
}
