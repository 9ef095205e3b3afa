//! What the manual knows of the player: their results, and the kind that they learn on.

use jiff::Timestamp;

use crate::formats::Entry;
use crate::learn::Stage;
use crate::logic::Technique;
use crate::order::Order;
use crate::puzzle::Kind;
use crate::store::{Learning, Practice, StageProgress, Statistics};
use crate::tui::context::Context;
use crate::tui::route::Source;

/// Mixed drills draw on at least so many stages.
const LEAST_MIXED: usize = 5;

pub(super) struct Student {
    pub(super) statistics: Statistics,
    pub(super) kind: Kind,
}

impl Student {
    pub(super) fn learning(&self) -> &Learning {
        &self.statistics.learning
    }

    pub(super) fn count_drill(&mut self, technique: Technique, right: bool, context: &Context) {
        self.statistics.count_drill(technique, right, Timestamp::now());
        context.saver.record_drill(technique, right);
    }

    pub(super) fn record(&mut self, news: Learning, context: &Context) {
        self.statistics.learning.merge(news.clone());
        context.saver.record_learning(news);
    }

    pub(super) fn advance(&mut self, stage: &Stage, done: StageProgress, context: &Context) {
        self.record(Learning::of_stage(stage, done), context);
    }

    /// What to practise, most pressing first. Anything that the player has struggled with counts;
    /// beyond that, only the techniques of their kind, and those that they have passed come last.
    pub(super) fn practice_order(&self) -> Vec<Practice> {
        let stage = |it: &Practice| {
            Stage::all(self.kind).iter().find(|stage| stage.technique == it.technique)
        };
        let mut order = self.statistics.practice_order();
        order.retain(|it| it.need() > 0 || stage(it).is_some());
        order.order_by_key(|it| {
            it.need() == 0 && stage(it).is_some_and(|stage| self.learning().has_passed(stage))
        });
        order
    }

    /// The techniques of their kind that the player has met: in the course, in drills, or in the
    /// grades that they have solved.
    pub(super) fn repertoire(&self) -> Vec<Technique> {
        let solved = self
            .statistics
            .solved()
            .filter(|it| it.genre.is_standard() && it.genre.kind == self.kind && !it.is_assisted());
        let grade = solved.filter_map(|result| result.grade).max();
        let has_met = |stage: &&Stage| {
            stage.number <= LEAST_MIXED
                || self.learning().has_passed(stage)
                || self.statistics.tally(stage.technique).is_some()
                || Some(stage.technique.grade()) <= grade
        };
        Stage::all(self.kind).iter().filter(has_met).map(|stage| stage.technique).collect()
    }
}

pub(super) fn other_kind(kind: Kind) -> Kind {
    if kind == Kind::Killer { Kind::Classic } else { Kind::Killer }
}

/// The stage's puzzle is always the same one, so that it goes on where it was left.
pub(super) fn puzzle_of(Stage { number, crux, .. }: &Stage) -> Source {
    let title = Some(format!("Stage {number}"));
    Source::Entry(Box::new(Entry { title, ..Entry::new(crux.puzzle.clone()) }), Some(crux.solution))
}
