//! `ninefold convert`.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{anyhow, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::batch::{self, Threads};
use super::input::Input;
use super::status::Status;
use crate::formats::{self, Entry, Format, Reader};
use crate::search;

const EXAMPLES: &str = "\
A format that cannot hold a puzzle's rules, cages or givens, or a player's progress, refuses it and \
says why.

Examples:
  ninefold convert daily.sdk --to line
  ninefold convert collection.opensudoku --to csv > collection.csv
  ninefold generate --killer | ninefold convert --to sudokupad";

/// Write puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Leave out the player's entries and notes, and the title and author
    #[arg(long)]
    puzzle_only: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Puzzles(Format),
    IntegerProgram,
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Target] {
        const ALL: [Target; Format::ALL.len() + 1] = {
            let mut all = [Target::IntegerProgram; Format::ALL.len() + 1];
            let mut index = 0;
            while index < Format::ALL.len() {
                all[index] = Target::Puzzles(Format::ALL[index]);
                index += 1;
            }
            all
        };
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Target::Puzzles(format) => PossibleValue::new(format.id()).help(format.description()),
            Target::IntegerProgram => {
                PossibleValue::new("lp").help("one puzzle's integer program, for other solvers")
            }
        })
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let puzzles = args.input.open()?;
    match args.to {
        Target::Puzzles(format) => write_list(puzzles, format, &args),
        Target::IntegerProgram => write_integer_program(puzzles, &args),
    }
}

fn write_list(mut puzzles: Reader, format: Format, args: &Args) -> anyhow::Result<Status> {
    let first = puzzles.peek().and_then(|first| first.as_ref().ok()).cloned();
    if let Some(header) = format.header() {
        writeln!(io::stdout(), "{header}")?;
    }
    let (lost_labels, caveat) = (AtomicBool::new(false), OnceLock::new());
    let lost_text = AtomicBool::new(false);
    let status = batch::run(puzzles, args.input.total(), args.threads, |entry, reply| {
        let bare = || Entry::new(entry.puzzle.clone());
        let text = if args.puzzle_only {
            formats::write_item(format, &bare())?
        } else {
            formats::write_item(format, entry).map_err(|refusal| {
                match formats::write_item(format, &bare()) {
                    Ok(_) => anyhow!("{refusal}: add --puzzle-only to leave progress out"),
                    Err(_) => anyhow!("{refusal}: json holds everything"),
                }
            })?
        };
        if !args.puzzle_only
            && !format.holds_labels()
            && (entry.title.is_some() || entry.author.is_some())
        {
            lost_labels.store(true, Ordering::Relaxed);
        }
        if !args.puzzle_only && format.drops_text(entry) {
            lost_text.store(true, Ordering::Relaxed);
        }
        if let Some(text) = format.caveat(entry).filter(|_| !args.puzzle_only) {
            caveat.get_or_init(|| text);
        }
        let needs_gap = text.contains('\n') && Some(entry) != first.as_ref();
        writeln!(reply, "{}{text}", if needs_gap { "\n" } else { "" })?;
        Ok(Status::Success)
    })?;
    if let Some(caveat) = caveat.get() {
        writeln!(io::stderr(), "ninefold: {caveat}")?;
    }
    if lost_text.into_inner() {
        writeln!(
            io::stderr(),
            "ninefold: the setter's rules text is left out: only json holds it"
        )?;
    }
    if lost_labels.into_inner() {
        writeln!(
            io::stderr(),
            "ninefold: the {} format has no place for titles or authors, so they are left out",
            format.id()
        )?;
    }
    Ok(status)
}

fn write_integer_program(puzzles: Reader, args: &Args) -> anyhow::Result<Status> {
    let entries: Vec<Entry> = puzzles.take(2).collect::<Result<_, _>>()?;
    let [entry] = <[Entry; 1]>::try_from(entries)
        .map_err(|_| anyhow!("the lp format cannot hold more than one puzzle"))?;
    ensure!(
        args.puzzle_only || entry.progress.is_none(),
        "the lp format cannot hold the player's entries or notes: add --puzzle-only to leave progress out"
    );
    writeln!(io::stdout(), "{}", search::lp_text(&entry.puzzle).trim_end())?;
    Ok(Status::Success)
}
