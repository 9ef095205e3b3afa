//! Time spent playing.

use std::time::{Duration, Instant};

/// The loop wakes at least once a second while the timer runs. A longer gap means that the process
/// was stopped or the machine asleep, which some platforms' monotonic clocks count.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Measures the stretches between events, on the monotonic clock.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    running_since: Option<Instant>,
}

impl Stopwatch {
    /// The time played since the last lap. `running` says whether the next stretch counts.
    pub(super) fn lap(&mut self, now: Instant, running: bool) -> Duration {
        let since = std::mem::replace(&mut self.running_since, running.then_some(now));
        let gap = since.map(|since| now.saturating_duration_since(since));
        gap.filter(|&gap| gap <= LONGEST_GAP).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_and_sleep_do_not_count() {
        let (start, mut watch) = (Instant::now(), Stopwatch::default());
        let laps = [(0, true), (1, false), (2, true), (3, true), (3603, true), (3604, true)];
        let played = laps.map(|(at, on)| watch.lap(start + Duration::from_secs(at), on).as_secs());
        assert_eq!(played, [0, 1, 0, 1, 0, 1]);
    }
}
