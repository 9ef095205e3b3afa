//! A draft's place on disk, and this process's claim to it.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::lock::Lock;
use super::slot::locked;
use crate::formats::Entry;
use crate::puzzle::{Cell, Grid, Puzzle};

/// The editor's work. The puzzle may clash, or be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) puzzle: Puzzle,
    /// It and the author are safe to show.
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) cursor: Cell,
}

/// An empty grid.
impl Default for Draft {
    fn default() -> Draft {
        Draft {
            puzzle: Puzzle::classic(Grid::BLANK),
            title: None,
            author: None,
            cursor: Cell::FIRST,
        }
    }
}

impl Draft {
    pub(super) fn is_blank(&self) -> bool {
        self.is_same_work(&Draft::default())
    }

    /// Whether they differ in the cursor at most.
    pub(crate) fn is_same_work(&self, other: &Draft) -> bool {
        (&self.puzzle, &self.title, &self.author) == (&other.puzzle, &other.title, &other.author)
    }

    pub(crate) fn to_entry(&self) -> Entry {
        let Draft { puzzle, title, author, .. } = self.clone();
        Entry { title, author, ..Entry::new(puzzle) }
    }
}

/// Names a draft: `draft.toml`, and then `draft-2.toml` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DraftNumber(u32);

impl DraftNumber {
    pub(super) fn all() -> impl Iterator<Item = DraftNumber> {
        (1..).map(DraftNumber)
    }

    pub(super) fn of_file(name: &str) -> Option<DraftNumber> {
        let figures = name.strip_prefix("draft-").and_then(|rest| rest.strip_suffix(".toml"));
        let number = DraftNumber(figures.map_or(Some(1), |figures| figures.parse().ok())?);
        (number.file_name() == name).then_some(number)
    }

    pub(super) fn file_name(self) -> String {
        if self.0 == 1 { "draft.toml".to_owned() } else { format!("draft-{}.toml", self.0) }
    }
}

/// Where one draft is kept. While it or a clone lives, no other ninefold opens that draft.
#[derive(Clone, Debug)]
pub(crate) struct DraftSlot(Arc<Claim>);

#[derive(Debug)]
struct Claim {
    number: DraftNumber,
    _lock: Option<Lock>,
    state: Mutex<DraftState>,
}

#[derive(Debug)]
pub(super) struct DraftState {
    /// What the saver was last given.
    pub(super) latest: Draft,
    /// The file as we last read or wrote it, by which we notice another's changes.
    pub(super) on_disk: Draft,
}

impl DraftSlot {
    pub(super) fn number(&self) -> DraftNumber {
        self.0.number
    }

    /// Never hold it while waiting for the disk.
    pub(super) fn state(&self) -> MutexGuard<'_, DraftState> {
        locked(&self.0.state)
    }
}

/// The draft slots that are alive in this process. Its clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct DraftSlots(Arc<Mutex<Vec<Weak<Claim>>>>);

impl DraftSlots {
    pub(super) fn add(&self, number: DraftNumber, lock: Option<Lock>, draft: Draft) -> DraftSlot {
        let state = Mutex::new(DraftState { on_disk: draft.clone(), latest: draft });
        let claim = Arc::new(Claim { number, _lock: lock, state });
        let mut claims = locked(&self.0);
        claims.retain(|claim| claim.strong_count() > 0);
        claims.push(Arc::downgrade(&claim));
        DraftSlot(claim)
    }

    /// The last to be opened first.
    pub(super) fn all(&self) -> Vec<DraftSlot> {
        locked(&self.0).iter().rev().filter_map(Weak::upgrade).map(DraftSlot).collect()
    }
}
