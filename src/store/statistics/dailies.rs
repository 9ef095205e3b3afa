//! dailies.toml: the solved dailies that are not their day's main puzzle. A result's `daily` means
//! only that one, to every release.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Deserialize;

use crate::daily::{Daily, Tier};
use crate::game::{Outcome, Record};
use crate::puzzle::Kind;
use crate::store::document::{self, Document, Writer};
use crate::store::error::Fault;
use crate::store::notation::{Notation, Spelt};
use crate::store::recovery::SharedFile;
use crate::store::version::Version;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ExtraDailies(pub(super) BTreeSet<Daily>);

impl ExtraDailies {
    pub(super) const FILE: &str = "dailies.toml";

    /// What the game has to add to the file.
    pub(super) fn solved_in(record: &Record) -> Option<Daily> {
        Daily::of(&record.about, record.puzzle.kind())
            .filter(|daily| !daily.is_main() && record.outcome == Some(Outcome::Solved))
    }
}

impl Notation for Tier {
    const NOUN: &str = "gentle, middling or hard";

    fn read(text: &str) -> Option<Tier> {
        Tier::ALL.into_iter().find(|tier| tier.id() == text)
    }

    fn write(&self) -> String {
        self.id().to_owned()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailiesFile {
    solved: Vec<DailyRow>,
}

impl Document for DailiesFile {
    const NEWEST: Version = Version::FIRST;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyRow {
    date: Date,
    kind: Spelt<Kind>,
    tier: Spelt<Tier>,
}

impl SharedFile for ExtraDailies {
    fn decode(text: &str) -> Result<ExtraDailies, Fault> {
        let rows = document::parse::<DailiesFile>(text)?.solved.into_iter();
        let daily = |row: DailyRow| Daily { date: row.date, kind: row.kind.0, tier: row.tier.0 };
        Ok(ExtraDailies(rows.map(daily).collect()))
    }

    fn encode(&self) -> String {
        let rows = self.0.iter().map(|Daily { date, kind, tier }| {
            let (kind, tier) = (kind.to_toml(), tier.to_toml());
            format!("{{ date = \"{date}\", kind = {kind}, tier = {tier} }}")
        });
        Writer::new("# ninefold: the dailies solved, besides each day's main one.", Version::FIRST)
            .end_with("solved", rows)
    }
}
