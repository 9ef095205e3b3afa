//! What the player is looking for on the board, in a game or in a drill.

use crate::puzzle::{CellSet, Digit, DigitSet, PerCell};
use crate::scene::{Scene, Wash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Digit(Digit),
    /// The cells with two notes.
    Pairs,
}

impl Focus {
    /// What is asked while the digit has yet to be typed.
    pub(super) const QUESTION: &str = "Focus on which digit?";

    /// Makes this the focus, or ends it if it is already.
    pub(super) fn toggle(self, current: &mut Option<Focus>) {
        *current = Some(self).filter(|_| *current != Some(self));
    }

    /// The cells that it picks out, by their notes.
    pub(super) fn cells(self, notes: &PerCell<DigitSet>) -> CellSet {
        notes.cells_where(|notes| match self {
            Focus::Digit(digit) => notes.contains(digit),
            Focus::Pairs => notes.len() == 2,
        })
    }

    /// Makes what it picks out among these notes stand out, and the scene's other notes recede.
    pub(super) fn mark(self, scene: &mut Scene, notes: &PerCell<DigitSet>) {
        match self {
            Focus::Digit(digit) => {
                scene.fade_notes(CellSet::ALL);
                scene.highlight(digit);
            }
            Focus::Pairs => {
                scene.fade_notes(!self.cells(notes));
                scene.wash(self.cells(notes), Wash::Same);
            }
        }
    }
}
