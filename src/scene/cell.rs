//! What one cell shows, and why it stands out.

use crate::game::Colour;
use crate::puzzle::{Digit, DigitSet};

/// Why a cell's background stands out. Of several reasons, the last one here shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wash {
    #[default]
    None,
    /// It shares a unit with the cursor.
    Peer,
    CursorCage,
    /// It holds the digit, or is the kind of cell, that the player is looking at.
    Same,
    HintUnit,
    HintOther,
    HintCell,
}

/// Why a cell's digit stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Accent {
    #[default]
    None,
    Faded,
    Same,
    /// It breaks a rule.
    Conflict,
    /// It is not the solution's.
    Wrong,
    /// It is the solution's, shown to the player and not entered by them.
    Shown,
}

/// Why a note stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NoteRole {
    #[default]
    Plain,
    Faded,
    Same,
    Painted(Colour),
    /// An argument turns on it.
    Key,
    /// A step places it.
    Placed,
    /// A step removes it.
    Removed,
    /// It is true, or false, under a chain's supposition.
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellView {
    pub(crate) digit: Option<Digit>,
    pub(crate) accent: Accent,
    pub(crate) notes: DigitSet,
    pub(crate) corners: DigitSet,
    pub(crate) colour: Option<Colour>,
    pub(crate) wash: Wash,
    /// The same among the washes that cover a region, which runs on around a single cell's.
    pub(crate) region: Wash,
    pub(super) roles: [NoteRole; 9],
}

impl CellView {
    pub(crate) fn role(&self, digit: Digit) -> NoteRole {
        self.roles[digit.index()]
    }

    pub(crate) fn notes_in_role(&self, role: NoteRole) -> DigitSet {
        self.notes.iter().filter(|&digit| self.role(digit) == role).collect()
    }

    pub(crate) fn set_role(&mut self, digit: Digit, role: NoteRole) {
        self.roles[digit.index()] = role;
    }
}
