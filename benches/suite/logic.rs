//! How fast puzzles are graded and explained.

use crate::measure::Options;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    Ok(())
}
