//! `ninefold generate`.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget};

use super::batch::Threads;
use super::status::Status;
use super::values::{by_id, grade_parser, technique_parser};
use crate::cancel::Cancel;
use crate::formats::framed_grid;
use crate::generate::{GenerateError, Request, Symmetry, fresh_seed, generate_until, nth_seed};
use crate::logic::{Grade, Technique};
use crate::puzzle::{Kind, Puzzle};

const EXAMPLES: &str = "\
Prints a line for each puzzle: a classic as 81 cells, a killer in the 3x3::k: form. Each has one \
solution and exactly the grade asked for.

Examples:
  ninefold generate --grade hard --count 20 > hard.txt
  ninefold generate --killer --grade expert --seed 42
  ninefold generate --technique swordfish | ninefold explain";

/// How many puzzles a thread may make ahead of the one that is due.
const LOOKAHEAD: usize = 64;
/// Work that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Make new puzzles at a grade
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Make killers instead of classics
    #[arg(long)]
    killer: bool,
    /// The grade [default: that of the technique, or else medium]
    #[arg(long, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// A technique that the solution must use
    #[arg(long, value_name = "ID", value_parser = technique_parser())]
    technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that gives the same puzzles every time
    #[arg(long)]
    seed: Option<u64>,
    /// Of a classic's givens, or a killer's cages [default: rotate180, or none for a killer]
    #[arg(long, value_parser = by_id(Symmetry::ALL, Symmetry::id))]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    fn request(&self) -> Request {
        let kind = if self.killer { Kind::Killer } else { Kind::Classic };
        let grade = self.grade.or(self.technique.map(Technique::grade)).unwrap_or(Grade::Medium);
        let usual = Request::new(kind, grade);
        Request {
            technique: self.technique,
            ..self.symmetry.map_or(usual, |it| usual.symmetry(it))
        }
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let request = args.request();
    request.check().map_err(|error| match error {
        GenerateError::WrongKind(_, Kind::Classic) => anyhow::anyhow!("{error}: add --killer"),
        _ => error.into(),
    })?;
    let (seed, cancel) = (args.seed.unwrap_or_else(fresh_seed), Cancel::on_request());
    let threads = args.threads.count().min(args.count.try_into().unwrap_or(usize::MAX));
    // The threads take the puzzles in turn, so reading from each in turn keeps the order.
    std::thread::scope(|scope| {
        let start = |first| {
            let (sender, receiver) = mpsc::sync_channel(LOOKAHEAD);
            let make = |index| generate_until(&request, nth_seed(seed, index), &cancel);
            let mut puzzles = (first..args.count).step_by(threads).map(make);
            let work = move || puzzles.try_for_each(|puzzle| sender.send(puzzle).ok());
            std::thread::Builder::new().spawn_scoped(scope, work).map(|_| receiver)
        };
        let workers: io::Result<Vec<_>> = (0..threads as u64).map(start).collect();
        let status = workers.context("cannot start a thread").and_then(|it| print(&it, args.count));
        cancel.cancel();
        status
    })
}

type Worker = mpsc::Receiver<Result<Puzzle, GenerateError>>;

fn print(workers: &[Worker], count: u64) -> anyhow::Result<Status> {
    let as_grid = count == 1 && io::stdout().is_terminal();
    let progress = ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden())
        .with_finish(indicatif::ProgressFinish::AndClear);
    for (_, worker) in (0..count).zip(workers.iter().cycle()) {
        match wait_for(worker, &progress)? {
            Ok(puzzle) => progress.suspend(|| write_puzzle(&puzzle, as_grid))?,
            Err(error) => {
                progress.suspend(|| writeln!(io::stderr(), "ninefold: {error}"))?;
                return Ok(Status::Unsolved);
            }
        }
        progress.inc(1);
    }
    Ok(Status::Success)
}

/// The worker's next puzzle. The progress bar appears once the whole job has taken a while.
fn wait_for(
    worker: &Worker,
    progress: &ProgressBar,
) -> anyhow::Result<Result<Puzzle, GenerateError>> {
    loop {
        if progress.is_hidden() && progress.elapsed() >= PATIENCE && io::stderr().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        match worker.recv_timeout(PATIENCE) {
            Err(mpsc::RecvTimeoutError::Timeout) => progress.tick(),
            made => return made.context("a thread stopped early"),
        }
    }
}

/// The grid alone cannot show a killer's cages, so only a classic is drawn.
fn write_puzzle(puzzle: &Puzzle, as_grid: bool) -> io::Result<()> {
    match as_grid && puzzle.kind() == Kind::Classic {
        true => writeln!(io::stdout(), "{}", framed_grid(puzzle.givens())),
        false => writeln!(io::stdout(), "{puzzle}"),
    }
}
