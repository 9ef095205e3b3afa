//! Help that gives steps away: hints, the list of all steps, and the shortcuts past routine work.

use super::hinting::HintReading;
use super::state::{Dialog, Play, Question, Tone};
use super::step_list::StepList;
use crate::game::{Hint, NoShortcut, Shortcut, Verdict};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::Route;
use crate::tui::screen::Next;
use crate::words::counted;

impl Play {
    /// Handles the command if it asks for such help, and says whether it did.
    pub(super) fn ask_for_steps(&mut self, command: Command, context: &mut Context) -> bool {
        match command {
            Command::AllSteps if self.game.check() == Verdict::Solvable => {
                match self.game.help().is_none() {
                    true => self.dialog = Dialog::Question(Question::AllSteps),
                    false => self.list_steps(context),
                }
            }
            // No step can be trusted until the mistake is mended, and the hint leads to it.
            Command::Hint | Command::DifferentHint | Command::AllSteps => {
                let game = self.game.clone();
                self.hints_given.clear();
                let task = context.workers.spawn(move |cancel| game.hint(cancel).map(Some));
                self.dialog = Dialog::Thinking(task);
            }
            Command::UniquenessHints => {
                context.switch_setting("uniqueness-hints");
                self.game.assists = context.settings.assists();
                let verb = if self.game.assists.uniqueness_hints { "may use" } else { "leave out" };
                self.say(Tone::Plain, format!("Hints now {verb} uniqueness techniques."));
            }
            Command::FillSingles => self.offer_shortcut(Question::Singles, context),
            Command::SkipToHardStep => self.offer_shortcut(Question::Skip, context),
            _ => return false,
        }
        true
    }

    pub(super) fn list_steps(&mut self, context: &Context) {
        self.dialog = Dialog::Steps(StepList::new(&self.game, &context.workers));
    }

    /// Shows the hint that a search has come back with.
    pub(super) fn receive_hint(&mut self, hint: Option<Hint>, context: &mut Context) {
        let Some(hint) = hint else {
            self.dialog = Dialog::None;
            return self.say(Tone::Plain, "No different step is left in this position.");
        };
        if let Hint::Step(advice) = &hint {
            self.hints_given.push(advice.step.effect);
        }
        if self.last_hint.replace(hint.clone()).as_ref() != Some(&hint) {
            self.game.take_hint(&hint);
            self.store(context);
        }
        self.dialog = Dialog::Hint(HintReading::new(hint, &self.game, &context.look.keymap));
    }

    /// The hint stays open while the cursor moves, so that the player can act on it themselves.
    pub(super) fn answer_hint(&mut self, command: Command, context: &Context) -> Option<Next> {
        let Dialog::Hint(reading) = &mut self.dialog else { return None };
        match (command, reading.hint.clone()) {
            (Command::Hint | Command::PageDown, _) => reading.forward(context.board_layout().panel),
            (Command::HintBack | Command::PageUp, _) => reading.back(),
            (Command::DifferentHint, _) if reading.own_chain.is_some() => return None,
            (Command::DifferentHint, Hint::Step(_)) => {
                let (game, given) = (self.game.clone(), self.hints_given.clone());
                self.dialog = Dialog::Thinking(context.workers.spawn(move |cancel| {
                    Ok(game.different_step(&given, cancel)?.map(|it| Hint::Step(Box::new(it))))
                }));
            }
            (Command::Learn, Hint::Step(advice)) => {
                return Some(Next::Go(Route::Learn(Some(advice.step.technique))));
            }
            (Command::Confirm, hint) => match reading.own_chain.take() {
                Some(proof) => self.apply_chain(&proof),
                None => self.follow(&hint),
            },
            (Command::Erase, Hint::Mistake { first, .. }) if reading.is_at_last_stage() => {
                _ = self.game.mend(first)
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn follow(&mut self, hint: &Hint) {
        self.game.apply_hint(hint);
        if let Some(cell) = hint.cell_to_fill() {
            self.selection.move_to(cell);
        }
    }

    pub(super) fn answer_steps(
        &mut self,
        mut list: StepList,
        input: &Input,
        context: &Context,
    ) -> Option<Next> {
        let is_handled = list.handle(input, context.board_layout().panel);
        let next = match (input, list.chosen()) {
            _ if is_handled => Next::Stay,
            (Input::Command(Command::AllSteps), _) => return Some(Next::Stay),
            (Input::Command(Command::Confirm), Some(advice)) => {
                let hint = Hint::Step(Box::new(advice.clone()));
                self.game.take_hint(&hint);
                self.follow(&hint);
                return Some(Next::Stay);
            }
            (Input::Command(Command::Learn), Some(advice)) => {
                Next::Go(Route::Learn(Some(advice.step.technique)))
            }
            (Input::Command(Command::Help | Command::Palette | Command::Redraw), _) => {
                Next::Unhandled
            }
            _ => return None,
        };
        self.dialog = Dialog::Steps(list);
        Some(next)
    }

    fn shortcut(&self, which: Question) -> Result<Shortcut, NoShortcut> {
        if which == Question::Singles {
            self.game.singles()
        } else {
            self.game.way_to_the_hard_step()
        }
    }

    /// It asks first if this is the game's first help, which undo does not give back.
    fn offer_shortcut(&mut self, which: Question, context: &Context) {
        let key = |command| context.look.keymap.name(command);
        match self.shortcut(which) {
            Ok(_) if self.game.help().is_none() => self.dialog = Dialog::Question(which),
            Ok(shortcut) => self.take(which, &shortcut),
            Err(NoShortcut::Mistake) => self.say_there_is_a_mistake(context),
            Err(NoShortcut::NoSingles) => self.say(Tone::Plain, "There is no single to fill in."),
            Err(NoShortcut::OnlySingles) => {
                let singles = key(Command::FillSingles);
                self.say(
                    Tone::Plain,
                    format!("Only singles are left. Press {singles} to fill them in."),
                );
            }
            Err(NoShortcut::AtTheHardStep) => {
                self.say(Tone::Plain, "There is nothing to skip: the hard step is next.");
            }
        }
    }

    /// Takes the shortcut that the player has agreed to.
    pub(super) fn take_shortcut(&mut self, which: Question) {
        if let Ok(shortcut) = self.shortcut(which) {
            self.take(which, &shortcut);
        }
    }

    fn take(&mut self, which: Question, shortcut: &Shortcut) {
        self.game.take_shortcut(shortcut);
        self.hides_notes &= which == Question::Singles;
        self.say(
            Tone::Plain,
            match (which, shortcut.digits) {
                (Question::Singles, count) => format!("Filled in {}.", counted(count, "single")),
                (_, 0) => "The notes are up to date. The hard step is next.".to_owned(),
                (_, count) => {
                    format!(
                        "Entered {} and the notes. The hard step is next.",
                        counted(count, "digit")
                    )
                }
            },
        );
    }

    pub(super) fn say_there_is_a_mistake(&mut self, context: &Context) {
        let hint = context.look.keymap.name(Command::Hint);
        self.say(
            Tone::Bad,
            format!("There is a mistake on the board. Press {hint} to find it first."),
        );
    }
}
