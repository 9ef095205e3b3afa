//! The characters inside a cell, which both sizes of cell share.

use ratatui::style::Style;

use crate::game::Colour;
use crate::puzzle::Digit;
use crate::scene::{Accent, CellView, NoteRole};
use crate::tui::canvas::Look;
use crate::tui::theme::Theme;

pub(super) const CELL_WIDTH: usize = 7;

/// A character, and the style to lay over its cell's.
pub(super) type Glyph = (char, Style);

/// One row of a cell. Where there is no glyph, it is blank.
pub(super) type Row = [Option<Glyph>; CELL_WIDTH];

/// A cell's view, with the rest of what decides its characters.
pub(super) struct Content<'a> {
    pub(super) view: &'a CellView,
    pub(super) look: &'a Look,
    /// The style of its digit, when nothing makes that stand out.
    pub(super) ink: Style,
    /// What an empty cell shows.
    pub(super) blank: Glyph,
    /// The characters at its two sides, which say without colour why it stands out.
    pub(super) brackets: Option<[Glyph; 2]>,
}

impl Content<'_> {
    /// The digit with its warning signs, or the blank. `None` if the cell shows marks instead.
    pub(super) fn centrepiece(&self) -> Option<Vec<Glyph>> {
        let (view, theme) = (self.view, &self.look.theme);
        let Some(digit) = view.digit else {
            return (view.notes | view.corners).is_empty().then(|| vec![self.blank]);
        };
        let ink = self.ink;
        let (style, sign) = match view.accent {
            Accent::None => (ink, None),
            Accent::Faded => (ink.patch(theme.faded), None),
            Accent::Same => (ink.patch(theme.same_digit), None),
            Accent::Shown => (theme.good, None),
            Accent::Conflict => (ink.patch(theme.conflict), Some(('!', theme.conflict))),
            Accent::Wrong => (ink.patch(theme.conflict), Some(('×', theme.conflict))),
        };
        Some(sign.into_iter().chain([(digit.to_char(), style)]).chain(sign).collect())
    }

    /// A note: small, so that it never reads as an entry, unless it is one of a few with a sign.
    pub(super) fn note(&self, digit: Digit) -> Glyph {
        let role = self.view.role(digit);
        let large = sign(role).is_some() && self.view.notes_in_role(role).len() <= MOST_LARGE;
        let symbol = if large { digit.to_char() } else { SUBSCRIPTS[digit.index()] };
        (symbol, note_style(role, &self.look.theme))
    }

    pub(super) fn corner(&self, digit: Digit) -> Glyph {
        let theme = &self.look.theme;
        let style = match self.view.role(digit) {
            NoteRole::Same => theme.corner.patch(theme.same_digit),
            NoteRole::Faded => theme.faded,
            _ => theme.corner,
        };
        (SUPERSCRIPTS[digit.index()], style)
    }

    /// The letter that shows a colour to those who cannot see it.
    pub(super) fn letter(&self, colour: Colour) -> Glyph {
        (colour.letter(), self.look.theme.painted_mark(colour.index()))
    }
}

/// More full-size digits in a row would read as one long number.
const MOST_LARGE: usize = 3;
const SUBSCRIPTS: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The sign that tells a note's role without colour.
pub(super) fn sign(role: NoteRole) -> Option<char> {
    match role {
        NoteRole::Placed => Some('='),
        NoteRole::Removed => Some('×'),
        NoteRole::On => Some('+'),
        NoteRole::Off => Some('−'),
        _ => None,
    }
}

pub(super) fn note_style(role: NoteRole, theme: &Theme) -> Style {
    match role {
        NoteRole::Plain => theme.note,
        NoteRole::Faded => theme.faded,
        NoteRole::Same => theme.same_note,
        NoteRole::Painted(colour) => theme.painted_mark(colour.index()),
        NoteRole::Key => theme.hint_key,
        NoteRole::Placed | NoteRole::On => theme.hint_true,
        NoteRole::Removed | NoteRole::Off => theme.hint_false,
    }
}

/// The glyphs in the middle of a row. Any beyond its width are left out.
pub(super) fn centred(glyphs: &[Glyph]) -> Row {
    let start = CELL_WIDTH.saturating_sub(glyphs.len()).div_ceil(2);
    std::array::from_fn(|column| glyphs.get(column.checked_sub(start)?).copied())
}
