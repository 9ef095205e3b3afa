//! Linking candidates by hand: drawing the links, how they show, and their check.

use ratatui::text::Line;

use super::hinting::HintReading;
use super::pen::Pen;
use super::state::{Dialog, Play, Tone};
use crate::game::{ChainProof, NoProof};
use crate::logic::{Claim, HandLink, Path, Strength};
use crate::puzzle::{CellSet, Digit};
use crate::scene::{NoteRole, Outline, Scene};
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Mode};
use crate::tui::lesson::mark_links;
use crate::tui::selection::Selection;
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::text::{prose, wrapped};
use crate::words::joined;

impl Play {
    /// Handles the input if it is about links, and says whether it was.
    pub(super) fn link(&mut self, input: &Input, context: &Context) -> bool {
        let command = match *input {
            Input::Command(command) => command,
            Input::Click(Target::Note(note)) if self.mode == Mode::Links => {
                self.selection = Selection::at(note.cell);
                Command::Digit(note.digit)
            }
            // A click on a note that slips is not meant to select.
            Input::Drag(_) => return self.mode == Mode::Links,
            _ => return false,
        };
        match command {
            Command::CheckChain => self.check_chain(context),
            Command::ClearLinks => {
                self.pen.lift();
                self.unless(|game| game.unlink(CellSet::ALL), "There are no links to clear.");
            }
            Command::Mode(Mode::Links) if self.mode != Mode::Links => {
                self.pen = Pen { mode_before: self.mode, ..Pen::default() };
                (self.mode, self.held, self.hides_notes) = (Mode::Links, None, false);
            }
            _ if self.mode != Mode::Links => return false,
            Command::Digit(digit) => self.pick(digit),
            Command::SwitchMode => self.pen.strength = self.pen.strength.other(),
            Command::Confirm => self.check_chain(context),
            Command::Erase => {
                let cells = self.selection.targets();
                self.pen.lift();
                self.unless(|game| game.unlink(cells), "No link starts or ends here.");
            }
            Command::Close if self.selection.clear() || self.pen.lift() => {}
            Command::Close | Command::Mode(Mode::Links) => self.mode = self.pen.mode_before,
            Command::Undo if let Some(link) = self.game.last_link() => {
                self.game.undo();
                (self.pen.from, self.pen.strength) = (Some(link.from), link.strength);
            }
            Command::Redo if self.game.redo().is_some() => {
                self.game.last_link().into_iter().for_each(|link| self.pen.go_on_from(link));
            }
            _ => return false,
        }
        true
    }

    /// Where the next link starts, if that is still a candidate.
    fn pen_point(&self) -> Option<Claim> {
        let from = self.pen.from.filter(|_| self.mode == Mode::Links)?;
        self.game.claim(from.cells, from.digit)
    }

    /// Makes the digit in the selected cells the chain's next node.
    pub(super) fn pick(&mut self, digit: Digit) {
        let cells = self.selection.targets();
        let Some(to) = self.game.claim(cells, digit) else {
            let place = cells.single().map_or("the selection".to_owned(), |cell| cell.to_string());
            return self.say(Tone::Plain, format!("{digit} is not a candidate in {place}."));
        };
        self.selection.clear();
        match self.pen_point() {
            None => self.pen.from = Some(to),
            Some(from) if from == to => _ = self.pen.lift(),
            Some(from) => {
                let link = HandLink { from, to, strength: self.pen.strength };
                self.game.toggle_link(link);
                self.pen.go_on_from(link);
            }
        }
    }

