//! The play screen's place in the event loop: input, finished tasks, the timer and saving.

use std::time::Duration;

use super::state::{Dialog, Play};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen, Typing};

/// A move is saved at once. The cursor and the timer matter less, and would keep the disk busy.
const SAVE_CURSOR_AFTER: Duration = Duration::from_secs(1);
const SAVE_TIME_AFTER: Duration = Duration::from_secs(10);

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        (self.reply, self.pen.doubted) = (None, None);
        if self.selection.prompt().is_some() && self.selection.handle(&input, self.game.puzzle()) {
            return Next::Stay;
        }
        let (before, grid) = (self.game.revision(), self.game.grid());
        let next =
            self.answer_dialog(&input, context).unwrap_or_else(|| self.obey(&input, context));
        let moved = self.game.revision() != before;
        // The hint is about a board that is no more, or the panel is needed for a reply.
        if matches!(self.dialog, Dialog::Hint(_)) && (moved || self.reply.is_some()) {
            self.dialog = Dialog::None;
        }
        if moved {
            self.after_move(context);
            self.celebrate(&grid, context);
            if self.game.grid() != grid {
                self.offer_to_finish();
            }
        }
        next
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if context.playing.as_ref() != Some(self.slot.id()) {
            return Next::Close;
        }
        if let Some(Ok(rating)) = self.grading.as_ref().and_then(|grading| grading.take()) {
            if self.game.about.grade != rating.grade() {
                self.game.about.grade = rating.grade();
                self.store(context);
            }
            self.rating = Some(rating);
        }
        if let Dialog::Thinking(task) = &self.dialog
            && let Some(Ok(hint)) = task.take()
        {
            self.receive_hint(hint, context);
        }
        if let Dialog::Steps(list) = &mut self.dialog {
            list.update(&self.game, &context.workers);
        }
        if let Some(lookup) = &mut self.lookup {
            lookup.update();
        }
        let (cursor, time) = self.saved;
        let patience = if cursor == self.cursor() { SAVE_TIME_AFTER } else { SAVE_CURSOR_AFTER };
        if self.game.elapsed() >= time.saturating_add(patience) {
            self.store(context);
        }
        Next::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        self.game.assists = context.settings.assists();
    }

    fn save(&mut self, context: &mut Context) {
        let is_open = context.playing.as_ref() == Some(self.slot.id());
        if is_open && !self.game.is_over() {
            self.store(context);
        }
    }

    fn is_asking(&self) -> bool {
        matches!(self.dialog, Dialog::Question(_))
    }

    fn is_waiting(&self) -> bool {
        match &self.dialog {
            Dialog::Steps(list) => list.is_waiting(),
            dialog => matches!(dialog, Dialog::Thinking(_)),
        }
    }

    fn typing(&self) -> Typing {
        if matches!(self.dialog, Dialog::Calculator(_)) {
            Typing::Figures
        } else {
            Typing::Commands
        }
    }

    fn timer(&self) -> Option<Duration> {
        let stopped = self.game.is_over() || matches!(self.dialog, Dialog::Paused);
        (!stopped).then(|| self.game.elapsed())
    }

    fn add_time(&mut self, played: Duration) {
        self.game.add_time(played);
    }
}
