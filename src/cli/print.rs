//! `ninefold print`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;
use rayon::prelude::*;

use super::batch::Threads;
use super::input::Input;
use super::status::Status;
use crate::analysis::{self, AnalysisError};
use crate::cancel::Cancel;
use crate::formats::pdf::{self, Difficulty, Paper, PerPage, Printed};
use crate::formats::{Entry, Reader};
use crate::logic::Grade;
use crate::search;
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
    let (entries, mut status) = readable_entries(args.input.open()?)?;
    if entries.is_empty() {
        return Ok(status);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.count()).build()?;
    let prepared: Vec<_> = pool
        .install(|| entries.into_par_iter().map(|entry| prepare(entry, args.solutions)).collect());
    let mut puzzles = Vec::new();
    for (printed, fault) in prepared {
        if let Some(fault) = fault {
            writeln!(io::stderr(), "ninefold: line {}: {fault}", printed.entry.line)?;
            status = status.max(Status::Unsolved);
        }
        puzzles.push(printed);
    }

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
fn prepare(entry: Entry, with_solution: bool) -> (Printed, Option<AnalysisError>) {
    let graded = analysis::grade(&entry.puzzle).map(|rating| rating.grade());
    let dots = Grade::ALL.len();
    let (name, filled_dots, dots) = match graded {
        Ok(Some(grade)) => {
            (grade.id(), Grade::ALL.iter().filter(|&&easier| easier <= grade).count(), dots)
        }
        Ok(None) => ("beyond extreme", dots, dots),
        Err(AnalysisError::NoSolution) => ("no solution", 0, 0),
        Err(AnalysisError::MultipleSolutions) => ("several solutions", 0, 0),
    };
    let difficulty = Difficulty { name: capitalised(name), filled_dots, dots };
    let solution = with_solution
        .then(|| search::unique_solution(&entry.puzzle, &Cancel::NEVER).ok())
        .flatten();
    (Printed { entry, difficulty, solution }, graded.err())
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
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
