//! Turning what the player means (this digit, in these cells) into moves.
//!
//! Each method says whether it changed anything.

use super::board::Square;
use super::cage_tools::Sum;
use super::clue_tools::Ways;
use super::colour::Colour;
use super::edit::Edit;
use super::state::Game;
use crate::puzzle::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, PerCell, combinations,
};

/// A kind of thing that the player writes, and can erase on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Digits,
    Notes,
    Corners,
    Colours,
}

impl Game {
    /// Enters the digit, or takes it out if it is already there. A given stays as it is.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Digit) -> bool {
        if self.puzzle().given(cell).is_some() || !self.can_hold(cell, digit) {
            false
        } else if self.board()[cell].entry == Some(digit) {
            self.make(self.clearing(CellSet::only(cell)))
        } else {
            self.make(self.placing(Candidate::new(cell, digit)))
        }
    }

    /// Whether the grid has the cell and the digit. A small one lacks some of each.
    fn can_hold(&self, cell: Cell, digit: Digit) -> bool {
        let geometry = self.puzzle().geometry();
        geometry.cells().contains(cell) && geometry.digits().contains(digit)
    }

    /// Enters the solution's digit, unless it is there already. Either way that counts as help.
    pub(crate) fn reveal(&mut self, cell: Cell) -> bool {
        let Some(digit) = self.answer()[cell] else { return false };
        self.count_reveal();
        self.grid()[cell] != Some(digit) && self.enter(cell, digit)
    }

    /// Writes the note in the open cells, or removes it if they all have it.
    pub(crate) fn toggle_note(&mut self, cells: CellSet, digit: Digit) -> bool {
        let noted = self.notes().cells_where(|notes| notes.contains(digit));
        let missing = self.markable(cells, digit) - noted;
        if missing.is_empty() {
            self.remove_note(cells, digit)
        } else {
            self.make([Edit::Note(missing, DigitSet::only(digit))])
        }
    }

    /// Removes the note from those of the cells that have it.
    pub(crate) fn remove_note(&mut self, cells: CellSet, digit: Digit) -> bool {
        let (notes, only) = (self.notes(), DigitSet::only(digit));
        let noted = cells & notes.cells_where(|notes| notes.contains(digit));
        // Rubbing out a cell's only note takes a mark back; it cannot mean that nothing fits.
        let alone = if self.assists.auto_notes {
            CellSet::EMPTY
        } else {
            noted & notes.cells_where(|&notes| notes == only)
        };
        self.make([Edit::Unnote(alone, only), Edit::RuleOut(noted - alone, only)])
    }

    /// Writes the corner mark in the open cells, or removes it if they all have it.
    pub(crate) fn toggle_corner(&mut self, cells: CellSet, digit: Digit) -> bool {
        let marked = self.board().cells_where(|square| square.corners.contains(digit));
        let missing = self.markable(cells, digit) - marked;
        let only = DigitSet::only(digit);
        let open = cells & self.open_cells();
        self.make([if missing.is_empty() {
            Edit::Uncorner(open, only)
        } else {
            Edit::Corner(missing, only)
        }])
    }

    /// Where a mark goes. Across a selection it skips the cells that already see the digit, so
    /// that sweeping over a box marks only real places. In one cell, the player has the last word.
    fn markable(&self, cells: CellSet, digit: Digit) -> CellSet {
        let grid = self.grid();
        let open = (cells - grid.filled()).iter().filter(|&it| self.can_hold(it, digit)).collect();
        if cells.len() == 1 || !self.assists.tidy_notes {
            return open;
        }
        open.iter().filter(|&c| self.puzzle().allowed_digits(&grid, c).contains(digit)).collect()
    }

    /// Adds the colour to the cells, or takes it away if they all have it. A cell holds two, and a
    /// third takes the place of the second.
    pub(crate) fn toggle_colour(&mut self, cells: CellSet, colour: Colour) -> bool {
        let (board, cells) = (self.board(), cells & self.puzzle().geometry().cells());
        let first = cells & board.cells_where(|square| square.colour == Some(colour));
        let second = cells & board.cells_where(|square| square.second_colour == Some(colour));
        let (lacking, taken) =
            (cells - first - second, board.cells_where(|square| square.colour.is_some()));
        self.make(if lacking.is_empty() {
            [Edit::Paint(first, None), Edit::PaintSecond(second, None)]
        } else {
            [
                Edit::Paint(lacking - taken, Some(colour)),
                Edit::PaintSecond(lacking & taken, Some(colour)),
            ]
        })
    }

    /// Colours the note where the cells have it, or takes the colour away if it is all coloured.
    /// In a single cell, a missing note is written first.
    pub(crate) fn toggle_note_colour(
        &mut self,
        cells: CellSet,
        digit: Digit,
        colour: Colour,
    ) -> bool {
        let noted = self.notes().cells_where(|notes| notes.contains(digit));
        let targets = if cells.len() == 1 { self.markable(cells, digit) } else { cells & noted };
        let painted = noted & self.board().cells_where(|s| s.note_colour(digit) == Some(colour));
        let colour = Some(colour).filter(|_| !targets.is_subset(painted));
        let only = DigitSet::only(digit);
        self.make([Edit::Note(targets - noted, only), Edit::PaintNotes(targets, only, colour)])
    }

    /// Erases one layer from the cells: `first` if they have any of it, or else the topmost.
    pub(crate) fn erase(&mut self, cells: CellSet, first: Layer) -> bool {
        let layers = [first, Layer::Digits, Layer::Notes, Layer::Corners, Layer::Colours];
        layers.into_iter().any(|layer| self.erase_layers(cells, &[layer]))
    }

    pub(crate) fn erase_layers(&mut self, cells: CellSet, layers: &[Layer]) -> bool {
        // Marks beneath a digit are out of sight, so they are not what the player is erasing.
        let open = cells & self.open_cells();
        let painted = cells & self.board().cells_where(Square::has_colours);
        let twice = cells & self.board().cells_where(|square| square.second_colour.is_some());
        let edits = layers.iter().flat_map(|layer| match layer {
            Layer::Digits => self.clearing(cells & self.puzzle().geometry().cells()),
            Layer::Notes => vec![Edit::Unnote(open, DigitSet::ALL)],
            Layer::Corners => vec![Edit::Uncorner(open, DigitSet::ALL)],
            Layer::Colours => {
                vec![
                    Edit::Paint(painted, None),
                    Edit::PaintSecond(twice, None),
                    Edit::PaintNotes(painted, DigitSet::ALL, None),
                ]
            }
        });
        self.make(edits.collect::<Vec<_>>())
    }

    /// Notes every digit that the cells allow, except those that the player has ruled out.
    pub(crate) fn fill_notes(&mut self, cells: CellSet) -> bool {
        let grid = self.grid();
        let open = cells & self.open_cells();
        self.make(self.setting_notes(open, |cell| self.possible_digits(&grid, cell)))
    }

    /// Like [`Game::fill_notes`], but without the digits that no way of filling a sum or a clue has.
    pub(crate) fn fill_cage_notes(&mut self, cells: CellSet) -> bool {
        let grid = self.grid();
        let open = cells & self.open_cells();
        let (mut unusable, mut impossible) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for cage in self.puzzle().cages().iter().filter(|cage| cage.cells().intersects(open)) {
            let (Some(sum), Some(options)) = (cage.sum(), self.cage_options(cage, false)) else {
                continue;
            };
            let possible: DigitSet =
                combinations(cage.cells().len(), sum).iter().copied().collect();
            // A cage with no combination left holds a mistake, and says no more about its cells.
            let usable = Some(options.usable()).filter(|usable| !usable.is_empty());
            unusable.add(cage.cells() & open, !usable.unwrap_or(possible));
            impossible.add(cage.cells() & open, !possible);
        }
        for pin in self.pins() {
            let usable = self.options(Sum::Pinned(pin), false).map(|options| options.usable());
            unusable.add(
                pin.cells & open,
                !usable.filter(|it| !it.is_empty()).unwrap_or(DigitSet::ALL),
            );
        }
        let clues = self.puzzle().clues().iter().enumerate();
        for (index, clue) in clues.filter(|(_, clue)| clue.kind.unit.is_none()) {
            let at_first = Ways::new(self.puzzle(), index, self.puzzle().givens()).digits();
            let now = Ways::new(self.puzzle(), index, &grid);
            let has_moved_on = grid != *self.puzzle().givens() && now.can_meet(&[]);
            let now = if has_moved_on { now.digits() } else { at_first };
            for cell in clue.cell_set() & open {
                let allowed = self.puzzle().allowed_digits(&grid, cell);
                unusable.add(CellSet::only(cell), allowed - now[cell]);
                impossible.add(CellSet::only(cell), allowed - at_first[cell]);
            }
        }
        let notes = |cell| self.possible_digits(&grid, cell) - unusable.digits_in(cell);
        let mut edits = self.setting_notes(open, notes);
        // What rests on an entry is only left unwritten, since the entry may be wrong. Automatic
        // notes would write it straight back.
        let ruled_out = if self.assists.auto_notes { unusable } else { impossible };
        edits.extend(by_digit(Edit::RuleOut, &ruled_out));
        self.make(edits)
    }

    /// The edits that leave each of the cells with exactly these notes.
    pub(super) fn setting_notes(
        &self,
        cells: CellSet,
        notes: impl Fn(Cell) -> DigitSet,
    ) -> Vec<Edit> {
        let (mut added, mut dropped) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for cell in cells {
            let (old, new) = (self.board()[cell].notes, notes(cell));
            added.add(CellSet::only(cell), new - old);
            dropped.add(CellSet::only(cell), old - new);
        }
        by_digit(Edit::Note, &added).chain(by_digit(Edit::Unnote, &dropped)).collect()
    }

    /// Writes in the progress that came with a puzzle from elsewhere, as one move.
    pub(crate) fn bring_in(&mut self, entries: &Grid, notes: &PerCell<DigitSet>) -> bool {
        let geometry = self.puzzle().geometry();
        let free = geometry.cells() - self.puzzle().givens().filled();
        let placed = free.iter().filter_map(|cell| Some(Candidate::new(cell, entries[cell]?)));
        let placed = Vec::from_iter(placed.filter(|it| self.can_hold(it.cell, it.digit)));
        let edits = self.setting_notes(free, |cell| notes[cell] & geometry.digits());
        self.make(placed.into_iter().map(Edit::Place).chain(edits))
    }
}

/// One edit for each digit, covering that digit's cells.
pub(super) fn by_digit(
    edit: fn(CellSet, DigitSet) -> Edit,
    candidates: &CandidateSet,
) -> impl Iterator<Item = Edit> {
    Digit::all().map(move |digit| edit(candidates[digit], DigitSet::only(digit)))
}
