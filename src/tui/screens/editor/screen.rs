//! The editor's place in the event loop: what each key means here.

use super::credits::Credits;
use super::state::{CLUES_KEY, CREDITS_KEY, Dialog, Editor, Mode, Question, Sum};
use crate::formats::Entry;
use crate::puzzle::{Cell, CellSet};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::route::{Message, OwnKeys, Route, Source};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::selection::Selection;

const KEYS: &[(Command, &str)] = &[
    (Command::Repeat, "Leave a blank; a digit writes a given"),
    (Command::Extend(Direction::Right), "Select cells; then type a sum for a cage"),
    (Command::SelectCell, "Select or deselect this cell"),
    (Command::SwitchMode, "Switch between givens and cages"),
    (Command::Erase, "In cage mode, a cage without a sum"),
    (CLUES_KEY, "Choose the size, or a variant's clues"),
    (CREDITS_KEY, "Give it a title and an author"),
    (Command::NextEmpty, "Go to the next cell without a clue"),
    (Command::Check, "Check it; go to the next marked cell"),
    (Command::ClearColours, "Clear the grid"),
    (Command::Confirm, "Play the puzzle; or place the clue"),
    (Command::Walk, "Walk through its solution"),
    (Command::Share, "Export it"),
    (Command::PageDown, "Go to the next draft, if there are several"),
];

pub(in crate::tui::screens) fn open(
    entry: Option<Entry>,
    context: &mut Context,
) -> Box<dyn Screen> {
    let mut editor = Editor::new(context.store.open_draft(), context);
    if let Some(entry) = entry {
        editor.offer(entry);
        editor.follow_edits(context);
    }
    Box::new(editor)
}

impl Editor {
    fn receive(&mut self, input: Input, context: &Context) -> Next {
        if self.selection.prompt().is_some() && self.selection.handle(&input, self.sketch.puzzle())
        {
            return Next::Stay;
        }
        if self.use_pen(&input) {
            return Next::Stay;
        }
        let sum = std::mem::take(&mut self.sum);
        match (sum, &input) {
            (Sum::Begun(tens), &Input::Figure(figure)) => self.type_figure(Some(tens), figure),
            (_, &Input::Figure(figure)) => self.type_figure(None, figure),
            (Sum::Begun(_), Input::Command(Command::Erase | Command::Close | Command::Undo)) => {}
            // The refusal of a sum stays in view.
            (Sum::Ended, Input::Command(Command::Confirm)) if self.reply.is_some() => {}
            (Sum::Ended, Input::Command(Command::Confirm)) => self.sum = Sum::Confirmed,
            // Any other key ends the sum, and then has its own meaning.
            (Sum::Begun(figure), _) => {
                let goes_on = self.make_cage(figure) && input != Input::Command(Command::Confirm);
                if goes_on || input == Input::Command(Command::Quit) {
                    return self.receive(input, context);
                }
            }
            (_, Input::Paste(text)) => self.paste(text, context),
            (_, Input::Command(Command::PageDown | Command::PageUp)) => {
                self.turn_to_next_draft(context)
            }
            _ if self.selection.handle(&input, self.sketch.puzzle()) => {}
            (_, &Input::Command(command)) => return self.obey(command),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn obey(&mut self, command: Command) -> Next {
        let entry = Box::new(self.sketch.draft().to_entry());
        self.seems_finished |= matches!(command, Command::Confirm | Command::Walk | Command::Check);
        match command {
            // These keys are `.` and `-`, which stand for a blank in print.
            Command::Repeat | Command::RemoveNote => self.type_figure(None, 0),
            Command::Erase => self.erase(),
            Command::SwitchMode if self.mode == Mode::Givens => self.mode = Mode::Cages,
            Command::SwitchMode => {
                self.mode = Mode::Givens;
                self.selection.clear();
            }
            Command::NextEmpty | Command::PreviousEmpty => {
                self.selection.jump_among(self.bare_cells(), command == Command::NextEmpty);
            }
            Command::Check => self.selection.jump_among(self.suspects(), true),
            Command::Undo => {
                let place = self.sketch.undo();
                self.revisit(place, "undo");
            }
            Command::Redo => {
                let place = self.sketch.redo();
                self.revisit(place, "redo");
            }
            Command::ClearColours | Command::Restart => match self.has_work() {
                true => self.dialog = Some(Dialog::Question(Question::Clear)),
                false => self.go_ahead(Question::Clear),
            },
            Command::SetClues => self.dialog = Some(Dialog::Chooser),
            Command::SetTitle => {
                self.dialog = Some(Dialog::Credits(Credits::of(self.sketch.draft())));
            }
            Command::Confirm | Command::Walk if self.check.is_improper() => {
                self.reply = Some("First the puzzle needs exactly one solution.".to_owned());
            }
            Command::Confirm => {
                return Next::Go(Route::Open(Source::Entry(entry, self.check.solution())));
            }
            Command::Walk => return Next::Go(Route::Walk(entry)),
            Command::Share => return Next::Go(Route::Share(entry)),
            Command::Close if self.selection.clear() => {}
            // Opening it afresh would forget what can be undone.
            Command::Editor => {}
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn revisit(&mut self, edited: Option<Cell>, verb: &str) {
        self.regions_drawn = CellSet::EMPTY;
        if let Mode::Clues(pen) = &mut self.mode {
            pen.lift();
        }
        match edited {
            // The edit may have been made on a larger grid.
            Some(cell) if self.puzzle().geometry().cells().contains(cell) => {
                self.selection = Selection::at(cell);
            }
            Some(_) => self.selection = Selection::at(Cell::FIRST),
            None => self.reply = Some(format!("There is nothing to {verb}.")),
        }
    }
}

impl Screen for Editor {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if (self.sum, &input) != (Sum::Ended, &Input::Command(Command::Confirm)) {
            self.reply = None;
        }
        let input = match input {
            Input::Command(CLUES_KEY) => Input::Command(Command::SetClues),
            Input::Command(CREDITS_KEY) => Input::Command(Command::SetTitle),
            input => input,
        };
        let next = self.answer_dialog(&input).unwrap_or_else(|| self.receive(input, context));
        self.follow_edits(context);
        next
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Some(Dialog::Pasting(task)) = &self.dialog
            && let Some(pasted) = task.take()
        {
            self.dialog = None;
            match pasted {
                Ok(entry) => self.offer(entry),
                Err(reply) => self.reply = Some(reply),
            }
            self.follow_edits(context);
        }
        self.check.advance(self.sketch.puzzle(), &context.workers);
        if self.sum == Sum::Confirmed && self.check.solution().is_some() {
            self.sum = Sum::None;
            return self.obey(Command::Confirm);
        }
        if self.warnings.is_empty() {
            return Next::Stay;
        }
        Next::Go(Route::Message(Message::new(
            "The draft could not be read",
            self.warnings.drain(..),
        )))
    }

    fn save(&mut self, context: &mut Context) {
        self.store(context);
    }

    fn is_asking(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Question(_)))
    }

    fn is_waiting(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Pasting(_)))
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(Some(("In the editor", KEYS)))
    }

    fn typing(&self) -> Typing {
        if matches!(self.dialog, Some(Dialog::Credits(_))) { Typing::Text } else { Typing::Figures }
    }
}
