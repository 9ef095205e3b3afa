//! Moves, as values.
//!
//! Saves replay these, so the meaning of each edit is fixed for good. That is why an edit names
//! all that it touches, and never depends on a setting or on the solver.

use std::sync::Arc;

use super::bag::Bag;
use super::colour::Colour;
use crate::logic::HandLink;
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet};

/// One change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Enters a digit. The cell's marks stay beneath it.
    Place(Candidate),
    /// Takes the entries out of the cells.
    Clear(CellSet),
    /// Writes notes, which are then no longer ruled out.
    Note(CellSet, DigitSet),
    /// Rubs notes out and forgets that they were ruled out, claiming nothing about the digits.
    Unnote(CellSet, DigitSet),
    /// Rubs notes out as impossible.
    RuleOut(CellSet, DigitSet),
    /// Writes corner marks.
    Corner(CellSet, DigitSet),
    /// Rubs corner marks out.
    Uncorner(CellSet, DigitSet),
    /// Colours the cells, or takes their colour away.
    Paint(CellSet, Option<Colour>),
    /// Gives the cells a second colour, or takes that away.
    PaintSecond(CellSet, Option<Colour>),
    /// Colours these candidates, or takes their colour away.
    PaintNotes(CellSet, DigitSet, Option<Colour>),
    /// Strikes out a combination of the cage with this anchor.
    Strike(Cell, DigitSet),
    /// Brings a struck combination back.
    Unstrike(Cell, DigitSet),
    /// Draws a link between candidates.
    Link(HandLink),
    /// Rubs a link out.
    Unlink(HandLink),
    /// Pins a sum to the board.
    Pin(PinnedSum),
    /// Takes a pinned sum away.
    Unpin(PinnedSum),
    /// Strikes out a combination of a pinned sum.
    StrikePinned(PinnedSum, Bag),
    /// Brings that back.
    UnstrikePinned(PinnedSum, Bag),
    /// Sets the board to what it was after so many moves: a return to a bookmark, or a restart.
    Rewind(usize),
}

/// What some cells add up to. Unlike a cage's, they may repeat a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PinnedSum {
    pub(crate) cells: CellSet,
    pub(crate) sum: u16,
}

/// Edits that are made, undone and redone as one. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move(Arc<[Edit]>);

impl Move {
    pub(crate) fn edits(&self) -> &[Edit] {
        &self.0
    }
}

impl FromIterator<Edit> for Move {
    /// Leaves out the edits that name no cell or no digit.
    fn from_iter<I: IntoIterator<Item = Edit>>(edits: I) -> Move {
        Move(edits.into_iter().filter(|edit| !edit.is_empty()).collect())
    }
}

impl Edit {
    /// The cells whose contents it writes.
    pub(crate) fn cells(self) -> CellSet {
        match self {
            Edit::Place(candidate) => CellSet::only(candidate.cell),
            Edit::Clear(cells)
            | Edit::Note(cells, _)
            | Edit::Unnote(cells, _)
            | Edit::RuleOut(cells, _)
            | Edit::Corner(cells, _)
            | Edit::Uncorner(cells, _)
            | Edit::Paint(cells, _)
            | Edit::PaintSecond(cells, _)
            | Edit::PaintNotes(cells, ..) => cells,
            Edit::Strike(anchor, _) | Edit::Unstrike(anchor, _) => CellSet::only(anchor),
            // Each is kept in the first of its cells.
            Edit::Link(link) | Edit::Unlink(link) => link.from.cells.iter().take(1).collect(),
            Edit::Pin(pin)
            | Edit::Unpin(pin)
            | Edit::StrikePinned(pin, _)
            | Edit::UnstrikePinned(pin, _) => pin.cells.iter().take(1).collect(),
            Edit::Rewind(_) => CellSet::ALL,
        }
    }

    fn is_empty(self) -> bool {
        match self {
            Edit::Note(cells, digits)
            | Edit::Unnote(cells, digits)
            | Edit::RuleOut(cells, digits)
            | Edit::Corner(cells, digits)
            | Edit::Uncorner(cells, digits)
            | Edit::PaintNotes(cells, digits, _) => cells.is_empty() || digits.is_empty(),
            _ => self.cells().is_empty(),
        }
    }
}