    fn check_chain(&mut self, context: &Context) {
        if self.answer_as_drawn(Command::CheckChain) {
            return;
        }
        match self.game.check_chain() {
            Ok(proof) => self.dialog = Dialog::Hint(HintReading::of_own_chain(proof)),
            Err(NoProof::NoLinks) => {
                let how = match self.mode {
                    Mode::Links => "Pick one candidate, and then another.".to_owned(),
                    _ => format!(
                        "Press {} to draw some.",
                        context.look.keymap.name(Command::Mode(Mode::Links))
                    ),
                };
                self.say(Tone::Plain, format!("There are no links to check. {how}"));
            }
            Err(NoProof::UnknownRules) => {
                self.say(Tone::Plain, "Links cannot be checked without the puzzle's rules.");
            }
            Err(NoProof::Mistake) => self.say_there_is_a_mistake(context),
            Err(NoProof::False(link, why)) => {
                self.pen.doubted = Some(link);
                self.say(
                    Tone::Bad,
                    format!("The {} link {link} is false: {why}.", link.strength.name()),
                );
            }
            Err(NoProof::Idle(why)) => {
                self.say(Tone::Plain, format!("Every link holds, but nothing is removed: {why}."));
            }
        }
    }

    pub(super) fn apply_chain(&mut self, proof: &ChainProof) {
        self.game.apply_chain(proof);
        self.pen.lift();
        self.dialog = Dialog::None;
    }

    /// Numbers the links' ends as a hint does a chain's. A note keeps its own colour.
    pub(super) fn mark_hand_links(&self, scene: &mut Scene) {
        let (links, before) = (self.game.links(), scene.cells);
        if self.hides_notes {
            return;
        }
        scene.names_cells |= self.mode == Mode::Links;
        mark_links(scene, &Path::all(&links).iter().flat_map(Path::inferences).collect::<Vec<_>>());
        for end in links.iter().flat_map(|link| [link.from, link.to]) {
            for cell in end.cells {
                if let painted @ NoteRole::Painted(_) = before[cell].role(end.digit) {
                    scene.cells[cell].set_role(end.digit, painted);
                }
            }
        }
        if let Some(from) = self.pen_point() {
            let is_linked = links.iter().any(|link| link.beyond(from).is_some());
            let role =
                if self.pen.strength == Strength::Strong { NoteRole::Off } else { NoteRole::On };
            if !is_linked {
                scene.mark(&from.candidates(), role);
            }
            scene.outline(from.cells, Outline::Hint);
        }
        if let Some(link) = self.pen.doubted.filter(|_| self.reply.is_some()) {
            scene.outline(link.cells(), Outline::Conflict);
        }
    }

    /// In link mode, what to do next and the links in Eureka notation, with their latest end kept
    /// in view.
    pub(super) fn link_lines(&self, context: &Context) -> Vec<Line<'static>> {
        if self.mode != Mode::Links {
            return Vec::new();
        }
        let (layout, theme) = (context.board_layout(), &context.look.theme);
        let (width, strength) = (layout.panel.width, self.pen.strength.name());
        let next = match self.pen_point() {
            Some(from) => format!("A {strength} link from {from} to which candidate?"),
            None => format!(
                "Start a {strength} link: type a candidate's digit in its cell, or click it."
            ),
        };
        let mut lines = wrapped(&next, width, theme.warning);
        let paths = Path::all(&self.game.links());
        let mut chain = joined(&paths, "; ");
        let room = usize::from(width) * if layout.beside { 6 } else { 1 };
        if let Some(excess) = chain.len().checked_sub(room).filter(|&excess| excess > 0) {
            let cut = chain[excess + 2..].find('(').map_or(0, |at| excess + 2 + at);
            chain.replace_range(..cut, "… ");
        }
        lines.extend(prose(&chain, width, theme).into_iter().filter(|_| !paths.is_empty()));
        lines
    }

    pub(super) fn link_keys(&self) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let has_links = !self.game.links().is_empty();
        let keys = [
            Some(key(Command::SwitchMode, self.pen.strength.other().name())),
            has_links.then(|| key(Command::Confirm, "check")),
            Some(key(Command::Close, if self.pen_point().is_some() { "let go" } else { "done" })),
            has_links.then(|| key(Command::Erase, "unlink")),
            Some(key(Command::Undo, "undo")),
            Some(key(Command::Palette, "commands")),
        ];
        keys.into_iter().flatten().collect()
    }
}
