//! The flags that say what sort of puzzle to make.

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::generate::{GenerateError, Request, RuleSet};
use crate::logic::Grade;
use crate::puzzle::Kind;

#[derive(Debug, clap::Args)]
pub(super) struct Sort {
    /// Make a killer, not a classic
    #[arg(long)]
    killer: bool,
    /// A variant's rule, which the puzzle will need; give it again for more
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = rule_parser())]
    rule: Vec<String>,
    /// The grid's rows, from 4 to 9; 5 and 7 need --rule jigsaw
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
}

impl Sort {
    /// The ids of its arguments.
    pub(super) const FLAGS: [&str; 3] = ["killer", "rule", "size"];

    pub(super) fn request(&self, grade: Option<Grade>) -> Result<Request, GenerateError> {
        let kind = if self.killer { Kind::Killer } else { Kind::Classic };
        let sized = Request::new(kind, Grade::Medium).size(self.size)?;
        let request = self.rule.iter().try_fold(sized, |request, id| request.rule(id))?;
        Ok(Request { grade: grade.unwrap_or(request.usual_grade()), ..request })
    }
}

fn rule_parser() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(RuleSet::generated().iter().map(|rule| rule.id))
}

/// Refuses what no search could find, and names the flag that would mend it.
pub(super) fn check(request: &Request) -> anyhow::Result<()> {
    request.check().map_err(|error| match error {
        GenerateError::WrongKind(_, Kind::Classic) => anyhow!("{error}: add --killer"),
        GenerateError::NeedsJigsaw(_) => anyhow!("{error}: add --rule jigsaw"),
        GenerateError::WrongRules(technique)
            if request.rules == RuleSet::NONE && technique.is_for_variants() =>
        {
            anyhow!("{} is for variants: add a --rule", technique.id())
        }
        GenerateError::NoLevels => anyhow!("{error}: leave out --level"),
        _ => error.into(),
    })
}
