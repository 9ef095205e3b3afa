//! The colours of a drawing, which it asks for by what they are for.

use super::hues::{Shades, Tone};
use super::shape::Rgb;
use crate::game::Colour;
use crate::puzzle::Hue;
use crate::scene::{Accent, NoteRole, Outline, Wash};

/// What something is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Margin,
    /// A cell, with its cage's tint if it is in one.
    Cell(Wash, Option<usize>),
    Selected,
    Painted(Colour),
    Cursor,
    /// The cursor, on a digit that is wrong or breaks a rule.
    CursorOnFault,
}

impl Ground {
    pub(crate) const PAPER: Ground = Ground::Cell(Wash::None, None);
}

/// How a row's or a column's number stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prominence {
    Quiet,
    Finished,
    Named,
}

/// What something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Number(Prominence),
    Grid,
    Box,
    Wall,
    /// The wall and the label of a cage that a setter has drawn in this hue.
    Drawn(Hue),
    /// The sum of a cage with this tint.
    Sum(Option<usize>),
    Outline(Outline),
    /// The sum of a cage that is outlined.
    OutlinedSum(Outline),
    /// The frame round the selection.
    Selection,
    Given(Accent),
    Entry(Accent),
    Note(NoteRole),
    Corner(NoteRole),
    /// The sign beside a note in this role.
    Sign(NoteRole),
    /// The signs round a hint's cells.
    Bracket,
    Arrow,
    Tag,
    /// A named set, by its place in the scene.
    Set(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    pub(crate) colour: Rgb,
    /// A patch of colour behind it.
    pub(crate) chip: Option<Rgb>,
    pub(crate) is_bold: bool,
    pub(crate) is_underlined: bool,
}

impl Ink {
    /// The colour that shows against the ground.
    pub(crate) fn outer(self) -> Rgb {
        self.chip.unwrap_or(self.colour)
    }
}

pub(crate) trait Palette {
    /// How many tints there are for cages.
    fn tints(&self) -> usize;

    fn ground(&self, ground: Ground) -> Rgb;

    fn ink(&self, role: Role, ground: Ground) -> Ink;

    /// What the colours of clues go by.
    fn shades(&self) -> Shades;

    /// The colour of a clue where it crosses this ground.
    fn shade(&self, hue: Hue, tone: Tone, ground: Ground) -> Rgb {
        let under = self.ground(ground);
        match ground {
            _ if hue == Hue::Paper => under,
            Ground::Cursor | Ground::CursorOnFault => {
                self.shades().on_cursor([self.ink(Role::Box, ground).colour, under], hue, tone)
            }
            _ => self.shades().on(under, hue, tone),
        }
    }
}

/// Black and greys on white, for a puzzle and what a player has written in it. Its clues have
/// colours that come out as light greys, in which their shapes and letters still tell them apart.
pub(crate) struct Print;

impl Palette for Print {
    fn tints(&self) -> usize {
        0
    }

    fn ground(&self, _: Ground) -> Rgb {
        Rgb::WHITE
    }

    fn ink(&self, role: Role, _: Ground) -> Ink {
        let grey = match role {
            Role::Grid => 140,
            Role::Wall => 40,
            Role::Entry(_) | Role::Note(_) | Role::Corner(_) | Role::Number(_) => 70,
            _ => 0,
        };
        let is_bold = matches!(role, Role::Given(_) | Role::Sum(_));
        let colour = match role {
            Role::Drawn(hue) => self.shades().of(hue, Tone::Text),
            _ => Rgb([grey; 3]),
        };
        Ink { colour, chip: None, is_bold, is_underlined: false }
    }

    fn shades(&self) -> Shades {
        Shades { paper: Rgb::WHITE, ink: Rgb::BLACK, deepest: 0.5, weakest: 0.04, is_grey: false }
    }
}
