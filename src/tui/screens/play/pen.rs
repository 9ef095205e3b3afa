//! The state of link mode.

use crate::logic::{Claim, HandLink, Strength};
use crate::tui::keys::Mode;

/// Where the next link starts, and what it will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pen {
    pub(super) from: Option<Claim>,
    pub(super) strength: Strength,
    /// The mode to go back to.
    pub(super) mode_before: Mode,
    /// The link that the check has just found false.
    pub(super) doubted: Option<HandLink>,
}

impl Default for Pen {
    fn default() -> Pen {
        Pen { from: None, strength: Strength::Strong, mode_before: Mode::Digits, doubted: None }
    }
}

impl Pen {
    /// A chain starts with a strong link. Returns whether one was being drawn.
    pub(super) fn lift(&mut self) -> bool {
        self.strength = Strength::Strong;
        self.from.take().is_some()
    }

    pub(super) fn go_on_from(&mut self, link: HandLink) {
        (self.from, self.strength) = (Some(link.to), link.strength.other());
    }
}
