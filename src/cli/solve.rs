//! `ninefold solve`.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::batch::{self, Reply, Threads, TimeLimit};
use super::input::Input;
use super::status::Status;
use crate::cancel::Cancelled;
use crate::formats::{Entry, framed_grid};
use crate::puzzle::{Puzzle, Solution};
use crate::search::{self, Attempt, Improper, Solutions};
use crate::words::counted;

const EXAMPLES: &str = "\
Prints a line for each puzzle: its digits, row by row; or `none`; or `multiple` and two \
solutions, separated by tabs; or `unknown` past the time limit.

Examples:
  ninefold solve puzzles.txt > solutions.txt
  ninefold generate --killer | ninefold solve --stats
  ninefold solve puzzles.txt --engine ilp --time-limit 10";

/// Solve puzzles, and prove that each has only one solution
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// How to solve
    #[arg(long, value_enum, default_value_t = Engine::Backtrack)]
    engine: Engine,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Report guesses and time on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Engine {
    /// Deduce, guess and go back: the fastest
    Backtrack,
    /// Integer linear programming: an independent check
    Ilp,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let stats = Mutex::new(Stats::default());
    let status =
        batch::run(args.input.open()?, args.input.total(), args.threads, |entry, reply| {
            let start = args.stats.then(Instant::now);
            let attempt = attempt(&args, &entry.puzzle, reply)?;
            if let Some(time) = start.map(|start| start.elapsed()) {
                stats.lock().unwrap_or_else(PoisonError::into_inner).add(
                    entry,
                    attempt.guesses,
                    time,
                );
            }
            Ok(write_answer(&entry.puzzle, &attempt.solutions, reply)?)
        })?;
    if args.stats {
        write!(io::stderr(), "{}", stats.into_inner().unwrap_or_else(PoisonError::into_inner))?;
    }
    Ok(status)
}

fn attempt(args: &Args, puzzle: &Puzzle, reply: &Reply) -> anyhow::Result<Attempt> {
    let cancel = &args.time_limit.start(reply.cancel());
    Ok(match args.engine {
        Engine::Backtrack => search::solve_by_backtracking(puzzle, cancel),
        Engine::Ilp => search::solve_by_ilp(puzzle, cancel)?,
    })
}

fn write_answer(
    puzzle: &Puzzle,
    solutions: &Result<Solutions, Cancelled>,
    reply: &mut Reply,
) -> io::Result<Status> {
    let as_grid = reply.is_alone_on_terminal();
    match solutions {
        Ok(Solutions::One(solution)) => {
            if as_grid {
                write_grid(puzzle, solution, reply)
            } else {
                write_line(solution, reply)
            }?;
            return Ok(Status::Success);
        }
        Ok(Solutions::Multiple(first, second)) if as_grid => {
            writeln!(reply, "multiple")?;
            write_grid(puzzle, first, reply)?;
            write_grid(puzzle, second, reply)?;
            reply.remark(Improper::Multiple(Box::new([*first, *second])));
        }
        Ok(Solutions::Multiple(first, second)) => writeln!(reply, "multiple\t{first}\t{second}")?,
        Ok(Solutions::None) => {
            writeln!(reply, "none")?;
            if let clash @ Improper::Clash(_) = Improper::unsolvable(puzzle) {
                reply.remark(clash);
            }
        }
        Err(Cancelled) => writeln!(reply, "unknown")?,
    }
    Ok(Status::Unsolved)
}

fn write_grid(puzzle: &Puzzle, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", framed_grid(puzzle, &solution.to_grid()).trim_end())
}

/// Writes the bytes directly, since formatting would take a good part of the time of solving.
fn write_line(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    solution.write_to(out)?;
    out.write_all(b"\n")
}

/// What `--stats` reports. Times are those of solving alone, added up over the threads.
#[derive(Debug, Default)]
struct Stats {
    puzzles: usize,
    total: Effort,
    slowest: Effort,
    slowest_line: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Effort {
    guesses: u64,
    time: Duration,
}

impl Stats {
    fn add(&mut self, entry: &Entry, guesses: u64, time: Duration) {
        self.puzzles += 1;
        self.total.guesses += guesses;
        self.total.time += time;
        if time >= self.slowest.time {
            (self.slowest, self.slowest_line) = (Effort { guesses, time }, entry.line);
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", counted(self.puzzles, "puzzle"), self.total)?;
        if self.puzzles > 1 {
            let count = self.puzzles as f64;
            let (guesses, time) =
                (self.total.guesses as f64 / count, self.total.time.div_f64(count));
            writeln!(f, "mean: {guesses:.1} guesses in {time:.1?}")?;
            writeln!(f, "slowest, on line {}: {}", self.slowest_line, self.slowest)?;
        }
        Ok(())
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.guesses == 1 { "guess" } else { "guesses" };
        write!(f, "{} {noun} in {:.1?}", self.guesses, self.time)
    }
}
