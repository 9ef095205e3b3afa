//! The writes that the saver makes.

use std::sync::Arc;

use jiff::Timestamp;

use super::draft_slot::DraftSlot;
use super::error::WriteError;
use super::home::Store;
use super::settings::Setting;
use super::slot::{Slot, Snapshot};
use super::statistics::{Drills, Learning};
use crate::logic::Technique;

/// A write that is safe to try again after a failure.
#[derive(Debug)]
pub(super) enum Job {
    Save(Slot, Arc<Snapshot>),
    /// With what was last to be saved, so that undoing it brings back every move.
    Delete(Slot, Option<Arc<Snapshot>>),
    /// Records the result of a game that is over and saved, and then removes its save.
    Finish(Slot, Arc<Snapshot>),
    /// Each answer is a technique, whether it was right, and when.
    Drills(Vec<(Technique, bool, Timestamp)>),
    Learning(Learning),
    Draft(DraftSlot),
    Setting(&'static Setting, String),
}

impl Job {
    /// Whether the two write the same thing, so that one write can do for both.
    pub(super) fn overlaps(&self, other: &Job) -> bool {
        match (self, other) {
            (Job::Save(a, _) | Job::Delete(a, _), Job::Save(b, _) | Job::Delete(b, _))
            | (Job::Finish(a, _), Job::Finish(b, _)) => a.id() == b.id(),
            (Job::Setting(a, _), Job::Setting(b, _)) => (a.section, a.key) == (b.section, b.key),
            (Job::Draft(a), Job::Draft(b)) => a.number() == b.number(),
            (Job::Drills(_), Job::Drills(_)) | (Job::Learning(_), Job::Learning(_)) => true,
            _ => false,
        }
    }

    /// Takes on the work of a later job that overlaps it.
    pub(super) fn absorb(&mut self, later: Job) {
        match (self, later) {
            (Job::Drills(answers), Job::Drills(more)) => answers.extend(more),
            (Job::Learning(news), Job::Learning(more)) => news.merge(more),
            (job, later) => *job = later,
        }
    }

    /// Whether it touches only one game's save, and no file that other copies share.
    pub(super) fn is_for_a_save(&self) -> bool {
        matches!(self, Job::Save(..) | Job::Delete(..))
    }

    /// What is left to do once it has run. A finished game is saved first like any other, since its
    /// result takes longer to write, and may have to wait.
    pub(super) fn sequel(&self) -> Option<Job> {
        let Job::Save(slot, snapshot) = self else { return None };
        snapshot.record.outcome.map(|_| Job::Finish(slot.clone(), snapshot.clone()))
    }

    pub(super) fn run(&self, store: &Store, warnings: &mut Vec<String>) -> Result<(), WriteError> {
        match self {
            Job::Save(slot, snapshot) => store.write_save(slot, snapshot, warnings),
            Job::Finish(slot, snapshot) => store.finish(slot, snapshot, warnings),
            Job::Delete(slot, snapshot) => {
                let written =
                    snapshot.iter().try_for_each(|it| store.write_save(slot, it, warnings));
                // A full disk must not keep a game from being deleted.
                if slot.is_deleted() { store.discard_save(slot) } else { written }
            }
            Job::Drills(answers) => store.update(Drills::FILE, warnings, |drills: &mut Drills| {
                answers.iter().for_each(|&(technique, right, at)| drills.add(technique, right, at));
            }),
            Job::Learning(news) => {
                store.update(Learning::FILE, warnings, |all: &mut Learning| all.merge(news.clone()))
            }
            Job::Draft(slot) => store.write_draft(slot, warnings),
            Job::Setting(setting, word) => store.write_setting(setting, word, warnings),
        }
    }
}
