//! `ninefold edit`.

use anyhow::{Context, ensure};

use super::input::Input;
use super::play::show;
use super::status::Status;
use crate::tui::Route;

/// Type in a puzzle, check it, and play or export it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
What you type is kept as a draft until you clear it. The editor asks before INPUT replaces it.

Examples:
  ninefold edit               go on with the draft, or start one
  ninefold edit sunday.sdk    mend a puzzle that has a typing slip")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    if !args.input.is_given() {
        return show(Route::Editor(None));
    }
    let mut entries = args.input.open()?;
    let entry = entries.next().context("the input holds no puzzle")??;
    ensure!(
        entries.next().transpose()?.is_none(),
        "the editor takes one puzzle, but the input holds several: `ninefold play` lists them, \
         and opens any in the editor"
    );
    show(Route::Editor(Some(Box::new(entry))))
}
