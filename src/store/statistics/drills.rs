//! drills.toml: a tally for each technique that has been practised.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;

use crate::logic::Technique;
use crate::store::document::{self, Document, Writer, quoted};
use crate::store::error::Fault;
use crate::store::notation::{Notation, Spelt};
use crate::store::recovery::SharedFile;
use crate::store::version::Version;

/// How many of the latest answers make up a player's form.
const RECENT_ANSWERS: usize = 10;

/// The answers given in one technique's drills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) right: u32,
    pub(crate) wrong: u32,
    /// Whether each of the latest answers was right, oldest first.
    pub(crate) recent: Vec<bool>,
    pub(crate) last_practised: Timestamp,
}

/// By technique id, so that those of a later release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::store) struct Drills(BTreeMap<String, Tally>);

impl Drills {
    pub(in crate::store) const FILE: &str = "drills.toml";

    pub(super) fn tally(&self, technique: Technique) -> Option<&Tally> {
        self.0.get(technique.id())
    }

    pub(in crate::store) fn add(&mut self, technique: Technique, right: bool, at: Timestamp) {
        let tally = self.0.entry(technique.id().to_owned()).or_default();
        let count = if right { &mut tally.right } else { &mut tally.wrong };
        *count = count.saturating_add(1);
        tally.recent.push(right);
        tally.recent.drain(..tally.recent.len().saturating_sub(RECENT_ANSWERS));
        tally.last_practised = at;
    }
}

/// `+` for a right answer and `-` for a wrong one.
impl Notation for Vec<bool> {
    const NOUN: &str = "a row of + and -";

    fn read(text: &str) -> Option<Vec<bool>> {
        text.chars().map(|sign| matches!(sign, '+' | '-').then_some(sign == '+')).collect()
    }

    fn write(&self) -> String {
        self.iter().map(|&right| if right { '+' } else { '-' }).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DrillsFile {
    drills: Vec<DrillRow>,
}

impl Document for DrillsFile {
    const NEWEST: Version = Version::FIRST;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct DrillRow {
    technique: String,
    right: u32,
    wrong: u32,
    recent: Spelt<Vec<bool>>,
    last_practised: Timestamp,
}

impl SharedFile for Drills {
    fn decode(text: &str) -> Result<Drills, Fault> {
        let mut tallies = BTreeMap::new();
        for row in document::parse::<DrillsFile>(text)?.drills {
            let DrillRow { technique, right, wrong, recent: Spelt(recent), last_practised } = row;
            if tallies.contains_key(&technique) {
                return Err(Fault::damaged(format!("it has two tallies for \"{technique}\"")));
            }
            tallies.insert(technique, Tally { right, wrong, recent, last_practised });
        }
        Ok(Drills(tallies))
    }

    fn encode(&self) -> String {
        let rows = self.0.iter().map(|(technique, tally)| {
            format!(
                "{{ technique = {}, right = {}, wrong = {}, recent = {}, last-practised = \"{:.0}\" }}",
                quoted(technique),
                tally.right,
                tally.wrong,
                tally.recent.to_toml(),
                tally.last_practised
            )
        });
        Writer::new("# ninefold: the answers given in drills.", Version::FIRST)
            .end_with("drills", rows)
    }
}
