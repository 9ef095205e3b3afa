//! What each command does in ordinary play.

use super::calculator::Calculator;
use super::state::{Dialog, Marking, Play, Prompt, Question, Subject, Tone};
use crate::formats::Entry;
use crate::game::{Colour, Game, Layer, Verdict};
use crate::puzzle::{CellSet, Digit};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Mode};
use crate::tui::route::{Route, Source};
use crate::tui::screen::Next;
use crate::words::{agreeing, counted};

impl Play {
    pub(super) fn obey(&mut self, input: &Input, context: &mut Context) -> Next {
        if matches!(*input, Input::Command(command) if self.answer_as_drawn(command)) {
            return Next::Stay;
        }
        let pointed =
            !self.game.is_over() && (self.link(input, context) || self.point(input, context));
        if pointed || self.selection.handle(input, self.game.puzzle()) {
            return Next::Stay;
        }
        let Input::Command(command) = *input else { return Next::Unhandled };
        match command {
            Command::NewGame => return Next::Go(Route::NewGame(self.another())),
            Command::Share => {
                let board = Box::new(context.drawing_to_share(self.scene(context)));
                return Next::Go(Route::ShareBoard(Box::new(self.game.to_entry()), board));
            }
            Command::Rules => {
                self.read(Subject::Rules);
                return Next::Stay;
            }
            Command::Close => return self.close_innermost(context),
            _ if self.game.is_over() => return self.obey_when_over(command, context),
            _ => {}
        }
        let handled = self.write(command)
            || self.look(command, context)
            || self.ask_for_help(command, context)
            || self.ask_for_steps(command, context);
        if handled { Next::Stay } else { Next::Unhandled }
    }

