//! `ninefold play`, and `ninefold` alone.

use anyhow::bail;

use super::batch::while_waiting;
use super::input::Input;
use super::sort::{Sort, check};
use super::status::Status;
use super::values::{grade_parser, level_parser};
use crate::cancel::Cancel;
use crate::generate::Request;
use crate::logic::{Grade, Level};
use crate::search::unique_solution;
use crate::store::{Store, is_save};
use crate::tui::{self, Collection, Route, Source};

const CHECKING: &str = "Checking that the puzzle has one solution. Ctrl+C stops.";

/// Go straight to the board, on a puzzle of yours or a new one
#[derive(Debug, clap::Args)]
#[command(mut_args(only_without_input))]
#[command(after_help = "\
Examples:
  ninefold play --killer --grade hard    a new hard killer
  ninefold play --killer --level gentle  a first killer
  ninefold play --rule thermo --size 6   a small variant
  ninefold play --seed 7                 the same new puzzle for everyone with that seed
  ninefold play sunday.sdk               a file with one puzzle, a collection, or a save
  ninefold play --walk sunday.sdk        its solution, step by step on the board")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    sort: Sort,
    /// The grade of the new puzzle [default: medium]
    #[arg(long, value_parser = grade_parser(), conflicts_with = "input")]
    grade: Option<Grade>,
    /// How hard within the grade [default: whichever comes up]
    #[arg(long, value_parser = level_parser(), conflicts_with = "input")]
    level: Option<Level>,
    /// Make the puzzle that `generate` makes from this seed
    #[arg(long, conflicts_with = "input")]
    seed: Option<u64>,
    /// Walk through the solution of INPUT instead of playing it
    #[arg(long, requires = "input")]
    walk: bool,
}

/// A puzzle that is given has its own kind, rules and size.
fn only_without_input(arg: clap::Arg) -> clap::Arg {
    if Sort::FLAGS.contains(&arg.get_id().as_str()) { arg.conflicts_with("input") } else { arg }
}

/// Resumes the last unfinished game, or else opens the menu.
pub(super) fn resume() -> anyhow::Result<Status> {
    let store = Store::locate();
    let route = store.last_game().map_or(Route::Menu, |id| Route::Open(Source::Saved(id)));
    tui::run(store, route).map(|()| Status::Success)
}

/// Runs the interface, starting at the route.
pub(super) fn show(route: Route) -> anyhow::Result<Status> {
    tui::run(Store::locate(), route).map(|()| Status::Success)
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    if !args.input.is_given() {
        let request = Request { level: args.level, ..args.sort.request(args.grade)? };
        check(&request)?;
        return show(Route::Open(Source::New(request, args.seed)));
    }
    // Read as a puzzle, a save would lose its history and its time.
    if let Some(path) = args.input.file().filter(|path| !args.walk && is_save(path)) {
        Store::locate().open_copy(path)?;
        return show(Route::Open(Source::SaveFile(path.to_owned())));
    }
    let reader = args.input.open()?;
    let mut puzzles =
        Collection::read(args.input.name(), if args.walk { reader } else { reader.or_as_drawn() });
    match puzzles.take_only_entry() {
        Some(entry) if entry.puzzle.drawn().is_some() => {
            show(Route::Open(Source::Entry(Box::new(entry), None)))
        }
        // Refused before the screen is taken over, so that the reason stays in the terminal.
        Some(entry) => {
            match while_waiting(CHECKING, || unique_solution(&entry.puzzle, &Cancel::NEVER)) {
                Ok(_) if args.walk => show(Route::Walk(Box::new(entry))),
                Ok(solution) => show(Route::Open(Source::Entry(Box::new(entry), Some(solution)))),
                Err(improper) => Err(improper.into()),
            }
        }
        None if puzzles.entries.is_empty() => bail!("{}", puzzles.omissions.join("\n")),
        None if args.walk => bail!("--walk needs one puzzle, but {} holds several", puzzles.name),
        None => show(Route::Collection(puzzles)),
    }
}
