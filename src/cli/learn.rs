//! `ninefold learn`.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::play::show;
use super::status::Status;
use crate::learn::{FAMILIES, RulePage};
use crate::logic::Technique;
use crate::puzzle::Kind;
use crate::tui::{Route, Study};

/// Follow a course, read the manual of techniques, and practise them in drills
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ninefold learn                      the rules, a first lesson, and every technique
  ninefold learn --course --killer    the killer course
  ninefold learn x-wing               that technique's page; Enter starts its drill
  ninefold learn unique-rectangle     a family of techniques
  ninefold learn rule-45-unit         the move that opens most killers")]
pub(super) struct Args {
    /// The technique whose page to open, a family of techniques, or a variant's rule
    #[arg(value_parser = topic_parser(), ignore_case = true)]
    technique: Option<Study>,
    /// Open the course
    #[arg(long, conflicts_with = "technique")]
    course: bool,
    /// Learn on classics, whichever kind you play most
    #[arg(long, conflicts_with = "killer")]
    classic: bool,
    /// Learn on killers
    #[arg(long)]
    killer: bool,
}

fn topics() -> impl Iterator<Item = (&'static str, Study)> {
    let families = FAMILIES.iter().map(|family| (family.id, Study::Family(family)));
    let rules = RulePage::all().iter().map(|rule| (rule.id, Study::Rule(rule)));
    families.chain(rules).chain(Technique::ALL.iter().map(|&it| (it.id(), Study::Page(it))))
}

fn topic_parser() -> impl TypedValueParser<Value = Study> {
    PossibleValuesParser::new(topics().map(|(id, _)| id)).try_map(|text| {
        let named = topics().find(|(id, _)| id.eq_ignore_ascii_case(&text));
        named.map(|(_, study)| study).ok_or("there is no such technique")
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let study = if args.course { Study::Course } else { args.technique.unwrap_or(Study::Contents) };
    let kind = args.killer.then_some(Kind::Killer).or(args.classic.then_some(Kind::Classic));
    show(Route::Study(study, kind))
}
