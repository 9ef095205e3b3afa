//! `ninefold solve`.

use std::io::Write;

use super::batch::{self, Threads};
use super::input::Input;
use super::status::Status;
use crate::search::{self, Solutions};

/// Solve puzzles, and prove that each has one solution
#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    batch::run(args.input.open()?, args.threads, |entry, reply| {
        let solutions = search::solve_until(&entry.puzzle, reply.cancel())?;
        match solutions {
            Solutions::One(solution) => writeln!(reply, "{solution}")?,
            Solutions::None => writeln!(reply, "none")?,
            Solutions::Multiple(first, second) => writeln!(reply, "multiple\t{first}\t{second}")?,
        }
        Ok(if matches!(solutions, Solutions::One(_)) { Status::Success } else { Status::Unsolved })
    })
}
