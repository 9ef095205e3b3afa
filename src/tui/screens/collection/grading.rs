//! Grading a long list in the background, starting with the puzzles in view.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::grade_until;
use crate::cancel::Cancel;
use crate::formats::Entry;
use crate::logic::Grade;
use crate::search::Improper;
use crate::tui::task::{Task, Workers};

/// A batch reports after this long, or after so many puzzles, so that the list fills as one looks.
const BATCH_TIME: Duration = Duration::from_millis(60);
const BATCH_SIZE: usize = 1000;
/// One stubborn killer must not hold up the rest for ever.
const PUZZLE_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Graded(Grade),
    /// It has one solution, which the techniques do not reach.
    Beyond,
    NoSolution,
    Multiple,
    /// Its rules are not ours.
    AsDrawn,
    /// The time ran out.
    Unknown,
}

impl Verdict {
    fn of(entry: &Entry, cancel: &Cancel) -> Verdict {
        match grade_until(&entry.puzzle, Grade::Extreme, &cancel.or_after(PUZZLE_TIME)) {
            Ok(rating) => rating.grade().map_or(Verdict::Beyond, Verdict::Graded),
            Err(Improper::Clash(_) | Improper::NoSolution) => Verdict::NoSolution,
            Err(Improper::Multiple(_)) => Verdict::Multiple,
            Err(Improper::UnknownRules) => Verdict::AsDrawn,
            Err(Improper::Cancelled) => Verdict::Unknown,
        }
    }

    /// As `ninefold grade` prints it.
    pub(super) fn word(self) -> &'static str {
        match self {
            Verdict::Graded(grade) => grade.id(),
            Verdict::Beyond => "beyond",
            Verdict::NoSolution => "none",
            Verdict::Multiple => "multiple",
            Verdict::AsDrawn => "as drawn",
            Verdict::Unknown => "unknown",
        }
    }

    /// Why the puzzle cannot be played, if it cannot.
    pub(super) fn flaw(self) -> Option<&'static str> {
        match self {
            Verdict::NoSolution => Some("has no solution"),
            Verdict::Multiple => Some("has more than one solution"),
            _ => None,
        }
    }
}

pub(super) struct Grading {
    entries: Arc<[Entry]>,
    verdicts: Vec<Option<Verdict>>,
    left: usize,
    batch: Option<Batch>,
}

struct Batch {
    /// What was in view when it started.
    view: Range<usize>,
    task: Task<Vec<(usize, Verdict)>>,
}

impl Grading {
    pub(super) fn new(entries: Arc<[Entry]>) -> Grading {
        Grading { verdicts: vec![None; entries.len()], left: entries.len(), batch: None, entries }
    }

    pub(super) fn verdict(&self, index: usize) -> Option<Verdict> {
        self.verdicts[index]
    }

    /// The share that is graded, until all are.
    pub(super) fn percent_done(&self) -> Option<usize> {
        (self.left > 0).then(|| 100 - (100 * self.left).div_ceil(self.entries.len()))
    }

    /// Collects what is finished, and starts on what is wanted most.
    pub(super) fn advance(&mut self, view: Range<usize>, workers: &Workers) {
        if let Some(verdicts) = self.batch.as_ref().and_then(|batch| batch.task.take()) {
            self.left -= verdicts.len();
            verdicts.into_iter().for_each(|(index, verdict)| self.verdicts[index] = Some(verdict));
            self.batch = None;
        }
        let is_ungraded = |index: &usize| self.verdicts[*index].is_none();
        let view_waits = view.clone().any(|index| is_ungraded(&index));
        let should_go_on =
            self.batch.as_ref().is_some_and(|batch| batch.view == view || !view_waits);
        if self.left == 0 || should_go_on {
            return;
        }
        let onwards = (view.start..self.entries.len()).chain(0..view.start);
        let size = if view_waits { view.len() } else { BATCH_SIZE };
        let wanted: Vec<usize> = onwards.filter(is_ungraded).take(size).collect();
        let entries = Arc::clone(&self.entries);
        let task = workers.spawn(move |cancel| grade_batch(&entries, wanted, cancel));
        self.batch = Some(Batch { view, task });
    }
}

fn grade_batch(entries: &[Entry], wanted: Vec<usize>, cancel: &Cancel) -> Vec<(usize, Verdict)> {
    let (started, mut verdicts) = (Instant::now(), Vec::new());
    for index in wanted {
        verdicts.push((index, Verdict::of(&entries[index], cancel)));
        if cancel.is_cancelled() || started.elapsed() >= BATCH_TIME {
            break;
        }
    }
    verdicts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::small_classic;

    #[test]
    fn the_puzzles_in_view_are_graded_first() {
        let (events, inbox) = std::sync::mpsc::channel();
        let workers = Workers::new(events);
        let entry = Entry::new(small_classic().puzzle().clone());
        let mut grading = Grading::new(vec![entry; 100].into());
        grading.advance(60..70, &workers);
        inbox.recv().unwrap();
        grading.advance(60..70, &workers);
        assert_eq!(grading.verdict(60), Some(Verdict::Graded(Grade::Easy)));
        assert_eq!((grading.verdict(0), grading.verdict(70)), (None, None));
    }
}
