//! The work that a solution takes, as a number.

use super::findings::Effort;
use super::technique::Technique;

/// Adds up the work of a solution, step by step.
#[derive(Clone, Debug, Default)]
pub(super) struct Score {
    total: u32,
}

impl Score {
    pub(super) fn add(&mut self, technique: Technique, effort: Effort) {
        self.total += (1 << (2 * technique.grade() as u32)) + effort;
    }

    pub(super) fn total(&self) -> u32 {
        self.total
    }
}
