//! What the keys and the mouse do while the editor is placing clues.

use super::pen::CluePen;
use super::regions::is_region;
use super::state::{Editor, Mode};
use crate::puzzle::{Cell, CellSet, Clue};
use crate::tui::input::{Input, Target};
use crate::tui::keys::Command;
use crate::tui::selection::Selection;

impl Editor {
    /// Handles the input if it is the pen's, and says whether it was.
    pub(super) fn use_pen(&mut self, input: &Input) -> bool {
        let Mode::Clues(mut pen) = self.mode.clone() else { return false };
        let (before, mut is_put_down) = (self.cursor(), false);
        match *input {
            Input::Figure(figure) if !pen.type_figure(figure) => {
                self.reply = Some(format!("The {} takes no number.", pen.kind.noun));
            }
            Input::Figure(_) => {}
            Input::Command(Command::Confirm) => self.place(&mut pen),
            Input::Command(Command::Erase) => self.rub_out(&mut pen),
            Input::Command(Command::Undo) if pen.lift() => {}
            Input::Command(Command::Close) => is_put_down = !pen.lift(),
            Input::Command(Command::Repeat | Command::RemoveNote) => {}
            _ if self.selection.handle(input, self.sketch.puzzle()) => {
                let (after, selected) = (self.cursor(), self.selection.cells());
                match *input {
                    // The cursor wraps at the edge, but a line does not.
                    Input::Command(Command::Extend(_)) if !before.neighbours().contains(after) => {
                        self.selection = Selection::at(before);
                    }
                    Input::Command(Command::Extend(_)) | Input::Drag(_) => pen.sweep(before, after),
                    Input::Command(Command::SelectCell) => pen.toggle(after),
                    Input::AddClick(_) if pen.path.is_empty() && before != after => {
                        pen.sweep(before, after);
                    }
                    Input::AddClick(_) => pen.toggle(after),
                    Input::Click(Target::Cell(_)) => pen.path.clear(),
                    _ if !selected.is_empty() => pen.path = selected.iter().collect(),
                    _ => {}
                }
                // The pen keeps the cells, since their order counts.
                if self.selection.prompt().is_none() {
                    self.selection.clear();
                }
            }
            _ => return false,
        }
        self.mode = if is_put_down { Mode::Givens } else { Mode::Clues(pen) };
        true
    }

    fn place(&mut self, pen: &mut CluePen) {
        let clues = pen.clues(self.cursor(), self.puzzle().size());
        let region: CellSet = clues.iter().filter(|it| is_region(it)).map(Clue::cell_set).collect();
        if let Err(refusal) = self.sketch.add_clues(clues) {
            pen.figures.clear();
            return self.refuse(refusal);
        }
        pen.lift();
        if !region.is_empty() {
            self.regions_drawn |= region;
            let next = (self.puzzle().geometry().cells() - self.regions_drawn).first();
            self.selection.move_to(next.unwrap_or(self.cursor()));
        }
    }

    /// Takes back the last figure or cell, unless the cells are those of a clue: then that goes.
    /// With none picked, a clue at the cursor goes.
    fn rub_out(&mut self, pen: &mut CluePen) {
        if pen.figures.pop().is_some() {
            return;
        }
        let (cursor, size) = (self.cursor(), self.puzzle().size());
        let (clues, picked) = (self.puzzle().clues().iter(), pen.cells(cursor, size));
        let is_on = |clue: &&Clue, cell: Cell| {
            clue.cells.contains(&cell) && (!is_region(clue) || clue.kind == pen.kind)
        };
        let found = match pen.path.is_empty() {
            true => clues
                .filter(|clue| is_on(clue, cursor))
                .min_by_key(|clue| (clue.kind != pen.kind, clue.cells[0] != cursor)),
            false => clues
                .filter(|clue| !is_region(clue))
                .find(|clue| clue.kind == pen.kind && clue.cell_set() == picked),
        };
        match found.cloned() {
            Some(clue) => {
                self.sketch.remove_clue(&clue);
                self.regions_drawn = CellSet::EMPTY;
                pen.lift();
            }
            None if pen.path.pop().is_some() => {
                self.selection.move_to(pen.path.last().copied().unwrap_or(cursor));
            }
            None => self.reply = Some(format!("{cursor} has no clue to remove.")),
        }
    }
}
