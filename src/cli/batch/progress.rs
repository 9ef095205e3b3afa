//! A line on standard error that shows how long work is going.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);
const TEMPLATE: &str = "{spinner} {human_pos} done in {elapsed}";

pub(super) struct Progress(ProgressBar);

impl Progress {
    pub(super) fn new() -> Progress {
        let style = ProgressStyle::with_template(TEMPLATE);
        Progress(
            ProgressBar::hidden().with_style(style.unwrap_or(ProgressStyle::default_spinner())),
        )
    }

    /// Does the work, showing progress if it takes long and standard error is a terminal.
    pub(super) fn shown_during<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (working, ended) = mpsc::channel::<()>();
        let draw = move || {
            let goes_on_after = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on_after(DELAY) {
                self.0.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on_after(FRAME) {
                    self.0.tick();
                }
                self.0.finish_and_clear();
            }
        };
        std::thread::scope(|scope| {
            let _working = working;
            // The work matters more than the display, so it goes on without a thread to draw.
            let _ = std::thread::Builder::new().spawn_scoped(scope, draw);
            work()
        })
    }

    /// Counts more puzzles as done, and keeps the line out of the way while `print` runs.
    pub(super) fn advance<T>(&self, count: u64, print: impl FnOnce() -> T) -> T {
        self.0.inc(count);
        self.0.suspend(print)
    }
}
