//! What several techniques share: searches, patterns and their words. None of it is a technique.

pub(super) mod chains;
pub(super) mod choices;
pub(super) mod clues;
pub(super) mod conjugate;
pub(super) mod counting;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod rectangle;
pub(super) mod selection;
pub(super) mod slots;
pub(super) mod subset;
pub(super) mod sums;
pub(super) mod turbot;
