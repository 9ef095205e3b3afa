//! The clock of whatever is moving on screen. It runs for a moment, and any key or click stops it.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Animation {
    now: Option<Instant>,
    /// When it started, and how long it lasts.
    running: Option<(Instant, Duration)>,
}

impl Animation {
    pub(super) fn start(&mut self, length: Duration) {
        self.running = self.now.map(|now| (now, length));
    }

    pub(super) fn stop(&mut self) {
        self.running = None;
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.now = Some(now);
        self.running.take_if(|(start, length)| now >= *start + *length);
    }

    /// How much of its time has gone, from 0 to 1, if it is running.
    pub(super) fn progress(&self) -> Option<f32> {
        let (start, length) = self.running?;
        Some(self.now?.duration_since(start).div_duration_f32(length))
    }

    /// How soon it needs another frame.
    pub(super) fn patience(&self) -> Option<Duration> {
        self.running.map(|_| FRAME)
    }
}
