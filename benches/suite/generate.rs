//! How fast puzzles are generated.

use crate::measure::Options;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    Ok(())
}