    fn obey_when_over(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Confirm if self.listed => self.leave(context),
            Command::Confirm => Next::Go(Route::Open(Source::New(self.another(), None))),
            Command::Walk => self.walk(),
            Command::Review | Command::Redo if self.can_be_reviewed() => {
                Next::Go(Route::Review(Box::new(self.game.clone()), self.slot.id().clone()))
            }
            Command::Learn => Next::Go(Route::Learn(self.hardest_hinted())),
            Command::SwitchMode => {
                self.dialog = Dialog::Summary;
                Next::Stay
            }
            _ => Next::Unhandled,
        }
    }

    pub(super) fn walk(&self) -> Next {
        // An unfinished game is walked on from where it stands.
        let start = Entry::new(self.game.puzzle().clone());
        Next::Go(Route::Walk(Box::new(if self.game.is_over() {
            start
        } else {
            self.game.to_entry()
        })))
    }

    fn close_innermost(&mut self, context: &mut Context) -> Next {
        if self.put_away() || !self.listed { Next::Stay } else { self.leave(context) }
    }

    /// Ends the innermost thing that is in hand, and says whether there was one.
    pub(super) fn put_away(&mut self) -> bool {
        self.selection.clear() || self.held.take().is_some() || self.focus.end()
    }

    fn leave(&mut self, context: &mut Context) -> Next {
        self.store(context);
        context.playing = None;
        Next::Close
    }

    /// The commands that change the board, or how it will be changed.
    fn write(&mut self, command: Command) -> bool {
        let area =
            if self.selection.cells().is_empty() { CellSet::ALL } else { self.selection.cells() };
        self.hides_notes &=
            !matches!(command, Command::FillNotes | Command::FillCageNotes | Command::ClearNotes);
        match command {
            Command::Digit(digit) => self.mark(Marking::Write(self.mode, digit)),
            Command::Note(digit) => self.mark(Marking::Write(Mode::Notes, digit)),
            Command::Corner(digit) => self.mark(Marking::Write(Mode::Corners, digit)),
            Command::Erase => self.mark(Marking::Erase(self.mode)),
            Command::RemoveNote => self.dialog = Dialog::Prompt(Prompt::RemoveNote),
            Command::Repeat => match self.last_marking {
                Some(marking) => self.mark(marking),
                None => self.say(Tone::Plain, "There is no marking to repeat yet."),
            },
            Command::SwitchMode => {
                self.mode = if self.mode == Mode::Digits { Mode::Notes } else { Mode::Digits }
            }
            Command::Mode(Mode::NoteColours) if self.mode == Mode::NoteColours => {
                self.dialog = Dialog::Prompt(Prompt::Brush);
            }
            Command::Mode(mode) => self.mode = mode,
            Command::DigitFirst => self.toggle_digit_first(),
            Command::FillNotes => {
                self.unless(|game| game.fill_notes(area), "The notes are filled in already.")
            }
            Command::FillCageNotes => {
                self.unless(|game| game.fill_cage_notes(area), "The notes are filled in already.")
            }
            Command::ClearNotes => self.unless(
                |game| game.erase_layers(area, &[Layer::Notes, Layer::Corners]),
                "There are no notes to clear.",
            ),
            Command::ClearColours => self.unless(
                |game| game.erase_layers(area, &[Layer::Colours]),
                "There are no colours to clear.",
            ),
            Command::PinSum => self.pin_sum(),
            Command::Undo => {
                let changed = self.game.undo();
                self.show_change(changed, "There is nothing to undo.");
            }
            Command::Redo => {
                let changed = self.game.redo();
                self.show_change(changed, "There is nothing to redo.");
            }
            Command::Bookmark => {
                let set = self.game.toggle_bookmark();
                self.say(
                    Tone::Plain,
                    if set {
                        "Bookmark set. Try a line: you can return here."
                    } else {
                        "Bookmark removed."
                    },
                );
            }
            Command::ReturnToBookmark => {
                let returned = self.game.return_to_bookmark();
                self.say(
                    Tone::Plain,
                    if returned {
                        "Back at the bookmark."
                    } else {
                        "There is no earlier bookmark to return to."
                    },
                );
            }
            _ => return false,
        }
        true
    }

    /// Says why, unless the action changes something.
    pub(super) fn unless(&mut self, action: impl FnOnce(&mut Game) -> bool, reason: &str) {
        if !action(&mut self.game) {
            self.say(Tone::Plain, reason);
        }
    }

    /// Undo leaves the cursor alone, so a change away from it is named.
    fn show_change(&mut self, changed: Option<CellSet>, otherwise: &str) {
        match changed {
            None => self.say(Tone::Plain, otherwise),
            Some(cells) if cells.contains(self.cursor()) => {}
            Some(cells) => {
                let place = cells
                    .single()
                    .map_or_else(|| counted(cells.len(), "cell"), |cell| cell.to_string());
                self.say(Tone::Plain, format!("That changed {place}."));
            }
        }
    }

    /// Says so, if a small grid has no such digit.
    pub(super) fn refuses(&mut self, digit: Digit) -> bool {
        let (size, highest) = (self.game.puzzle().size(), self.game.puzzle().geometry().highest());
        if digit > highest {
            self.say(Tone::Plain, format!("This {size} has only the digits 1 to {highest}."));
        }
        digit > highest
    }

    pub(super) fn mark(&mut self, marking: Marking) {
        if let Marking::Write(mode, digit) = marking
            && mode != Mode::Colours
            && self.refuses(digit)
        {
            return;
        }
        let cells = self.selection.targets();
        // Nobody should change notes that they cannot see.
        self.hides_notes &= match marking {
            Marking::Write(mode, _) => {
                mode == Mode::Colours || mode == Mode::Digits && cells.len() == 1
            }
            Marking::Erase(mode) => {
                mode == Mode::Digits && cells.intersects(self.game.board().entries().filled())
            }
            Marking::RemoveNote(_) => false,
        };
        let game = &mut self.game;
        self.last_marking = Some(marking);
        self.selection.unpin();
        let changed = match (marking, cells.single()) {
            (Marking::Write(Mode::Digits, digit), Some(cell)) => game.enter(cell, digit),
            // One digit cannot be meant for several cells, so a selection takes it as a note.
            (Marking::Write(Mode::Digits | Mode::Notes, digit), _) => {
                game.toggle_note(cells, digit)
            }
            (Marking::Write(Mode::Links, digit), _) => return self.pick(digit),
            (Marking::Write(Mode::Corners, digit), _) => game.toggle_corner(cells, digit),
            (Marking::Write(Mode::Colours, digit), _) => {
                self.brush = Colour(digit);
                game.toggle_colour(cells, self.brush)
            }
            (Marking::Write(Mode::NoteColours, digit), _) => {
                game.toggle_note_colour(cells, digit, self.brush)
            }
            (Marking::RemoveNote(digit), _) => game.remove_note(cells, digit),
            (Marking::Erase(mode), _) => game.erase(cells, layer_of(mode)),
        };
        if let (false, None, Marking::Write(_, digit)) = (changed, cells.single(), marking) {
            return self.say(Tone::Plain, format!("No selected cell can take a {digit}."));
        }
        match cells.single().filter(|_| !changed) {
            Some(cell) if game.puzzle().given(cell).is_some() => {
                self.say(Tone::Plain, format!("{cell} is a given, and cannot be changed."))
            }
            Some(cell) if game.grid()[cell].is_some() => {
                self.say(Tone::Plain, format!("{cell} holds a digit. Erase it to see its notes."))
            }
            _ => {}
        }
    }

    /// The commands that find things on the board, and the killer tools.
    fn look(&mut self, command: Command, context: &Context) -> bool {
        match command {
            Command::NextEmpty | Command::PreviousEmpty => {
                self.selection.jump_among(self.cells_to_visit(), command == Command::NextEmpty);
            }
            Command::SelectDigit => self.dialog = Dialog::Prompt(Prompt::SelectDigit),
            Command::FocusDigit => self.dialog = Dialog::Prompt(Prompt::Focus),
            Command::FocusDigits => self.dialog = Dialog::Prompt(Prompt::FocusSeveral),
            Command::FocusPairs => self.focus.pairs = !self.focus.pairs,
            Command::Combinations if self.start_striking(context) => {}
            Command::Combinations if self.game.puzzle().clues_at(self.cursor()).count() > 0 => {
                self.read(Subject::Clues)
            }
            Command::Combinations => {
                self.say(Tone::Plain, format!("{} is in no cage with a sum.", self.cursor()))
            }
            Command::Calculator => {
                self.dialog = Dialog::Calculator(Calculator::for_cells(&self.game, &self.selection))
            }
            Command::HideNotes => self.hides_notes = !self.hides_notes,
            Command::Pause => self.dialog = Dialog::Paused,
            _ => return false,
        }
        true
    }

    /// The empty cells; under a focus, those of them that stand out, if any do.
    fn cells_to_visit(&self) -> CellSet {
        Some(self.focused_cells())
            .filter(|cells| !cells.is_empty())
            .unwrap_or(self.game.open_cells())
    }

    fn ask_for_help(&mut self, command: Command, context: &Context) -> bool {
        let cursor = self.cursor();
        match command {
            Command::Check => self.check(context),
            Command::Reveal if self.game.puzzle().given(cursor).is_some() => {
                self.say(Tone::Plain, format!("{cursor} is a given."))
            }
            Command::Reveal => self.dialog = Dialog::Question(Question::Reveal),
            Command::Restart if self.game.moves_made() == 0 => {
                self.say(Tone::Plain, "The board is as it started.")
            }
            Command::Restart => self.dialog = Dialog::Question(Question::Restart),
            Command::GiveUp => self.dialog = Dialog::Question(Question::GiveUp),
            Command::Walk => self.dialog = Dialog::Question(Question::Walk),
            _ => return false,
        }
        true
    }

    fn check(&mut self, context: &Context) {
        let more = format!("Press {} to find out where.", context.look.keymap.name(Command::Hint));
        match self.game.check() {
            Verdict::Broken(conflict) => {
                self.say(Tone::Bad, format!("A rule is broken: {conflict}."))
            }
            Verdict::Unsolvable(wrong) => {
                let wrong = format!("{} {}", counted(wrong, "digit"), agreeing(wrong, "is", "are"));
                self.say(
                    Tone::Bad,
                    format!(
                        "No rule is broken, but it is no longer solvable. {wrong} wrong. {more}"
                    ),
                );
            }
            Verdict::MarksMislead => {
                self.say(Tone::Bad, format!("No rule is broken, and every digit is right, but you have ruled out something true. {more}"));
            }
            Verdict::Solvable => {
                self.say(Tone::Good, "No rule is broken, and it is still solvable.")
            }
        }
    }
}

fn layer_of(mode: Mode) -> Layer {
    match mode {
        Mode::Digits => Layer::Digits,
        Mode::Corners => Layer::Corners,
        Mode::Notes | Mode::Links => Layer::Notes,
        Mode::Colours | Mode::NoteColours => Layer::Colours,
    }
}
