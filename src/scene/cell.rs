//! What one cell shows, and why it stands out.

use crate::game::{Colour, Game};
use crate::puzzle::{Cell, Digit, DigitSet};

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
    /// A flourish is passing over it.
    Glow(Glow),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glow {
    Faint,
    Soft,
    Bright,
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
    /// A flourish is passing over it.
    Glowing,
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
    /// There is a second only if there is a first.
    pub(crate) colours: [Option<Colour>; 2],
    pub(crate) wash: Wash,
    /// The same among the washes that cover a region, which runs on around a single cell's.
    pub(crate) region: Wash,
    pub(super) roles: [NoteRole; 9],
}

impl CellView {
    /// What the player has written in the cell, which shows these notes.
    pub(crate) fn of_game(game: &Game, cell: Cell, notes: DigitSet) -> CellView {
        let square = &game.board()[cell];
        let role = |digit| {
            let colour = square.note_colour(digit).filter(|_| notes.contains(digit));
            colour.map_or(NoteRole::Plain, NoteRole::Painted)
        };
        CellView {
            digit: game.puzzle().given(cell).or(square.entry),
            notes,
            corners: square.corners,
            colours: square.colours(),
            roles: std::array::from_fn(|index| role(Digit::from_index(index))),
            ..CellView::default()
        }
    }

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
