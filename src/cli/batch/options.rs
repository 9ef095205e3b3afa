//! The options that the batch commands share, for `#[command(flatten)]`.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::time::Duration;

use crate::cancel::Cancel;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct TimeLimit {
    /// Give up on a puzzle after so long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// Starts the clock for one puzzle. Without a limit there is no copy, whose count every thread
    /// would contend for.
    pub(in crate::cli) fn start(self, cancel: &Cancel) -> Cow<'_, Cancel> {
        self.time_limit.map_or(Cow::Borrowed(cancel), |limit| Cow::Owned(cancel.or_after(limit)))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
