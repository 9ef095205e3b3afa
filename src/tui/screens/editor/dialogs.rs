//! Input while a question, the page of clues, the title's card or a paste has the editor's attention.

use super::chooser::{Chosen, choose};
use super::pen::CluePen;
use super::state::{Dialog, Editor, Mode};
use crate::puzzle::{CellSet, ClueKind, Place, Size};
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::screen::Next;
use crate::tui::selection::Selection;
use crate::words::{agreeing, counted};

impl Editor {
    /// `None` if no dialog is open.
    pub(super) fn answer_dialog(&mut self, input: &Input) -> Option<Next> {
        let command = if let Input::Command(command) = *input { Some(command) } else { None };
        // Whatever is open closes, unless its answer puts it back.
        match (self.dialog.take()?, command) {
            (_, Some(Command::Close)) => {}
            (Dialog::Question(question), Some(Command::Confirm)) => self.go_ahead(question),
            (Dialog::Credits(mut credits), _) => {
                let is_taken = credits.handle(input);
                if !is_taken && matches!(command, Some(Command::Confirm | Command::Quit)) {
                    self.sketch.set_credits(credits.texts(), self.cursor());
                } else {
                    self.dialog = Some(Dialog::Credits(credits));
                }
                return Some(if command == Some(Command::Quit) {
                    Next::Unhandled
                } else {
                    Next::Stay
                });
            }
            (Dialog::Chooser, Some(Command::SetClues)) => {}
            (Dialog::Chooser, _) if let Some(chosen) = choose(&mut self.choice, input) => {
                self.dialog = Some(Dialog::Chooser);
                match chosen {
                    Chosen::Size(size) => self.resize(size),
                    Chosen::Kind(kind) => self.take_up(kind),
                    Chosen::Nothing => {}
                }
            }
            (dialog, _) => {
                self.dialog = Some(dialog);
                return Some(if command.is_some() { Next::Unhandled } else { Next::Stay });
            }
        }
        Some(Next::Stay)
    }

    fn resize(&mut self, size: Size) {
        let left_out = self.sketch.set_size(size);
        self.reply = (left_out > 0).then(|| {
            let (clues, does) = (counted(left_out, "clue"), agreeing(left_out, "does", "do"));
            format!(
                "{clues} {does} not fit, and went. Undo, on the grid, brings back the old size."
            )
        });
        self.start_afresh();
    }

    /// Switches a rule for the whole grid, or else goes to the board to draw such clues.
    fn take_up(&mut self, kind: &'static ClueKind) {
        if kind.place != Place::Everywhere {
            (self.mode, self.dialog) = (Mode::Clues(CluePen::new(kind)), None);
            (self.selection, self.regions_drawn) = (Selection::at(self.cursor()), CellSet::EMPTY);
        } else if let Err(refusal) = self.sketch.toggle_rule(kind) {
            self.refuse(refusal);
        }
    }
}
