//! `ninefold grade`.

use std::io::Write;

use serde::Serialize;

use super::batch::{self, Reply, Threads, TimeLimit};
use super::input::Input;
use super::status::Status;
use super::values::grade_parser;
use crate::analysis::grade_until;
use crate::logic::{Grade, Level, Technique, se_rating};
use crate::search::Improper;

const EXAMPLES: &str = "\
Prints a line for each puzzle: its grade, the id of its hardest technique and its score, separated \
by tabs. The grade is `beyond` if the techniques get stuck. An improper puzzle prints `none` or \
`multiple`, and one past the time limit `unknown`.

--json adds the level within the grade, and a rating on Sukaku Explainer's scale.

Examples:
  ninefold grade puzzles.txt | cut -f1 | sort | uniq -c
  ninefold grade puzzles.txt --max-grade expert
  ninefold grade puzzles.txt --json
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
    /// Write one JSON object for each puzzle, with its level and its rating too
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    threads: Threads,
}

/// What `--json` writes. Whatever is not known is null.
#[derive(Default, Serialize)]
struct Report {
    puzzle: String,
    grade: &'static str,
    technique: Option<&'static str>,
    score: Option<u32>,
    level: Option<&'static str>,
    rating: Option<f64>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    batch::run(args.input.open()?, args.input.total(), args.threads, |entry, reply| {
        let (puzzle, cancel) = (&entry.puzzle, &args.time_limit.start(reply.cancel()));
        let (mut report, mut status) = (Report::default(), Status::Success);
        match grade_until(puzzle, args.max_grade, cancel) {
            Ok(rating) => {
                report.grade = rating.grade().map_or(BEYOND, Grade::id);
                report.technique = rating.hardest().map(Technique::id);
                report.score = Some(rating.score());
                // The rating takes a second solution, which the plain line must not pay for.
                if args.json && rating.solved {
                    report.level = Level::of(puzzle, &rating).map(Level::id);
                    match se_rating(puzzle, cancel) {
                        Ok(found) => report.rating = found,
                        Err(_) => status = Status::Unsolved,
                    }
                }
            }
            Err(improper) => (report.grade, status) = (verdict(&improper, reply), Status::Unsolved),
        }
        let (grade, hardest) = (report.grade, report.technique.unwrap_or("-"));
        match report.score {
            _ if args.json => {
                report.puzzle = puzzle.to_string();
                writeln!(reply, "{}", serde_json::to_string(&report)?)?;
            }
            Some(score) => writeln!(reply, "{grade}\t{hardest}\t{score}")?,
            None => writeln!(reply, "{grade}")?,
        }
        Ok(status)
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
        Improper::Cancelled | Improper::UnknownRules => UNKNOWN,
    }
}
