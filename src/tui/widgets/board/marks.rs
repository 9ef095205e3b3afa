//! The character for each thing that a cell can hold, wherever in the cell it goes.

use ratatui::style::Style;

use super::face::{Face, Glyph};
use super::size::CellSize;
use crate::game::Colour;
use crate::puzzle::{Digit, DigitSet};
use crate::scene::{CellView, NoteRole, Wash};
use crate::tui::canvas::Look;
use crate::tui::widgets::figures::subscript;

/// A cell's view, with the rest of what decides its characters.
pub(super) struct Marks<'a> {
    pub(super) view: &'a CellView,
    pub(super) look: &'a Look,
    pub(super) size: CellSize,
    /// The digits of the puzzle.
    pub(super) digits: DigitSet,
    /// The style of a note that does not stand out.
    pub(super) plain: Style,
}

impl Marks<'_> {
    /// Whether a digit is three rows high, so that no note could be taken for one.
    pub(super) fn has_big_digits(&self) -> bool {
        self.look.big_digits && self.size >= CellSize::Large
    }

    /// A note: smaller than an entry, unless it is one of a few with a sign.
    pub(super) fn note(&self, digit: Digit) -> Glyph {
        let role = self.view.role(digit);
        let full_size = self.has_big_digits()
            || sign(role).is_some() && self.view.notes_in_role(role).len() <= MOST_FULL_SIZE;
        let symbol = if full_size { digit.to_char() } else { subscript(digit.get()) };
        Glyph { symbol, style: self.note_style(role), note: Some(digit) }
    }

    pub(super) fn note_style(&self, role: NoteRole) -> Style {
        self.look.theme.note_in_role(role).unwrap_or(self.plain)
    }

    /// The sign that goes before the notes in this role.
    pub(super) fn sign(&self, role: NoteRole) -> Option<Glyph> {
        sign(role).map(|sign| Glyph::new(sign, self.note_style(role)))
    }

    /// The notes that have no sign.
    pub(super) fn unsigned(&self) -> DigitSet {
        self.view.notes.iter().filter(|&digit| sign(self.view.role(digit)).is_none()).collect()
    }

    /// The small letter after a coloured note, which names the colour to those who cannot see it.
    pub(super) fn note_letter(&self, digit: Digit) -> Option<Glyph> {
        let NoteRole::Painted(colour) = self.view.role(digit) else { return None };
        Some(Glyph::new(SMALL_LETTERS[colour.index()], self.plain))
    }

    /// The same for each of the cell's own colours.
    pub(super) fn cell_letters(&self) -> [Option<Glyph>; 2] {
        let style = |colour: Colour| self.look.theme.painted_mark(colour.index());
        self.view.colours.map(|colour| colour.map(|it| Glyph::new(it.letter(), style(it))))
    }

    /// Writes those letters at the foot of the cell's sides, or as near as is free.
    pub(super) fn fit_letters(&self, face: &mut Face) {
        let [first, second] = self.cell_letters();
        let (bottom, right) = (face.height - 1, face.width - 1 - face.inset);
        // The last place of a square cell is the one that no note has.
        let spare = (self.size == CellSize::Square && second.is_none()).then_some((bottom, right));
        let side = |column| [bottom, 0, bottom / 2].map(|row| (row, column));
        first.map(|letter| face.fit(letter, spare.into_iter().chain(side(face.inset))));
        second.map(|letter| face.fit(letter, side(right)));
    }

    pub(super) fn corner(&self, digit: Digit) -> Glyph {
        let theme = &self.look.theme;
        let style = match self.view.role(digit) {
            NoteRole::Same => theme.corner.patch(theme.same_digit),
            NoteRole::Faded => theme.faded,
            _ => theme.corner,
        };
        Glyph::new(SUPERSCRIPTS[digit.index()], style)
    }

    /// The brackets that a hint's words refer to.
    pub(super) fn hint_brackets(&self) -> Option<[Glyph; 2]> {
        let pair = match self.view.wash {
            Wash::HintCell => ['[', ']'],
            Wash::HintOther => ['{', '}'],
            _ => return None,
        };
        Some(pair.map(|symbol| Glyph::new(symbol, self.look.theme.warning.bold())))
    }

    /// Whether the cell's only mark is a note that would pass for an entry, as ASCII has no small
    /// digits. It is then put in brackets.
    pub(super) fn has_ambiguous_note(&self) -> bool {
        let CellView { notes, corners, .. } = *self.view;
        let alone = notes.len() == 1 && corners.is_empty() && self.unsigned() == notes;
        alone && self.look.ascii && !self.has_big_digits()
    }
}

/// The roles that have a sign, in the order in which a cell lists them.
pub(super) const SIGNED: [NoteRole; 4] =
    [NoteRole::Placed, NoteRole::On, NoteRole::Removed, NoteRole::Off];

/// More full-size digits in a row would read as one long number.
const MOST_FULL_SIZE: usize = 3;
const SUPERSCRIPTS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const SMALL_LETTERS: [char; 9] = ['ᵃ', 'ᵇ', 'ᶜ', 'ᵈ', 'ᵉ', 'ᶠ', 'ᵍ', 'ʰ', 'ⁱ'];

/// The sign that tells a note's role without colour.
fn sign(role: NoteRole) -> Option<char> {
    match role {
        NoteRole::Placed => Some('='),
        NoteRole::Removed => Some('×'),
        NoteRole::On => Some('+'),
        NoteRole::Off => Some('−'),
        _ => None,
    }
}
