//! `ninefold print`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, ensure};

use super::batch::{self, Threads, TimeLimit, Total};
use super::input::Input;
use super::status::Status;
use crate::drawing::{self, Plan, Print, png_file, svg_file};
use crate::formats::{Entry, Reader};
use crate::pdf::{self, Paper, PerPage, Printed};
use crate::scene::{Frame, Scene};
use crate::store::replace_file;
use crate::words::{counted, printable};

/// The whole file is built in memory.
const MOST_PUZZLES: usize = 2000;
const USUAL_PIXELS: u16 = 1000;

const EXAMPLES: &str = "\
Examples:
  ninefold print daily.sdk --output daily.pdf
  ninefold generate --count 12 | ninefold print --output week.pdf --per-page 6 --solutions
  ninefold generate --killer --count 2 | ninefold print --output killers.pdf --paper letter
  ninefold print position.json --output position.png";

/// Make a PDF of puzzles for solving on paper, or an SVG or a PNG of one
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write: FILE.pdf, FILE.svg or FILE.png, or - for a PDF on standard output
    #[arg(short, long, value_name = "FILE")]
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
    /// The heading of each page [default: the kind of puzzle, such as Killer sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Print the digits and notes that came with a puzzle. An SVG or a PNG always has them
    #[arg(long)]
    position: bool,
    /// The width and height of an SVG or a PNG, from 200 to 3000 [default: 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(200..=3000))]
    pixels: Option<u16>,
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
    let ending = args.output.extension().unwrap_or_default().to_ascii_lowercase();
    let (file, count, status) = match ending.to_str() {
        Some("svg") => picture(&args, svg_file)?,
        Some("png") => picture(&args, png_file)?,
        _ => sheets(&args)?,
    };
    if count == 0 {
        return Ok(status);
    }
    let name = shown(&args.output);
    write_output(&args.output, &file).with_context(|| format!("cannot write {name}"))?;
    if io::stderr().is_terminal() && args.output != Path::new("-") {
        writeln!(io::stderr(), "Wrote {} to {name}.", counted(count, "puzzle"))?;
    }
    Ok(status)
}

/// A file, how many puzzles are in it, and how reading them went.
type Made = (Vec<u8>, usize, Status);

fn picture(args: &Args, encode: fn(&drawing::Drawing) -> Vec<u8>) -> anyhow::Result<Made> {
    for (flag, is_given) in [
        ("--per-page", args.per_page.is_some()),
        ("--solutions", args.solutions),
        ("--title", args.title.is_some()),
    ] {
        ensure!(!is_given, "{flag} is for a PDF: an SVG or a PNG shows the board alone");
    }
    let too_many = "an SVG or a PNG holds one puzzle, and there are more: print them to a PDF";
    let (entries, status) = readable_entries(args.input.open()?, 1, too_many)?;
    let file = entries.first().map(|entry| {
        let frame = Frame::of(&entry.puzzle);
        let of_cell = |cell| Plan::bare(frame, cell);
        let plan = Plan::framed(args.pixels.unwrap_or(USUAL_PIXELS).into(), of_cell);
        encode(&drawing::draw(&Scene::of_entry(entry), plan, &Print))
    });
    Ok((file.unwrap_or_default(), entries.len(), status))
}

fn sheets(args: &Args) -> anyhow::Result<Made> {
    ensure!(args.pixels.is_none(), "--pixels is for an SVG or a PNG");
    check_output(&args.output)?;
    let too_many = format!("one PDF holds at most {MOST_PUZZLES} puzzles");
    let (mut entries, status) = readable_entries(args.input.open()?, MOST_PUZZLES, &too_many)?;
    if !args.position {
        entries.iter_mut().for_each(|entry| entry.progress = None);
    }
    let prepared: Vec<OnceLock<Printed>> = entries.iter().map(|_| OnceLock::new()).collect();
    let (jobs, total) = (entries.iter().zip(&prepared), Total::Known(entries.len() as u64));
    let grading = batch::run_each(jobs, total, args.threads, |&(entry, place), reply| {
        let (printed, fault) =
            Printed::new(entry, args.solutions, &args.time_limit.start(reply.cancel()));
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
    let sheets =
        pdf::sheets(&puzzles, paper, per_page, args.title.as_deref().map(printable).as_deref());
    if let Some(omission) = sheets.omission() {
        writeln!(io::stderr(), "ninefold: {omission}")?;
    }
    Ok((sheets.file, puzzles.len(), status))
}

/// The puzzles that can be read. Each other entry is reported.
fn readable_entries(
    puzzles: Reader,
    most: usize,
    too_many: &str,
) -> anyhow::Result<(Vec<Entry>, Status)> {
    let (mut entries, mut status) = (Vec::new(), Status::Success);
    for read in puzzles {
        match read {
            Ok(entry) => entries.push(entry),
            Err(error) => {
                writeln!(io::stderr(), "ninefold: {error}")?;
                status = Status::Invalid;
            }
        }
        ensure!(entries.len() <= most, "{too_many}");
    }
    Ok((entries, status))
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
