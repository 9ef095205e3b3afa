//! A line on standard error that shows how long work is going.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

const FRAME: Duration = Duration::from_millis(100);
/// The line comes after about so many frames of work, and goes after as many without.
const FRAMES_TO_SHOW: u32 = 5;
/// The input is a stream, so there is no total to show.
const TEMPLATE: &str = "{spinner} {human_pos} done in {elapsed}";

pub(super) struct Progress {
    /// It holds just the one bar, which cannot be wiped on its own without being finished.
    screen: MultiProgress,
    bar: ProgressBar,
    /// The runs of puzzles that have begun and are not yet printed.
    open_runs: AtomicUsize,
}

impl Progress {
    pub(super) fn new() -> Progress {
        let style =
            ProgressStyle::with_template(TEMPLATE).unwrap_or(ProgressStyle::default_spinner());
        let screen = MultiProgress::with_draw_target(ProgressDrawTarget::hidden());
        let bar = screen.add(ProgressBar::no_length().with_style(style));
        Progress { screen, bar, open_runs: AtomicUsize::new(0) }
    }

    /// Does the work, showing progress if it takes long and standard error is a terminal.
    pub(super) fn shown_during<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel();
            // The work matters more than the display, so it goes on without a thread to draw.
            let _ =
                std::thread::Builder::new().spawn_scoped(scope, move || self.draw_until(&ended));
            work()
        })
    }

    /// Waiting for input is not work: the line would be in the way of someone who is typing it.
    fn draw_until(&self, ended: &Receiver<()>) {
        let mut busy_frames = 0;
        while ended.recv_timeout(FRAME) == Err(RecvTimeoutError::Timeout) {
            busy_frames = match self.open_runs.load(Ordering::Relaxed) {
                0 => u32::saturating_sub(busy_frames, 1),
                _ => FRAMES_TO_SHOW.min(busy_frames + 1),
            };
            match (busy_frames, self.bar.is_hidden()) {
                (FRAMES_TO_SHOW, true) => self.screen.set_draw_target(ProgressDrawTarget::stderr()),
                (0, false) => self.hide(),
                _ => self.bar.tick(),
            }
        }
        self.bar.finish_and_clear();
    }

    fn hide(&self) {
        // A line that cannot be wiped does no harm to the answers.
        let _ = self.screen.clear();
        self.screen.set_draw_target(ProgressDrawTarget::hidden());
    }

    pub(super) fn begin_run(&self) {
        self.open_runs.fetch_add(1, Ordering::Relaxed);
    }

    /// Counts a run's puzzles as done, and keeps the line out of the way while `print` runs.
    pub(super) fn end_run<T>(&self, puzzles: u64, print: impl FnOnce() -> T) -> T {
        self.open_runs.fetch_sub(1, Ordering::Relaxed);
        self.bar.inc(puzzles);
        self.bar.suspend(print)
    }
}
