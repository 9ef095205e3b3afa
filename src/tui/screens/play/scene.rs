//! The game as a scene for the board widget.

use super::milestones::Milestone;
use super::state::{Dialog, Play, Tone};
use crate::game::Outcome;
use crate::puzzle::{CellSet, Digit, Grid};
use crate::scene::{Accent, Highlights, Offer, Scene};
use crate::store::Settings;
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::keys::Mode;

impl Play {
    pub(super) fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene =
            if self.game.is_over() { self.solution_scene() } else { self.playing_scene(context) };
        if let Some((flourish, progress)) = self.flourish.zip(context.animation.progress()) {
            flourish.mark(&mut scene, progress);
        }
        scene
    }

    fn playing_scene(&self, context: &Context) -> Scene<'_> {
        let (mut scene, settings) = (Scene::of_game(&self.game), &context.settings);
        if self.hides_notes {
            scene.hide_notes();
        }
        let hint = if let Dialog::Hint(reading) = &self.dialog { Some(reading) } else { None };
        let steps = if let Dialog::Steps(list) = &self.dialog { Some(list) } else { None };
        let hinting = hint.is_some_and(|reading| reading.is_on_board()) || steps.is_some();
        let focus = if hinting { Focus::default() } else { self.focus };
        let plain = !hinting && !focus.is_on();
        let highlights = Highlights {
            peers: plain && settings.highlight_peers && self.selection.cells().is_empty(),
            digit: plain && settings.highlight_digit && self.held.is_none(),
        };
        scene.show_cursor(self.cursor(), highlights);
        self.selection.mark(&mut scene);
        if let Some(held) = self.held.filter(|_| plain && self.mode != Mode::Colours) {
            scene.highlight(held);
        }
        let reached = Milestone::reached(self.game.puzzle(), &self.game.grid());
        scene.finished = reached.into_iter().filter_map(Milestone::unit).collect();
        scene.offer = self.offer(settings);
        if !focus.digits.is_empty() {
            scene.accent(self.game.puzzle().geometry().cells(), Accent::Faded);
        }
        focus.mark(&mut scene, &self.game.notes());
        if !hinting {
            self.mark_pins(&mut scene);
            self.mark_hand_links(&mut scene);
        }
        scene.show_faults(&self.game, settings.faults());
        if let Some(reading) = hint {
            reading.mark(&mut scene);
        }
        steps.inspect(|list| list.mark(&mut scene));
        self.totals().inspect(|totals| scene.point_out(totals));
        match &self.reply {
            Some((Tone::Bad, reply)) => scene.point_out(reply),
            // The cursor's cell needs no finding.
            Some((Tone::Plain, reply)) if !reply.contains(&self.cursor().to_string()) => {
                scene.point_out(reply);
            }
            _ => {}
        }
        scene
    }

    /// Which notes of the cursor's cell a click would act on.
    fn offer(&self, settings: &Settings) -> Offer {
        let is_plain = matches!(self.dialog, Dialog::None) && self.selection.cells().is_empty();
        match self.mode {
            _ if !settings.mouse || !is_plain || self.held.is_some() || self.hides_notes => {
                Offer::Nothing
            }
            Mode::Links => Offer::AllNotes,
            Mode::Notes => Offer::EveryPlace,
            Mode::Digits | Mode::NoteColours => Offer::WrittenNotes,
            Mode::Corners | Mode::Colours => Offer::Nothing,
        }
    }

    fn solution_scene(&self) -> Scene<'_> {
        let (solution, grid) = (self.game.answer(), self.game.grid());
        let shown = Grid::from_fn(|cell| solution[cell].or(grid[cell]));
        let mut scene = Scene::new(self.game.puzzle(), &shown);
        if self.game.outcome() == Some(Outcome::GaveUp) {
            scene.accent(self.game.open_cells() | self.game.wrong_cells(), Accent::Shown);
        }
        scene
    }

    /// The empty cells that the focus picks out.
    pub(super) fn focused_cells(&self) -> CellSet {
        let marked = self.focus.digits.iter().map(|digit| self.cells_marked_with(digit));
        marked.chain([self.focus.cells(&self.game.notes())]).collect()
    }

    /// The empty cells with the digit as a note or a corner mark.
    pub(super) fn cells_marked_with(&self, digit: Digit) -> CellSet {
        let cornered = self.game.board().cells_where(|square| square.corners.contains(digit));
        self.game.notes().cells_where(|notes| notes.contains(digit))
            | (cornered - self.game.grid().filled())
    }
}
