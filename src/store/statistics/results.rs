//! statistics.toml and variant-statistics.toml: a result for every finished game.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;

use crate::game::Outcome;
use crate::logic::{Grade, Technique};
use crate::puzzle::{Genre, Kind, Size};
use crate::store::document::{self, Document, Writer, array, milliseconds, quoted};
use crate::store::error::Fault;
use crate::store::notation::{Fingerprint, Notation, Spelt};
use crate::store::recovery::SharedFile;
use crate::store::slot::{GameId, Snapshot};
use crate::store::version::Version;
use crate::words::{joined, printable};

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) game: GameId,
    pub(crate) puzzle: Fingerprint,
    pub(crate) genre: Genre,
    pub(crate) grade: Option<Grade>,
    pub(crate) outcome: Outcome,
    pub(crate) time: Duration,
    pub(crate) finished: Timestamp,
    /// The day that it was, where the player was.
    pub(crate) date: Date,
    /// The id of each hint's topic. They stay text, so that those of a later release are kept.
    pub(super) hints: Vec<String>,
    pub(crate) reveals: usize,
    pub(crate) daily: Option<Date>,
}

impl GameResult {
    /// The game's result, if it is over.
    pub(super) fn of(game: &GameId, snapshot: &Snapshot) -> Option<GameResult> {
        let record = &snapshot.record;
        Some(GameResult {
            outcome: record.outcome?,
            game: game.clone(),
            puzzle: Fingerprint::of(&record.puzzle),
            genre: record.puzzle.genre(),
            grade: record.about.grade,
            time: record.elapsed,
            finished: snapshot.taken,
            date: snapshot.taken.to_zoned_datetime(TimeZone::system()).date(),
            hints: record.help.hints.iter().map(Notation::write).collect(),
            reveals: record.help.reveals,
            daily: record.about.daily,
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }

    /// Whether the player took a hint or had a digit revealed.
    pub(crate) fn is_assisted(&self) -> bool {
        !self.hints.is_empty() || self.reveals > 0
    }

    pub(super) fn hinted_techniques(&self) -> impl Iterator<Item = Technique> {
        self.hints.iter().filter_map(|id| Technique::from_id(id))
    }

    /// The id alone would not do: a save that is copied in by hand can reuse a name.
    fn identity(&self) -> (&GameId, Fingerprint) {
        (&self.game, self.puzzle)
    }

    fn to_toml(&self) -> String {
        let Genre { kind, size, rules } = &self.genre;
        let hints = (!self.hints.is_empty()).then(|| array(self.hints.iter().map(quoted)));
        let fields = [
            ("date", Some(quoted(self.date))),
            ("kind", Some(kind.to_toml())),
            ("size", (*size != Size::STANDARD).then(|| size.side().to_string())),
            ("rules", (!rules.is_empty()).then(|| array(rules.iter().map(quoted)))),
            ("grade", self.grade.as_ref().map(Grade::to_toml)),
            ("outcome", Some(self.outcome.to_toml())),
            ("milliseconds", Some(milliseconds(self.time).to_string())),
            ("hints", hints),
            ("reveals", (self.reveals > 0).then(|| self.reveals.to_string())),
            ("daily", self.daily.map(quoted)),
            ("finished", Some(quoted(format_args!("{:.0}", self.finished)))),
            ("game", Some(quoted(&self.game.0))),
            ("puzzle", Some(self.puzzle.to_toml())),
        ];
        let pairs =
            fields.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?)));
        format!("{{ {} }}", joined(pairs, ", "))
    }
}

/// In the order in which they were recorded.
#[derive(Debug, Default)]
pub(super) struct Results(pub(super) Vec<GameResult>);

impl Results {
    /// That of classics and killers, and that of all others. The first release knows only the
    /// first, and would set it aside for one variant.
    pub(super) const FILES: [&str; 2] = ["statistics.toml", "variant-statistics.toml"];

    pub(super) fn file_for(result: &GameResult) -> &'static str {
        Results::FILES[usize::from(!result.genre.is_standard())]
    }

    /// Adds the result, unless its game has one already.
    pub(super) fn add(&mut self, result: GameResult) {
        if self.0.iter().all(|known| known.identity() != result.identity()) {
            self.0.push(result);
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultsFile {
    results: Vec<ResultRow>,
}

impl Document for ResultsFile {
    const NEWEST: Version = Version::FIRST;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultRow {
    date: Date,
    kind: Spelt<Kind>,
    size: Option<usize>,
    #[serde(default)]
    rules: Vec<String>,
    grade: Option<Spelt<Grade>>,
    outcome: Spelt<Outcome>,
    milliseconds: u64,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    reveals: u32,
    daily: Option<Date>,
    finished: Timestamp,
    game: String,
    puzzle: Spelt<Fingerprint>,
}

impl TryFrom<ResultRow> for GameResult {
    type Error = Fault;

    fn try_from(row: ResultRow) -> Result<GameResult, Fault> {
        let size = row.size.map_or(Some(Size::STANDARD), Size::new);
        let size = size.ok_or_else(|| Fault::damaged("a result's size is not from 4 to 9"))?;
        let rules = row.rules.iter().map(|id| printable(id)).collect();
        Ok(GameResult {
            game: GameId(row.game),
            puzzle: row.puzzle.0,
            genre: Genre { kind: row.kind.0, size, rules },
            grade: row.grade.map(|Spelt(grade)| grade),
            outcome: row.outcome.0,
            time: Duration::from_millis(row.milliseconds),
            finished: row.finished,
            date: row.date,
            hints: row.hints,
            reveals: row.reveals as usize,
            daily: row.daily,
        })
    }
}

impl SharedFile for Results {
    fn decode(text: &str) -> Result<Results, Fault> {
        let file: ResultsFile = document::parse(text)?;
        let results = file.results.into_iter().map(GameResult::try_from);
        let mut results = results.collect::<Result<Vec<_>, _>>()?;
        // Someone who joins the files of two machines may repeat a line.
        let mut seen = HashSet::new();
        results.retain(|result| seen.insert((result.game.clone(), result.puzzle)));
        Ok(Results(results))
    }

    fn encode(&self) -> String {
        Writer::new("# ninefold: the result of every finished game.", Version::FIRST)
            .end_with("results", self.0.iter().map(GameResult::to_toml))
    }
}
