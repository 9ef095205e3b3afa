//! The writes that the saver makes.

use std::sync::Arc;

use jiff::Timestamp;

use super::draft::Draft;
use super::error::WriteError;
use super::home::Store;
use super::settings::Setting;
use super::slot::{Slot, Snapshot};
use super::statistics::Drills;
use crate::logic::Technique;

/// A write that is safe to try again after a failure.
#[derive(Debug)]
pub(super) enum Job {
    Save(Slot, Arc<Snapshot>),
    Delete(Slot),
    /// Records the result of a game that is over and saved, and then removes its save.
    Finish(Slot, Arc<Snapshot>),
    /// Each answer is a technique, whether it was right, and when.
    Drills(Vec<(Technique, bool, Timestamp)>),
    Draft(Option<Box<Draft>>),
    Setting(&'static Setting, String),
}

impl Job {
    /// Whether the two write the same thing, so that one write can do for both.
    pub(super) fn overlaps(&self, other: &Job) -> bool {
        match (self, other) {
            (Job::Save(a, _) | Job::Delete(a), Job::Save(b, _) | Job::Delete(b))
            | (Job::Finish(a, _), Job::Finish(b, _)) => a.id() == b.id(),
            (Job::Setting(a, _), Job::Setting(b, _)) => (a.section, a.key) == (b.section, b.key),
            (Job::Drills(_), Job::Drills(_)) | (Job::Draft(_), Job::Draft(_)) => true,
            _ => false,
        }
    }

    /// Takes on the work of a later job that overlaps it.
    pub(super) fn absorb(&mut self, later: Job) {
        match (self, later) {
            (Job::Drills(answers), Job::Drills(more)) => answers.extend(more),
            (job, later) => *job = later,
        }
    }

    /// Whether it touches only one game's save, and no file that other copies share.
    pub(super) fn is_for_a_save(&self) -> bool {
        matches!(self, Job::Save(..) | Job::Delete(_))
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
            Job::Delete(slot) => store.remove_save(slot),
            Job::Drills(answers) => store.update(warnings, |drills: &mut Drills| {
                answers.iter().for_each(|&(technique, right, at)| drills.add(technique, right, at));
            }),
            Job::Draft(Some(draft)) => {
                store.update(warnings, |old: &mut Draft| old.clone_from(draft))
            }
            Job::Draft(None) => store.clear::<Draft>(warnings),
            Job::Setting(setting, word) => store.write_setting(setting, word, warnings),
        }
    }
}
