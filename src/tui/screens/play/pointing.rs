//! Marking by pointing: a note's place, a colour, a combination, and a digit held for many cells.

use super::state::{Marking, Play, Stroke};
use crate::game::Colour;
use crate::puzzle::{Cell, Digit};
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Mode};
use crate::tui::selection::Selection;

impl Play {
    /// Handles the input if it marks by pointing, and says whether it did.
    pub(super) fn point(&mut self, input: &Input, context: &Context) -> bool {
        self.uses_mouse |= matches!(input, Input::Click(_));
        if matches!(input, Input::Drag(cell) if *cell == self.cursor()) {
            return true;
        }
        match (input, self.held, self.stroke.take()) {
            (&Input::Click(Target::Note(note)), ..) => {
                let before = self.game.moves_made();
                self.mark(Marking::Write(self.mode, note.digit));
                self.stroke = (self.game.moves_made() > before).then_some(Stroke::FromNote);
            }
            // The press that began a sweep was not meant for the note that it landed on.
            (Input::Drag(_), _, Some(Stroke::FromNote)) => {
                self.game.undo();
                return false;
            }
            (&Input::Click(Target::Colour(colour)), ..) => self.choose_colour(colour),
            (&Input::Click(Target::Item(index)), ..) => self.strike_clicked(index, context),
            (&Input::Command(Command::Digit(digit)), Some(_), _) => {
                if self.mode == Mode::Colours || !self.refuses(digit) {
                    self.held = Some(digit);
                }
            }
            (Input::Command(Command::Confirm), Some(held), _) => {
                self.mark(Marking::Write(self.mode, held));
            }
            (&Input::Click(Target::Cell(cell)), Some(held), _) => self.put_down(held, cell),
            (&Input::AddClick(cell), Some(held), _) => {
                self.selection = Selection::at(cell);
                self.mark(Marking::Write(Mode::Notes, held));
            }
            (&Input::Drag(cell), Some(held), stroke) => {
                if stroke == Some(Stroke::Marking { adds: !self.has_mark(cell, held) }) {
                    self.put_down(held, cell);
                }
                self.stroke = stroke;
            }
            _ => return false,
        }
        true
    }

    /// Starts or stops choosing the digit first. It starts with the cursor's, or one still needed.
    pub(super) fn toggle_digit_first(&mut self) {
        let grid = self.game.grid();
        let digits = self.game.puzzle().geometry().digits();
        let needed = || digits.iter().find(|&it| grid.cells_holding(it).len() < digits.len());
        let first = grid[self.cursor()].or_else(needed).unwrap_or(self.brush.0);
        self.held = self.held.is_none().then_some(first);
    }

    fn choose_colour(&mut self, colour: Colour) {
        match (self.mode, self.held) {
            (Mode::NoteColours, _) => self.brush = colour,
            (_, Some(_)) => (self.mode, self.held) = (Mode::Colours, Some(colour.0)),
            (_, None) => self.mark(Marking::Write(Mode::Colours, colour.0)),
        }
    }

    fn put_down(&mut self, held: Digit, cell: Cell) {
        self.selection = Selection::at(cell);
        match (self.game.puzzle().given(cell), self.mode) {
            // Nothing can be written on a given, so a click there picks its digit up.
            (Some(given), Mode::Digits) => self.held = Some(given),
            (_, mode) => self.mark(Marking::Write(mode, held)),
        }
        let adds = self.has_mark(cell, held);
        self.stroke = (self.mode != Mode::Digits).then_some(Stroke::Marking { adds });
    }

    /// Whether the cell has what the digit writes in this mode.
    fn has_mark(&self, cell: Cell, digit: Digit) -> bool {
        let square = &self.game.board()[cell];
        match self.mode {
            Mode::Digits => square.entry == Some(digit),
            Mode::Notes => self.game.notes()[cell].contains(digit),
            Mode::Links => false,
            Mode::Corners => square.corners.contains(digit),
            Mode::Colours => square.colours().contains(&Some(Colour(digit))),
            Mode::NoteColours => square.note_colour(digit) == Some(self.brush),
        }
    }
}
