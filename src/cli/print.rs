//! `ninefold print`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, ensure};

use super::batch::{self, Threads, TimeLimit, Total};
use super::input::Input;
use super::status::Status;
use crate::analysis::rate_proper;
use crate::cancel::Cancel;
use crate::formats::{Entry, Reader};
use crate::logic::Grade;
use crate::pdf::{self, Difficulty, Paper, PerPage, Printed};
use crate::search::{Improper, unique_solution};
use crate::store::replace_file;
use crate::words::{capitalised, counted, printable};

/// The whole file is built in memory.
const MOST_PUZZLES: usize = 2000;

const EXAMPLES: &str = "\
Examples:
  ninefold print daily.sdk --output daily.pdf
  ninefold generate --count 12 | ninefold print --output week.pdf --per-page 6 --solutions
  ninefold generate --killer --count 2 | ninefold print --output killers.pdf --paper letter";

/// Make a PDF of puzzles, for solving on paper
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the paper
    #[arg(long, value_enum, default_value_t = PaperSize::A4, ignore_case = true)]
    paper: PaperSize,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4, or as many as there are]
    #[arg(long, value_name = "N", value_parser = parse_per_page)]
    per_page: Option<PerPage>,
    /// Add the solutions at the end
    #[arg(long)]
    solutions: bool,
    /// The heading of each page [default: Sudoku, or Killer sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

fn parse_per_page(text: &str) -> Result<PerPage, &'static str> {
    text.parse().ok().and_then(PerPage::new).ok_or("a page holds 1, 2, 4 or 6 puzzles")
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    check_output(&args.output)?;
    let (entries, status) = readable_entries(args.input.open()?)?;
    if entries.is_empty() {
        return Ok(status);
    }
    let prepared: Vec<OnceLock<Printed>> = entries.iter().map(|_| OnceLock::new()).collect();
    let (jobs, total) = (entries.iter().zip(&prepared), Total::Known(entries.len() as u64));
    let grading = batch::run_each(jobs, total, args.threads, |&(entry, place), reply| {
        let (printed, fault) =
            prepare(entry, args.solutions, &args.time_limit.start(reply.cancel()));
        place.get_or_init(|| printed);
        let Some(fault) = fault else { return Ok(Status::Success) };
        reply.remark(format_args!("line {}: {fault}", entry.line));
        Ok(Status::Unsolved)
    });
    let status = status.max(grading?);
    let puzzles: Vec<Printed> = prepared.into_iter().filter_map(OnceLock::into_inner).collect();

    let per_page = args.per_page.or(PerPage::new(puzzles.len().min(4))).unwrap_or(PerPage::FOUR);
    let paper = match args.paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    };
    let file =
        pdf::sheets(&puzzles, paper, per_page, args.title.as_deref().map(printable).as_deref());
    write_output(&args.output, &file)
        .with_context(|| format!("cannot write {}", shown(&args.output)))?;
    if io::stderr().is_terminal() && args.output != Path::new("-") {
        writeln!(
            io::stderr(),
            "Wrote {} to {}.",
            counted(puzzles.len(), "puzzle"),
            shown(&args.output)
        )?;
    }
    Ok(status)
}

/// The puzzles that can be read. Each other entry is reported.
fn readable_entries(puzzles: Reader) -> anyhow::Result<(Vec<Entry>, Status)> {
    let (mut entries, mut status) = (Vec::new(), Status::Success);
    for read in puzzles {
        match read {
            Ok(entry) => entries.push(entry),
            Err(error) => {
                writeln!(io::stderr(), "ninefold: {error}")?;
                status = Status::Invalid;
            }
        }
        ensure!(entries.len() <= MOST_PUZZLES, "one PDF holds at most {MOST_PUZZLES} puzzles");
    }
    Ok((entries, status))
}

/// Grades the puzzle. An improper one is printed too, with its fault in place of a grade.
fn prepare(entry: &Entry, with_solution: bool, cancel: &Cancel) -> (Printed, Option<&'static str>) {
    let solution = unique_solution(&entry.puzzle, cancel);
    let rating =
        solution.clone().and_then(|_| Ok(rate_proper(&entry.puzzle, Grade::Extreme, cancel)?));
    let dots = Grade::ALL.len();
    let unrated = |name, fault| (name, 0, 0, Some(fault));
    let (name, filled_dots, dots, fault) = match rating.map(|rating| rating.grade()) {
        Ok(Some(grade)) => {
            (grade.id(), Grade::ALL.iter().filter(|&&easier| easier <= grade).count(), dots, None)
        }
        Ok(None) => ("beyond extreme", dots, dots, None),
        Err(Improper::Clash(_) | Improper::NoSolution) => {
            unrated("no solution", "the puzzle has no solution")
        }
        Err(Improper::Multiple(_)) => {
            unrated("several solutions", "the puzzle has more than one solution")
        }
        Err(Improper::Cancelled) if solution.is_err() && with_solution => {
            unrated("not graded", "out of time, so it is printed without its grade or solution")
        }
        Err(Improper::Cancelled) => {
            unrated("not graded", "out of time, so it is printed without its grade")
        }
    };
    let difficulty = Difficulty { name: capitalised(name), filled_dots, dots };
    let solution = solution.ok().filter(|_| with_solution);
    (Printed { entry: entry.clone(), difficulty, solution }, fault)
}

/// Refuses to replace anything but a PDF, such as the file of puzzles itself.
fn check_output(path: &Path) -> anyhow::Result<()> {
    if path == Path::new("-") {
        ensure!(
            !io::stdout().is_terminal(),
            "a PDF cannot be shown on a terminal: name a file, or use a pipe"
        );
    } else if path.is_file() {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
        read.with_context(|| format!("cannot open {}", shown(path)))?;
        let is_named_pdf =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        ensure!(
            is_named_pdf || b"%PDF".starts_with(&start),
            "{} is not a PDF, so it will not be replaced",
            shown(path)
        );
    }
    Ok(())
}

fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == Path::new("-") {
        io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
    } else if path.exists() && !path.is_file() {
        // A device or a pipe is written to, and not replaced.
        std::fs::write(path, bytes)
    } else {
        replace_file(path, bytes)
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
