//! Where a technique reports what it sees, so that one search serves grading, hints and drills.

use super::step::{Effect, Reasoning};
use crate::cancel::Cancel;
use crate::order::Order;
use crate::puzzle::{CandidateSet, CellSet};

/// How hard an instance is to spot among those of its technique: the fewest cells, the shortest
/// sum or chain comes lowest.
pub(super) type Effort = u32;

/// What the caller needs from a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    /// The easiest instance's effect. Grading never pays for words.
    EasiestEffect,
    /// The same instance, with its reasoning.
    Easiest,
    /// Every instance, with its reasoning.
    All,
    /// What all the instances do together, in no order and without words.
    Sweep,
    /// Every instance without words, each a whole thought, for a hint to choose among.
    Leads,
    /// The reasoning of one of those.
    Chosen,
    /// The easiest instance of each effect, as a whole thought and with its reasoning.
    Moves,
}

/// The effects of several instances at once.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

#[derive(Debug)]
pub(super) struct Finding {
    pub(super) effort: Effort,
    pub(super) effect: Effect,
    /// Absent for [`Want::EasiestEffect`] and [`Want::Leads`].
    pub(super) reasoning: Option<Box<Reasoning>>,
}

/// The instances that a technique has offered and the caller wants.
#[derive(Debug)]
pub(in crate::logic) struct Findings<'c> {
    want: Want,
    cancel: &'c Cancel,
    easiest: Option<Finding>,
    all: Vec<Finding>,
    sweep: Option<Sweep>,
    changed: CellSet,
}

impl<'c> Findings<'c> {
    pub(super) fn new(want: Want, cancel: &'c Cancel) -> Findings<'c> {
        Findings {
            want,
            cancel,
            easiest: None,
            all: Vec::new(),
            sweep: None,
            changed: CellSet::ALL,
        }
    }

    /// Looks for the instance that was offered to [`Want::Leads`] in this way.
    pub(super) fn chosen(effort: Effort, effect: Effect, cancel: &'c Cancel) -> Findings<'c> {
        let all = vec![Finding { effort, effect, reasoning: None }];
        Findings { all, ..Findings::new(Want::Chosen, cancel) }
    }

    /// Tells the technique that it found nothing last time, and only these cells have changed since.
    pub(super) fn narrow_to(&mut self, changed: CellSet) {
        self.changed = changed;
    }

    /// The cells that have lost a candidate or gained a digit since the technique last found
    /// nothing. It may skip a pattern that rests on none of them.
    #[inline]
    pub(super) fn changed(&self) -> CellSet {
        self.changed
    }

    /// Whether instances are merged, so that there is no need to keep each one easy to follow.
    pub(super) fn is_sweep(&self) -> bool {
        self.want == Want::Sweep
    }

    /// Whether all that one sum rules out is one instance. Grading takes it in small pieces.
    pub(super) fn wants_whole_thoughts(&self) -> bool {
        matches!(self.want, Want::Leads | Want::Chosen | Want::Moves)
    }

    /// Whether an instance of this effort would be kept. A technique that searches in order of
    /// effort stops at the first no.
    #[inline]
    pub(super) fn wants(&self, effort: Effort) -> bool {
        self.easiest.as_ref().is_none_or(|easiest| effort < easiest.effort)
    }

    /// Whether it is worth working out an instance of this effort that can only change these cells.
    #[inline]
    pub(super) fn is_after(&self, effort: Effort, cells: CellSet) -> bool {
        let could_be = |chosen: &Finding| {
            chosen.effort == effort && chosen.effect.removed().cells().is_subset(cells)
        };
        self.wants(effort) && (self.want != Want::Chosen || self.all.iter().any(could_be))
    }

    /// Whether a deep search should give up now.
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Reports an instance. One that removes nothing is ignored.
    #[inline]
    pub(super) fn offer(
        &mut self,
        effort: Effort,
        effect: Effect,
        explain: impl FnOnce() -> Reasoning,
    ) {
        if !self.wants(effort) || matches!(&effect, Effect::Remove(removed) if removed.is_empty()) {
            return;
        }
        // Grading's case is spared the call, which copies the effect.
        if self.want == Want::EasiestEffect {
            self.easiest = Some(Finding { effort, effect, reasoning: None });
        } else if let Some(finding) = self.keep(effort, effect) {
            finding.reasoning = Some(Box::new(explain()));
        }
    }

    /// Keeps the instance as far as it is wanted, and returns it if it needs its words.
    fn keep(&mut self, effort: Effort, effect: Effect) -> Option<&mut Finding> {
        let finding = Finding { effort, effect, reasoning: None };
        match self.want {
            Want::EasiestEffect | Want::Easiest => return Some(self.easiest.insert(finding)),
            Want::All => return Some(self.all.push_mut(finding)),
            Want::Leads => self.all.push(finding),
            Want::Moves => {
                self.all.retain(|kept| kept.effort <= effort || kept.effect != effect);
                if self.all.iter().all(|kept| kept.effect != effect) {
                    return Some(self.all.push_mut(finding));
                }
            }
            Want::Chosen => {
                if self.all.iter().any(|chosen| (chosen.effort, chosen.effect) == (effort, effect))
                {
                    return Some(self.easiest.insert(finding));
                }
            }
            Want::Sweep => {
                let sweep = self.sweep.get_or_insert_default();
                match effect {
                    Effect::Place(candidate) => sweep.placed.insert(candidate),
                    Effect::Remove(removed) => sweep.removed |= removed,
                }
            }
        }
        None
    }

    /// What [`Want::Sweep`] gathered, if anything.
    pub(super) fn sweep(&self) -> Option<&Sweep> {
        self.sweep.as_ref()
    }

    pub(super) fn easiest(&self) -> Option<&Finding> {
        self.easiest.as_ref()
    }

    pub(super) fn into_easiest(self) -> Option<Finding> {
        self.easiest
    }

    /// What [`Want::All`], [`Want::Leads`] or [`Want::Moves`] gathered, easiest first.
    pub(super) fn into_all(mut self) -> Vec<Finding> {
        self.all.order_by_key(|finding| finding.effort);
        self.all
    }
}
