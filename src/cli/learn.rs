//! `ninefold learn`.

use super::play::show;
use super::status::Status;
use super::values::technique_parser;
use crate::logic::Technique;
use crate::tui::Route;

/// Read the rules and the manual of techniques, and practise them in drills
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ninefold learn                 the rules, a first lesson, and every technique
  ninefold learn x-wing          that technique's page; Enter starts its drill
  ninefold learn rule-45-unit    the move that opens most killers")]
pub(super) struct Args {
    /// The technique whose page to open
    #[arg(value_parser = technique_parser(), ignore_case = true)]
    technique: Option<Technique>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    show(Route::Learn(args.technique))
}
