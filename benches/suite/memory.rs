//! How much memory a long list takes.

use crate::measure::Options;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    Ok(())
}
