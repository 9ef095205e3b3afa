//! Input while a prompt, a question, a hint or a tool is open.
//!
//! Each answer is `None` if the input is not the dialog's, and should have its ordinary meaning.

use super::state::{Dialog, Marking, Play, Prompt, Question, Tone};
use crate::game::Colour;
use crate::puzzle::Digit;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::Command;
use crate::tui::screen::Next;

impl Play {
    pub(super) fn answer_dialog(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let command = match *input {
            Input::Command(command) => Some(command),
            _ => None,
        };
        // Whatever is open closes, unless its answer puts it back.
        match (std::mem::replace(&mut self.dialog, Dialog::None), command) {
            (Dialog::None, _) => None,
            (_, Some(Command::Close)) => Some(Next::Stay),
            (Dialog::Thinking(_), _) => None,
            (Dialog::Prompt(prompt), command) => self.answer_prompt(prompt, command?),
            (Dialog::Question(question), Some(Command::Confirm)) => {
                Some(self.go_ahead(question, context))
            }
            (Dialog::Question(_), Some(Command::Quit)) => None,
            // A `y` or an `n` typed as an answer must not open another screen.
            (question @ Dialog::Question(_), _) => {
                self.dialog = question;
                Some(Next::Stay)
            }
            (Dialog::Hint(reading), command) => {
                self.dialog = Dialog::Hint(reading);
                self.answer_hint(command?, context)
            }
            (Dialog::Reading(reading), command) => self.answer_reading(reading, command?, context),
            (Dialog::Steps(list), _) => self.answer_steps(list, input, context),
            (Dialog::Striking { list, chosen }, command) => {
                self.answer_striking((list, chosen), command?, context)
            }
            (Dialog::Calculator(_), Some(Command::Calculator | Command::Confirm)) => {
                Some(Next::Stay)
            }
            (Dialog::Calculator(mut calculator), _) => calculator.handle(input).then(|| {
                self.dialog = Dialog::Calculator(calculator);
                Next::Stay
            }),
            (Dialog::Paused, Some(Command::Pause | Command::Confirm | Command::SwitchMode)) => {
                Some(Next::Stay)
            }
            (Dialog::Paused, _) if *input == Input::Click(Target::Item(0)) => Some(Next::Stay),
            (Dialog::Paused, command) => {
                self.dialog = Dialog::Paused;
                (command != Some(Command::NewGame)).then_some(Next::Unhandled)
            }
            (Dialog::Summary, Some(Command::SwitchMode)) => Some(Next::Stay),
            (Dialog::Summary, _) => None,
        }
    }

    fn answer_prompt(&mut self, prompt: Prompt, command: Command) -> Option<Next> {
        let digit = match (prompt, command) {
            (_, Command::Digit(digit)) => digit,
            (Prompt::Focus, Command::Erase | Command::FocusDigit)
            | (Prompt::FocusSeveral, Command::Erase) => {
                self.focus.end();
                return Some(Next::Stay);
            }
            (Prompt::FocusSeveral, Command::Confirm | Command::FocusDigits)
            | (_, Command::Erase) => return Some(Next::Stay),
            _ => return None,
        };
        match prompt {
            Prompt::Focus | Prompt::FocusSeveral | Prompt::SelectDigit if self.refuses(digit) => {}
            Prompt::Focus => self.focus.choose(digit),
            Prompt::FocusSeveral => {
                self.focus.digits.toggle(digit);
                self.dialog = Dialog::Prompt(prompt);
            }
            Prompt::Pin => self.answer_pin_question(digit),
            Prompt::SelectDigit => self.select_digit(digit),
            Prompt::Brush => self.brush = Colour(digit),
            Prompt::RemoveNote => self.mark(Marking::RemoveNote(digit)),
        }
        Some(Next::Stay)
    }

    fn select_digit(&mut self, digit: Digit) {
        let cells = self.game.grid().cells_holding(digit) | self.cells_marked_with(digit);
        self.selection.select(cells);
        if cells.is_empty() {
            self.say(Tone::Plain, format!("No cell has a {digit} yet."));
        }
    }

    fn go_ahead(&mut self, question: Question, context: &Context) -> Next {
        let cursor = self.cursor();
        match question {
            Question::Reveal => {
                self.game.reveal(cursor);
                self.say(Tone::Plain, format!("{cursor} is {}.", self.game.answer().value(cursor)));
            }
            Question::Restart => _ = self.game.restart(),
            Question::AllSteps => {
                self.game.count_reveal();
                self.list_steps(context);
            }
            Question::Singles | Question::Skip => self.take_shortcut(question),
            Question::Finish => self.game.declare_solved(),
            Question::GiveUp => self.game.give_up(),
            Question::Walk => {
                self.game.count_reveal();
                return self.walk();
            }
        }
        Next::Stay
    }
}
