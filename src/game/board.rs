//! Everything that the player has written on the grid.

use std::ops::Index;

use super::bag::Bag;
use super::colour::Colour;
use super::edit::{Edit, PinnedSum};
use crate::logic::HandLink;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, PerCell, Puzzle};

/// What the player has written in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) entry: Option<Digit>,
    pub(crate) notes: DigitSet,
    /// Digits removed as impossible. A digit in neither this nor `notes` has simply not been
    /// written, which is how a hint tells a deduction from half-written notes.
    pub(crate) ruled_out: DigitSet,
    pub(crate) corners: DigitSet,
    pub(crate) colour: Option<Colour>,
    pub(super) second_colour: Option<Colour>,
    note_colours: [Option<Colour>; 9],
    /// On a cage's anchor, the cage's struck combinations, in ascending order.
    struck: Vec<DigitSet>,
    /// The links and the pinned sums that start here, oldest first.
    links: Vec<HandLink>,
    pins: Vec<PinnedSum>,
    pub(super) struck_pinned: Vec<(PinnedSum, Bag)>,
}

impl Square {
    pub(crate) fn note_colour(&self, digit: Digit) -> Option<Colour> {
        self.note_colours[digit.index()]
    }

    /// The cell's own colours. There is a second only if there is a first.
    pub(crate) fn colours(&self) -> [Option<Colour>; 2] {
        [self.colour.or(self.second_colour), self.colour.and(self.second_colour)]
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.colours().iter().chain(&self.note_colours).any(Option::is_some)
    }

    pub(crate) fn struck(&self) -> &[DigitSet] {
        &self.struck
    }

    pub(super) fn links(&self) -> &[HandLink] {
        &self.links
    }

    pub(super) fn pins(&self) -> &[PinnedSum] {
        &self.pins
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Place(candidate) => self.entry = Some(candidate.digit),
            Edit::Clear(_) => self.entry = None,
            Edit::Note(_, digits) => {
                self.notes |= digits;
                self.ruled_out -= digits;
            }
            Edit::Unnote(_, digits) => {
                self.notes -= digits;
                self.ruled_out -= digits;
            }
            Edit::RuleOut(_, digits) => {
                self.notes -= digits;
                self.ruled_out |= digits;
            }
            Edit::Corner(_, digits) => self.corners |= digits,
            Edit::Uncorner(_, digits) => self.corners -= digits,
            Edit::Paint(_, colour) => self.colour = colour,
            Edit::PaintSecond(_, colour) => self.second_colour = colour,
            Edit::PaintNotes(_, digits, colour) => {
                digits.iter().for_each(|digit| self.note_colours[digit.index()] = colour);
            }
            Edit::Strike(_, digits) => {
                if let Err(place) = self.struck.binary_search(&digits) {
                    self.struck.insert(place, digits);
                }
            }
            Edit::Unstrike(_, digits) => self.struck.retain(|&struck| struck != digits),
            Edit::Link(link) => self.links.extend((!self.links.contains(&link)).then_some(link)),
            Edit::Unlink(link) => self.links.retain(|&drawn| drawn != link),
            Edit::Pin(pin) => self.pins.extend((!self.pins.contains(&pin)).then_some(pin)),
            Edit::Unpin(pin) => self.pins.retain(|&pinned| pinned != pin),
            Edit::StrikePinned(pin, digits) => self.struck_pinned.push((pin, digits)),
            Edit::UnstrikePinned(pin, digits) => {
                self.struck_pinned.retain(|&it| it != (pin, digits))
            }
            // It needs the earlier boards, so `History` makes it.
            Edit::Rewind(_) => {}
        }
    }
}

/// The player's side of the grid. The givens are the puzzle's. Index it by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board(PerCell<Square>);

impl Board {
    /// The player's digits, without the givens.
    pub(crate) fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].entry)
    }

    /// The givens and the player's digits.
    pub(crate) fn grid(&self, puzzle: &Puzzle) -> Grid {
        Grid::from_fn(|cell| puzzle.given(cell).or(self[cell].entry))
    }

    pub(crate) fn cells_where(&self, test: impl Fn(&Square) -> bool) -> CellSet {
        self.0.cells_where(test)
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        edit.cells().iter().for_each(|cell| self.0[cell].apply(edit));
    }

    pub(super) fn restore(&mut self, squares: &[(Cell, Square)]) {
        squares.iter().for_each(|(cell, square)| self.0[*cell].clone_from(square));
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell]
    }
}
