//! Running a job over a list, on every core and in order.

mod options;
mod pipeline;
mod progress;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use anyhow::Context;

use super::status::Status;
use crate::cancel::Cancel;
use crate::formats::{Entry, Reader};
pub(super) use options::{Threads, TimeLimit};
use progress::Progress;
pub(super) use progress::{Total, while_waiting};

/// Where a job writes its answer to one puzzle, line end included. Writing cannot fail.
pub(super) struct Reply<'a> {
    answers: &'a mut Answers,
    /// The puzzle's line in the input, if it has one.
    line: Option<usize>,
    alone_on_terminal: bool,
    cancel: &'a Cancel,
}

impl<'a> Reply<'a> {
    /// Whether this is the only puzzle and a person will see the answer, who would like a grid.
    pub(super) fn is_alone_on_terminal(&self) -> bool {
        self.alone_on_terminal
    }

    /// Asks the job to stop once nobody is reading the answers.
    pub(super) fn cancel(&self) -> &'a Cancel {
        self.cancel
    }

    /// Says something about this puzzle on standard error, with its line number.
    pub(super) fn remark(&mut self, message: impl Display) {
        match self.line {
            Some(line) => self.answers.remark(format_args!("line {line}: {message}")),
            None => self.answers.remark(message),
        }
    }

    /// Makes this the last answer: nothing after it is printed.
    pub(super) fn end_list(&mut self) {
        self.answers.are_last = true;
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
    total: Total,
    threads: Threads,
    job: impl Fn(&Entry, &mut Reply) -> anyhow::Result<Status> + Sync,
) -> anyhow::Result<Status> {
    run_each(puzzles, total, threads, |read, reply| {
        let entry = read.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
        reply.line = Some(entry.line);
        job(entry, reply)
    })
}

/// Like [`run`], for a list of anything.
pub(super) fn run_each<Item: Send>(
    items: impl Iterator<Item = Item> + Send,
    total: Total,
    threads: Threads,
    job: impl Fn(&Item, &mut Reply) -> anyhow::Result<Status> + Sync,
) -> anyhow::Result<Status> {
    // One compiled pipeline serves every job on the same kind of list.
    let batch = Batch {
        job: &job,
        on_terminal: io::stdout().is_terminal(),
        cancel: Cancel::on_request(),
        progress: Progress::new(),
        worst: Mutex::default(),
    };
    let work = || pipeline::run(items, threads.count(), &batch);
    batch.progress.shown_during(total, work).context("cannot write the answers")?;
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
    are_last: bool,
}

impl Answers {
    fn remark(&mut self, message: impl Display) {
        self.remarks.push((self.text.len(), format!("ninefold: {message}\n")));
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

type Job<'a, Item> = dyn Fn(&Item, &mut Reply) -> anyhow::Result<Status> + Sync + 'a;

struct Batch<'a, Item> {
    job: &'a Job<'a, Item>,
    on_terminal: bool,
    cancel: Cancel,
    progress: Progress,
    worst: Mutex<Status>,
}

impl<Item> pipeline::Stages<Item> for Batch<'_, Item> {
    type Answers = Answers;

    fn begin(&self) -> Answers {
        self.progress.begin_run();
        Answers::default()
    }

    fn answer(&self, item: &Item, alone: bool, answers: &mut Answers) {
        if answers.are_last {
            return;
        }
        let (start, remarks) = (answers.text.len(), answers.remarks.len());
        let alone_on_terminal = alone && self.on_terminal;
        let mut reply = Reply { answers, line: None, alone_on_terminal, cancel: &self.cancel };
        let status = (self.job)(item, &mut reply).unwrap_or_else(|error| {
            reply.answers.text.truncate(start);
            reply.answers.remarks.truncate(remarks);
            reply.answers.text.extend(b"invalid\n");
            reply.remark(format_args!("{error:#}"));
            Status::Invalid
        });
        answers.count += 1;
        answers.worst = answers.worst.max(status);
    }

    fn size(answers: &Answers) -> usize {
        let remarks: usize = answers.remarks.iter().map(|(_, remark)| remark.capacity()).sum();
        size_of::<Answers>() + answers.text.capacity() + remarks
    }

    fn write(&self, answers: Answers) -> ControlFlow<io::Result<()>> {
        let mut worst = self.worst.lock().unwrap_or_else(PoisonError::into_inner);
        *worst = answers.worst.max(*worst);
        let printed = self.progress.end_run(answers.count, || answers.print());
        if printed.is_ok() && !answers.are_last {
            return ControlFlow::Continue(());
        }
        self.cancel.cancel();
        ControlFlow::Break(printed)
    }
}
