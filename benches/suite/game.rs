//! How quickly the game starts and answers a key.

use crate::measure::Options;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    Ok(())
}
