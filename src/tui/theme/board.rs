//! The style that a theme gives to each thing in a scene, however the board is drawn.

use ratatui::style::Style;

use super::roles::{CageStyles, Theme};
use crate::scene::{Accent, NoteRole, Outline, Wash};

impl Theme {
    /// The styles of a cage with this tint, or of the cells in none.
    pub(in crate::tui) fn cage(&self, tint: Option<usize>) -> &CageStyles {
        tint.map_or(&self.uncaged, |tint| &self.cages[tint])
    }

    pub(in crate::tui) fn washed(&self, wash: Wash, cage: &CageStyles) -> Style {
        match wash {
            Wash::None => cage.tint,
            Wash::Peer => cage.lit,
            Wash::CursorCage => self.cursor_cage,
            Wash::Same => self.same_cell,
            Wash::HintUnit => self.hint_unit,
            Wash::HintOther => self.hint_other,
            Wash::HintCell => self.hint_cell,
            Wash::Glow(glow) => self.glows[glow as usize],
        }
    }

    /// A digit that would otherwise be in this ink.
    pub(in crate::tui) fn accented(&self, ink: Style, accent: Accent) -> Style {
        match accent {
            Accent::None => ink,
            Accent::Faded => ink.patch(self.faded),
            Accent::Same => ink.patch(self.same_digit),
            Accent::Shown => self.good,
            // Without colour, only turning the digit over can make it shine.
            Accent::Glowing if self.good.fg.is_none() => ink.reversed(),
            Accent::Glowing => Style { fg: self.good.fg, ..ink },
            Accent::Conflict | Accent::Wrong => ink.patch(self.conflict),
        }
    }

    /// `None` for a plain note, whose style is its cage's.
    pub(in crate::tui) fn note_in_role(&self, role: NoteRole) -> Option<Style> {
        Some(match role {
            NoteRole::Plain => return None,
            NoteRole::Faded => self.faded,
            NoteRole::Same => self.same_note,
            NoteRole::Painted(colour) => self.painted_mark(colour.index()),
            NoteRole::Key => self.hint_key,
            NoteRole::Placed | NoteRole::On => self.hint_true,
            NoteRole::Removed | NoteRole::Off => self.hint_false,
        })
    }

    pub(in crate::tui) fn outline(&self, outline: Outline) -> Style {
        match outline {
            Outline::Cursor => self.cursor_wall,
            Outline::Hint => self.hint_wall,
            Outline::Conflict => self.conflict,
        }
    }

    /// A wall's colour is made for lines, and may be too faint for small type on a wash.
    pub(super) fn outlined_sum(&self, outline: Outline) -> Style {
        match outline {
            Outline::Cursor => self.entry,
            Outline::Hint => self.warning,
            Outline::Conflict => self.conflict,
        }
    }

    /// A name that is written on the board.
    pub(in crate::tui) fn tag(&self) -> Style {
        self.hint_wall.reversed()
    }

    /// Ink in the cursor's cell. It takes the cursor's colours, unless it has a background of its own.
    pub(in crate::tui) fn under_cursor(ink: Style, cursor: Style) -> Style {
        if ink.bg.is_some() { cursor.patch(ink) } else { ink.not_dim().patch(cursor) }
    }

    /// A cell in one of the player's colours.
    pub(in crate::tui) fn painted_cell(&self, paint: usize) -> Style {
        Style { bg: self.paints[paint].bg, ..Style::new() }
    }

    /// A note in one of the player's colours, or the letter of a coloured cell.
    pub(in crate::tui) fn painted_mark(&self, paint: usize) -> Style {
        match self.paints[paint] {
            style @ Style { fg: Some(strong), bg: Some(soft), .. } => style.fg(soft).bg(strong),
            style => style,
        }
    }
}
