//! `ninefold generate`.

use std::io::Write;

use super::batch::{self, Threads, Total};
use super::sort::{Sort, check};
use super::status::Status;
use super::values::{by_id, grade_parser, level_parser, technique_parser};
use crate::formats::framed_grid;
use crate::generate::{GenerateError, Request, Symmetry, fresh_seed, generate_until, nth_seed};
use crate::logic::{Grade, Level, Technique};

const EXAMPLES: &str = "\
Prints a line for each puzzle: a classic as 81 cells, a killer in the 3x3::k: form, a variant or \
a small grid as JSON. Each has one solution and exactly the grade and the level asked for.

Examples:
  ninefold generate --grade hard --count 20 > hard.txt
  ninefold generate --killer --level gentle
  ninefold generate --killer --grade expert --seed 42
  ninefold generate --rule thermo --rule anti-knight
  ninefold generate --killer --size 6
  ninefold generate --technique swordfish | ninefold explain";

/// Make new puzzles at a grade
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    sort: Sort,
    /// The grade [default: that of the technique, or else medium]
    #[arg(long, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// How hard within the grade [default: whichever comes up]
    #[arg(long, value_parser = level_parser())]
    level: Option<Level>,
    /// A technique that the solution must use
    #[arg(long, value_name = "ID", value_parser = technique_parser())]
    technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that gives the same puzzles every time
    #[arg(long)]
    seed: Option<u64>,
    /// Of the givens and the cages [default: rotate180, or none with cages or drawn clues]
    #[arg(long, value_parser = by_id(Symmetry::ALL, Symmetry::id))]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    fn request(&self) -> Result<Request, GenerateError> {
        let Args { level, technique, symmetry, .. } = *self;
        let request = self.sort.request(self.grade.or(technique.map(Technique::grade)))?;
        Ok(Request { level, technique, symmetry, ..request })
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let request = args.request()?;
    check(&request)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    batch::run_each(0..args.count, Total::Known(args.count), args.threads, |&index, reply| {
        match generate_until(&request, nth_seed(seed, index), reply.cancel()) {
            // The grid alone cannot show a killer's cages, so only a classic is drawn.
            Ok(puzzle) if reply.is_alone_on_terminal() && puzzle.is_plain() => {
                writeln!(reply, "{}", framed_grid(&puzzle, puzzle.givens()))?;
            }
            Ok(puzzle) => writeln!(reply, "{puzzle}")?,
            Err(error) => {
                reply.remark(error);
                reply.end_list();
                return Ok(Status::Unsolved);
            }
        }
        Ok(Status::Success)
    })
}
