//! What the player is looking for on the board, in a game or in a drill.

use std::fmt;

use crate::puzzle::{CellSet, Digit, DigitSet, PerCell};
use crate::scene::{Scene, Wash};
use crate::words::and_list;

/// Some digits, the pairs, or both. The default is no focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Focus {
    pub(super) digits: DigitSet,
    /// The cells with two notes.
    pub(super) pairs: bool,
}

impl Focus {
    /// What is asked while the digit has yet to be typed.
    pub(super) const QUESTION: &str = "Focus on which digit?";

    pub(super) fn is_on(self) -> bool {
        self != Focus::default()
    }

    /// Returns whether there was one.
    pub(super) fn end(&mut self) -> bool {
        std::mem::take(self).is_on()
    }

    /// Makes this the only digit, or drops it if it is already.
    pub(super) fn choose(&mut self, digit: Digit) {
        let only = DigitSet::only(digit);
        self.digits = if self.digits == only { DigitSet::EMPTY } else { only };
    }

    /// The cells that it picks out, by their notes.
    pub(super) fn cells(self, notes: &PerCell<DigitSet>) -> CellSet {
        self.pair_cells(notes) | notes.cells_where(|notes| notes.intersects(self.digits))
    }

    fn pair_cells(self, notes: &PerCell<DigitSet>) -> CellSet {
        notes.cells_where(|notes| self.pairs && notes.len() == 2)
    }

    /// Makes what it picks out among these notes stand out, and the scene's other notes recede.
    pub(super) fn mark(self, scene: &mut Scene, notes: &PerCell<DigitSet>) {
        if self.is_on() {
            scene.fade_notes(!self.pair_cells(notes));
            scene.wash(self.pair_cells(notes), Wash::Same);
            self.digits.iter().for_each(|digit| scene.highlight(digit));
        }
    }
}

/// `4, 7 and the cells with two notes`
impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.pairs.then(|| "the cells with two notes".to_owned());
        f.write_str(&and_list(self.digits.iter().map(|digit| digit.to_string()).chain(pairs)))
    }
}
