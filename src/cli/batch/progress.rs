//! A line on standard error that shows how long work is going.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::formats::Reader;

const FRAME: Duration = Duration::from_millis(100);
/// The line comes after about so many frames of work, and goes after as many without.
const FRAMES_TO_SHOW: u32 = 4;
const COUNT: &str = "{spinner} {human_pos} done in {elapsed}";
const BAR: &str = "{wide_bar} {human_pos} of {human_len} done in {elapsed}";
const WAIT: &str = "{spinner} {wide_msg}";
/// How many puzzles of a file are counted for each frame, so that the line keeps moving meanwhile.
const COUNTED_A_FRAME: usize = 100_000;

/// How long a list is.
pub(in crate::cli) enum Total {
    /// It is a stream.
    Unknown,
    Known(u64),
    /// As long as this second reading of it, which is made only if progress comes to be shown.
    Countable(Box<Reader>),
}

/// Does one piece of work, and says what it is if it takes long.
pub(in crate::cli) fn while_waiting<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let progress = Progress::new();
    progress.bar.set_style(style(WAIT));
    progress.bar.set_message(doing);
    progress.begin_run();
    progress.shown_during(Total::Unknown, work)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_spinner())
}

pub(super) struct Progress {
    /// It holds just the one bar, which cannot be wiped on its own without being finished.
    screen: MultiProgress,
    bar: ProgressBar,
    /// The runs of puzzles that have begun and are not yet printed.
    open_runs: AtomicUsize,
}

impl Progress {
    pub(super) fn new() -> Progress {
        let screen = MultiProgress::with_draw_target(ProgressDrawTarget::hidden());
        let bar = screen.add(ProgressBar::no_length().with_style(style(COUNT)));
        Progress { screen, bar, open_runs: AtomicUsize::new(0) }
    }

    /// Does the work, showing progress if it takes long and standard error is a terminal.
    pub(super) fn shown_during<T>(&self, total: Total, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel();
            // The work matters more than the display, so it goes on without a thread to draw.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, move || self.draw_until(&ended, total));
            work()
        })
    }

    /// Waiting for input is not work: the line would be in the way of someone who is typing it.
    fn draw_until(&self, ended: &Receiver<()>, mut total: Total) {
        let (mut busy_frames, mut counted) = (0, 0);
        while ended.recv_timeout(FRAME) == Err(RecvTimeoutError::Timeout) {
            busy_frames = match self.open_runs.load(Ordering::Relaxed) {
                0 => u32::saturating_sub(busy_frames, 1),
                _ => FRAMES_TO_SHOW.min(busy_frames + 1),
            };
            if busy_frames == FRAMES_TO_SHOW {
                total = self.learn(total, &mut counted);
            }
            match (busy_frames, self.bar.is_hidden()) {
                (FRAMES_TO_SHOW, true) => self.screen.set_draw_target(ProgressDrawTarget::stderr()),
                (0, false) => self.hide(),
                _ => {}
            }
            self.bar.tick();
        }
        self.bar.finish_and_clear();
    }

    /// Turns the count into a bar once the total is known. Gives what is still to be learnt.
    fn learn(&self, total: Total, counted: &mut u64) -> Total {
        let length = match total {
            Total::Unknown => return total,
            Total::Known(length) => length,
            Total::Countable(mut puzzles) => {
                let more = puzzles.by_ref().take(COUNTED_A_FRAME).count();
                *counted += more as u64;
                if more == COUNTED_A_FRAME {
                    return Total::Countable(puzzles);
                }
                *counted
            }
        };
        // A bar for a single puzzle would never move.
        if length > 1 {
            self.bar.set_length(length);
            self.bar.set_style(style(BAR));
        }
        Total::Unknown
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
