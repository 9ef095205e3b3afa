//! Running a job over a list of puzzles, on every core and in order.

mod pipeline;
mod progress;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use anyhow::Context;

use super::status::Status;
use crate::cancel::Cancel;
use crate::formats::{Entry, ReadError, Reader};
use progress::Progress;

/// The `--threads` argument, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct Threads {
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

/// Where a job writes its answer to one puzzle, line end included. Writing cannot fail.
pub(super) struct Reply<'a> {
    answers: &'a mut Answers,
    line: usize,
    alone_on_terminal: bool,
    cancel: &'a Cancel,
}

impl Reply<'_> {
    /// Whether this is the only puzzle and a person will see the answer, who would like a grid.
    pub(super) fn is_alone_on_terminal(&self) -> bool {
        self.alone_on_terminal
    }

    /// Asks the job to stop once nobody is reading the answers.
    pub(super) fn cancel(&self) -> &Cancel {
        self.cancel
    }

    /// Says something about this puzzle on standard error, with its line number.
    pub(super) fn remark(&mut self, message: impl Display) {
        self.answers.remark(format_args!("line {}: {message}", self.line));
    }
}

impl Write for Reply<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.answers.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs the job on each puzzle and prints the replies in the input's order. Gives the worst status.
///
/// An entry that cannot be read, or on which the job fails, prints `invalid`, with the cause on
/// standard error.
pub(super) fn run(
    puzzles: Reader,
    threads: Threads,
    job: impl Fn(&Entry, &mut Reply) -> anyhow::Result<Status> + Sync,
) -> anyhow::Result<Status> {
    let batch = Batch {
        job,
        on_terminal: io::stdout().is_terminal(),
        cancel: Cancel::on_request(),
        progress: Progress::new(),
        worst: Mutex::default(),
    };
    let work = || pipeline::run(puzzles, threads.count(), &batch);
    batch.progress.shown_during(work).context("cannot write the answers")?;
    Ok(batch.worst.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// What a run of puzzles adds to the output.
#[derive(Default)]
struct Answers {
    count: u64,
    text: Vec<u8>,
    /// Lines for standard error, each with the length of the text that comes before it.
    remarks: Vec<(usize, String)>,
    worst: Status,
}

impl Answers {
    fn remark(&mut self, message: impl Display) {
        self.remarks.push((self.text.len(), format!("ninefold: {message}\n")));
    }

    fn invalid(&mut self, cause: impl Display) -> Status {
        self.text.extend(b"invalid\n");
        self.remark(cause);
        Status::Invalid
    }

    fn print(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let mut printed = 0;
        for (place, remark) in &self.remarks {
            out.write_all(&self.text[printed..*place])?;
            printed = *place;
            // The answers matter more than the remarks, so they go on without standard error.
            let _ = io::stderr().write_all(remark.as_bytes());
        }
        out.write_all(&self.text[printed..])?;
        out.flush()
    }
}

struct Batch<Job> {
    job: Job,
    on_terminal: bool,
    cancel: Cancel,
    progress: Progress,
    worst: Mutex<Status>,
}

impl<Job> pipeline::Stages<Result<Entry, ReadError>> for Batch<Job>
where
    Job: Fn(&Entry, &mut Reply) -> anyhow::Result<Status> + Sync,
{
    type Answers = Answers;

    fn begin(&self) -> Answers {
        self.progress.begin_run();
        Answers::default()
    }

    fn answer(&self, item: &Result<Entry, ReadError>, alone: bool, answers: &mut Answers) {
        let status = match item {
            Err(error) => answers.invalid(error),
            Ok(entry) => {
                let (line, start) = (entry.line, answers.text.len());
                let alone_on_terminal = alone && self.on_terminal;
                let mut reply = Reply { answers, line, alone_on_terminal, cancel: &self.cancel };
                (self.job)(entry, &mut reply).unwrap_or_else(|error| {
                    answers.text.truncate(start);
                    answers.remarks.retain(|&(place, _)| place <= start);
                    answers.invalid(format_args!("line {line}: {error:#}"))
                })
            }
        };
        answers.count += 1;
        answers.worst = answers.worst.max(status);
    }

    fn size(answers: &Answers) -> usize {
        let remarks: usize = answers.remarks.iter().map(|(_, remark)| remark.capacity()).sum();
        size_of::<Answers>() + answers.text.capacity() + remarks
    }

    fn write(&self, answers: Answers) -> io::Result<()> {
        let mut worst = self.worst.lock().unwrap_or_else(PoisonError::into_inner);
        *worst = answers.worst.max(*worst);
        let printed = self.progress.end_run(answers.count, || answers.print());
        printed.inspect_err(|_| self.cancel.cancel())
    }
}
