//! `ninefold grade`.

use std::io::Write;

use super::batch::{self, Reply, Threads, TimeLimit};
use super::input::Input;
use super::status::Status;
use super::values::grade_parser;
use crate::analysis::grade_until;
use crate::logic::{Grade, Technique};
use crate::search::Improper;

const EXAMPLES: &str = "\
Prints a line for each puzzle: its grade, the id of its hardest technique and its score, separated \
by tabs. The grade is `beyond` if the techniques get stuck. An improper puzzle prints `none` or \
`multiple`, and one past the time limit `unknown`.

Examples:
  ninefold grade puzzles.txt | cut -f1 | sort | uniq -c
  ninefold grade puzzles.txt --max-grade expert
  ninefold generate --killer --grade hard | ninefold grade";

/// The grade of a puzzle on which the techniques get stuck.
pub(super) const BEYOND: &str = "beyond";

/// The grade of a puzzle that ran out of time.
pub(super) const UNKNOWN: &str = "unknown";

/// Grade puzzles by the techniques that they need
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Try no technique above this grade, which is quicker; a harder puzzle is `beyond`
    #[arg(long, value_name = "GRADE", value_parser = grade_parser(), default_value = "extreme")]
    max_grade: Grade,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    batch::run(args.input.open()?, args.input.total(), args.threads, |entry, reply| {
        match grade_until(&entry.puzzle, args.max_grade, &args.time_limit.start(reply.cancel())) {
            Ok(rating) => {
                let grade = rating.grade().map_or(BEYOND, Grade::id);
                let hardest = rating.hardest().map_or("-", Technique::id);
                writeln!(reply, "{grade}\t{hardest}\t{}", rating.score())?;
                Ok(Status::Success)
            }
            Err(improper) => {
                let verdict = verdict(&improper, reply);
                writeln!(reply, "{verdict}")?;
                Ok(Status::Unsolved)
            }
        }
    })
}

/// The word that stands for an improper puzzle's grade. A person, or a likely typing slip, also
/// gets the reason.
pub(super) fn verdict(improper: &Improper, reply: &mut Reply) -> &'static str {
    if reply.is_alone_on_terminal() || matches!(improper, Improper::Clash(_)) {
        reply.remark(improper);
    }
    match improper {
        Improper::Clash(_) | Improper::NoSolution => "none",
        Improper::Multiple(_) => "multiple",
        Improper::Cancelled => UNKNOWN,
    }
}
