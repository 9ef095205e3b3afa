//! A game's board and its tools, for a screen that is no game: nothing is saved or timed, and
//! nothing helps.

use super::state::{Dialog, Play};
use crate::game::Game;
use crate::puzzle::{Cell, CellSet};
use crate::scene::Scene;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{COMMANDS, Command, Group, Mode};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::strip::{Strip, strips};

pub(in crate::tui::screens) struct Desk(Play);

fn is_a_tool(command: Command) -> bool {
    use Group::{Looking, Moving, Selecting, Writing};
    let spec = COMMANDS.iter().find(|spec| spec.command == command);
    matches!(command, Command::PinSum | Command::FocusDigits)
        || spec.is_some_and(|spec| matches!(spec.group, Moving | Writing | Selecting | Looking))
}

impl Desk {
    pub(in crate::tui::screens) fn new(game: Game, context: &Context) -> Desk {
        Desk(Play::unsaved(game, context.store.new_slot()))
    }

    pub(in crate::tui::screens) fn game(&self) -> &Game {
        &self.0.game
    }

    pub(in crate::tui::screens) fn game_mut(&mut self) -> &mut Game {
        &mut self.0.game
    }

    pub(in crate::tui::screens) fn cursor(&self) -> Cell {
        self.0.cursor()
    }

    /// The cells that a marking applies to. Their selection then ends with the next move.
    pub(in crate::tui::screens) fn targets(&mut self) -> CellSet {
        self.0.selection.unpin();
        self.0.selection.targets()
    }

    pub(in crate::tui::screens) fn mode(&self) -> Mode {
        self.0.mode
    }

    pub(in crate::tui::screens) fn set_mode(&mut self, mode: Mode) {
        self.0.mode = mode;
    }

    pub(in crate::tui::screens) fn shows_notes(&self) -> bool {
        !self.0.hides_notes
    }

    pub(in crate::tui::screens) fn show_notes(&mut self, shown: bool) {
        self.0.hides_notes = !shown;
    }

    /// Whether a tool or a prompt has the keys.
    pub(in crate::tui::screens) fn is_busy(&self) -> bool {
        !matches!(self.0.dialog, Dialog::None) || self.0.selection.prompt().is_some()
    }

    pub(in crate::tui::screens) fn typing(&self) -> Typing {
        self.0.typing()
    }

    /// Gives the input to the tool or the prompt that is open, and says whether that took it.
    pub(in crate::tui::screens) fn answer(&mut self, input: &Input, context: &mut Context) -> bool {
        let play = &mut self.0;
        play.reply = None;
        play.selection.prompt().is_some() && play.selection.handle(input, play.game.puzzle())
            || play.answer_dialog(input, context).is_some()
    }

    /// Handles the input if it is work on the board, and says whether it was.
    pub(in crate::tui::screens) fn obey(&mut self, input: &Input, context: &mut Context) -> bool {
        // What the player's links prove stays on show only until the next key.
        if matches!(self.0.dialog, Dialog::Hint(_)) {
            self.0.dialog = Dialog::None;
        }
        match *input {
            _ if self.0.game.is_over() => false,
            _ if self.0.link(input, context) => true,
            Input::Command(Command::Close) => self.0.put_away(),
            Input::Command(command) if !is_a_tool(command) => false,
            _ => !matches!(self.0.obey(input, context), Next::Unhandled),
        }
    }

    pub(in crate::tui::screens) fn scene(&self, context: &Context) -> Scene<'_> {
        self.0.scene(context)
    }

    /// The lines and the keys of the tool or the prompt that is open.
    pub(in crate::tui::screens) fn dialog(
        &self,
        context: &Context,
    ) -> Option<(Vec<Strip>, Vec<KeyHint>)> {
        let is_linking = self.0.mode == Mode::Links;
        let links = || is_linking.then(|| strips(self.0.status_lines(context)));
        Some((self.0.dialog_lines(context).or_else(links)?, self.0.keys(context)))
    }

    /// The answer to the last key, or the sums of the selection.
    pub(in crate::tui::screens) fn status(&self) -> Option<String> {
        self.0.reply.as_ref().map(|(_, text)| text.clone()).or_else(|| self.0.totals())
    }

    /// The combinations of the cursor's cage and clues, and of any sum pinned there.
    pub(in crate::tui::screens) fn cage_lines(&self, context: &Context) -> Vec<Strip> {
        [self.0.cage_lines(context), self.0.clue_lines(context, 2)].concat()
    }
}
