//! The game as a scene for the board widget.

use super::state::{Dialog, Play};
use crate::game::Outcome;
use crate::puzzle::{CellSet, Digit};
use crate::scene::{Accent, Highlights, Scene};
use crate::store::Settings;
use crate::tui::focus::Focus;

impl Play {
    pub(super) fn scene(&self, settings: &Settings) -> Scene<'_> {
        if self.game.is_over() {
            return self.solution_scene();
        }
        let mut scene = Scene::of_game(&self.game);
        let hint = if let Dialog::Hint(reading) = &self.dialog { Some(reading) } else { None };
        let hinting = hint.is_some_and(|reading| reading.is_on_board());
        let focus = self.focus.filter(|_| !hinting);
        let plain = !hinting && focus.is_none();
        let highlights = Highlights {
            peers: plain && settings.highlight_peers && self.selection.cells().is_empty(),
            digit: plain && settings.highlight_digit,
        };
        scene.show_cursor(self.cursor(), highlights);
        scene.selection = self.selection.cells();
        if let Some(Focus::Digit(_)) = focus {
            scene.accent(CellSet::ALL, Accent::Faded);
        }
        if let Some(focus) = focus {
            focus.mark(&mut scene, &self.game.notes());
        }
        scene.show_faults(&self.game, settings.faults());
        if let Some(reading) = hint {
            reading.mark(&mut scene);
        }
        scene
    }

    fn solution_scene(&self) -> Scene<'_> {
        let mut scene = Scene::new(self.game.puzzle(), &self.game.solution().to_grid());
        if self.game.outcome() == Some(Outcome::GaveUp) {
            scene.accent(!self.game.grid().filled() | self.game.wrong_cells(), Accent::Shown);
        }
        scene
    }

    /// The empty cells that the focus picks out.
    pub(super) fn focused_cells(&self) -> CellSet {
        match self.focus {
            Some(Focus::Digit(digit)) => self.cells_marked_with(digit),
            Some(focus) => focus.cells(&self.game.notes()),
            None => CellSet::EMPTY,
        }
    }

    /// The empty cells with the digit as a note or a corner mark.
    pub(super) fn cells_marked_with(&self, digit: Digit) -> CellSet {
        let cornered = self.game.board().cells_where(|square| square.corners.contains(digit));
        Focus::Digit(digit).cells(&self.game.notes()) | (cornered - self.game.grid().filled())
    }
}
