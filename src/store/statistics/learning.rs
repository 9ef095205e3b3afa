//! learning.toml: progress through the courses, and what reviews of games have found.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;

use crate::game::{Outcome, Record};
use crate::learn::Stage;
use crate::logic::Technique;
use crate::puzzle::Kind;
use crate::store::document::{self, Document, Writer, array, quoted};
use crate::store::error::Fault;
use crate::store::notation::{Notation, Spelt};
use crate::store::recovery::SharedFile;
use crate::store::slot::GameId;
use crate::store::version::Version;

/// Earlier reviews than these no longer call for practice, and are dropped.
const RECENT_REVIEWS: usize = 20;

/// How much of a stage is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StageProgress {
    pub(crate) read: bool,
    /// How many of its drills have been answered rightly.
    pub(crate) drills: u8,
    pub(crate) solved: bool,
}

/// The whole file, or news to merge into it. Techniques are held by id, so that those of a later
/// release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Learning {
    stages: BTreeMap<(Kind, String), StageProgress>,
    /// The stage at which the latest placement test said to start.
    starts: BTreeMap<Kind, String>,
    /// Oldest first.
    reviews: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Reviewed {
    game: String,
    at: Timestamp,
    /// The easiest move's technique, at each move that was marked.
    overlooked: Vec<String>,
}

impl Learning {
    pub(in crate::store) const FILE: &str = "learning.toml";

    pub(crate) fn of_stage(stage: &Stage, done: StageProgress) -> Learning {
        Learning { stages: [(key_of(stage), done)].into(), ..Learning::default() }
    }

    pub(crate) fn of_placement(start: &Stage) -> Learning {
        Learning { starts: [key_of(start)].into(), ..Learning::default() }
    }

    /// The news in a game, if it is a stage's puzzle and is solved.
    pub(super) fn of_game(record: &Record) -> Option<Learning> {
        let stage = Stage::with_puzzle(&record.puzzle)?;
        let done = StageProgress { solved: true, ..StageProgress::default() };
        (record.outcome == Some(Outcome::Solved)).then(|| Learning::of_stage(stage, done))
    }

    pub(crate) fn of_review(game: &GameId, overlooked: &[Technique], at: Timestamp) -> Learning {
        let overlooked = overlooked.iter().map(|it| it.id().to_owned()).collect();
        let reviews = vec![Reviewed { game: game.0.clone(), at, overlooked }];
        Learning { reviews, ..Learning::default() }
    }

    /// Progress only grows, and a game counts once, so merging twice does no harm.
    pub(crate) fn merge(&mut self, news: Learning) {
        for (stage, done) in news.stages {
            let known = self.stages.entry(stage).or_default();
            *known = StageProgress {
                read: known.read || done.read,
                drills: known.drills.max(done.drills),
                solved: known.solved || done.solved,
            };
        }
        self.starts.extend(news.starts);
        for review in news.reviews {
            if self.reviews.iter().all(|known| known.game != review.game) {
                self.reviews.push(review);
            }
        }
        self.reviews.drain(..self.reviews.len().saturating_sub(RECENT_REVIEWS));
    }

    pub(crate) fn progress(&self, stage: &Stage) -> StageProgress {
        self.stages.get(&key_of(stage)).copied().unwrap_or_default()
    }

    /// Where the placement test said to start.
    pub(crate) fn start(&self, course: Kind) -> Option<&'static Stage> {
        let id = self.starts.get(&course)?;
        Stage::all(course).iter().find(|stage| stage.technique.id() == id)
    }

    /// Whether its puzzle is solved, or the placement test put the player past it.
    pub(crate) fn has_passed(&self, stage: &Stage) -> bool {
        self.progress(stage).solved
            || self.start(stage.course).is_some_and(|start| stage.number < start.number)
    }

    /// The first stage that is not passed.
    pub(crate) fn next_stage(&self, course: Kind) -> Option<&'static Stage> {
        Stage::all(course).iter().find(|stage| !self.has_passed(stage))
    }

    pub(crate) fn has_begun(&self, course: Kind) -> bool {
        self.starts.contains_key(&course) || self.stages.keys().any(|(kind, _)| *kind == course)
    }

    /// How often reviews since then have found the technique overlooked.
    pub(super) fn overlooked(&self, technique: Technique, since: Option<Timestamp>) -> usize {
        let later = self.reviews.iter().filter(|review| Some(review.at) > since);
        later.flat_map(|review| &review.overlooked).filter(|id| *id == technique.id()).count()
    }
}

fn key_of(stage: &Stage) -> (Kind, String) {
    (stage.course, stage.technique.id().to_owned())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LearningFile {
    #[serde(default)]
    placements: Vec<PlacementRow>,
    #[serde(default)]
    reviews: Vec<Reviewed>,
    stages: Vec<StageRow>,
}

impl Document for LearningFile {
    const NEWEST: Version = Version::FIRST;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacementRow {
    course: Spelt<Kind>,
    start: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageRow {
    course: Spelt<Kind>,
    technique: String,
    read: bool,
    drills: u8,
    solved: bool,
}

impl SharedFile for Learning {
    fn decode(text: &str) -> Result<Learning, Fault> {
        let LearningFile { placements, reviews, stages } = document::parse(text)?;
        let starts = placements.into_iter().map(|row| (row.course.0, row.start)).collect();
        let mut learning = Learning::default();
        learning.merge(Learning { starts, reviews, ..Learning::default() });
        // Someone who joins the files of two machines may repeat a stage.
        for StageRow { course, technique, read, drills, solved } in stages {
            let stages = [((course.0, technique), StageProgress { read, drills, solved })].into();
            learning.merge(Learning { stages, ..Learning::default() });
        }
        Ok(learning)
    }

    fn encode(&self) -> String {
        let mut file =
            Writer::new("# ninefold: progress in the courses, and reviews.", Version::FIRST);
        let placements = self.starts.iter().map(|(course, start)| {
            format!("{{ course = {}, start = {} }}", course.to_toml(), quoted(start))
        });
        file.list("placements", placements);
        let reviews = self.reviews.iter().map(|Reviewed { game, at, overlooked }| {
            let (game, overlooked) = (quoted(game), array(overlooked.iter().map(quoted)));
            format!("{{ game = {game}, at = \"{at:.0}\", overlooked = {overlooked} }}")
        });
        file.list("reviews", reviews);
        let stages = self.stages.iter().map(|((course, technique), done)| {
            let StageProgress { read, drills, solved } = done;
            format!(
                "{{ course = {}, technique = {}, read = {read}, drills = {drills}, solved = {solved} }}",
                course.to_toml(),
                quoted(technique)
            )
        });
        file.end_with("stages", stages)
    }
}
