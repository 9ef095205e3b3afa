//! Laying out the text beside or beneath the board.

use ratatui::text::Line;

use super::pad::Pad;
use super::state::{Dialog, Play, Prompt, Question};
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::widgets::strip::{Strip, strips};
use crate::tui::widgets::text::wrapped;

/// In a low panel with more rows than this, the pad stays near the board until text pushes it down.
const LOW_ROWS: usize = 4;
/// The rows of a side panel that are kept for the cursor's clues, whether it is on any or not.
const CLUE_ROWS: usize = 4;

impl Play {
    pub(super) fn panel(&self, context: &Context) -> Vec<Strip> {
        let (layout, look) = (context.board_layout(), &context.look);
        match (&self.dialog, self.game.is_over(), layout.beside) {
            (Dialog::Paused, ..) => Vec::new(),
            (Dialog::Steps(list), ..) => list.lines(layout.panel, &look.theme),
            (Dialog::Reading(it), ..) => self.in_panel(it.subject, context).unwrap_or_default(),
            (_, true, true) => self.finish_beside(layout.panel, look),
            (_, true, false) => self.finish_below(layout.panel, look),
            (_, false, true) => self.side_panel(context),
            (_, false, false) => self.low_panel(context),
        }
    }

    /// A few rows: whatever is most pressing, then the cage and the clues, with the pad at the bottom.
    /// The pad gives way to text, unless the player depends on it.
    fn low_panel(&self, context: &Context) -> Vec<Strip> {
        let panel = context.board_layout().panel;
        let mut rows = match (self.dialog_lines(context), &self.dialog) {
            (Some(rows), Dialog::None | Dialog::Prompt(_)) => rows,
            (Some(rows), _) => return rows,
            (None, _) => strips(self.status_lines(context)),
        };
        let pressing = rows.len();
        rows.extend(self.cage_lines(context));
        let pad = Pad::new(self, context).low(panel.width);
        let height = usize::from(panel.height);
        let spare = height.saturating_sub(rows.len() + usize::from(self.uses_mouse) * pad.len());
        rows.extend(self.clue_lines(context, spare.max(1)));
        let is_needed = self.uses_mouse || pad.len() > 1 && pressing + pad.len() <= height;
        let pad = if is_needed || rows.len() + pad.len() <= height { pad } else { Vec::new() };
        let room = height.saturating_sub(pad.len());
        if rows.len() > room {
            rows.truncate(room);
            let more = Line::styled("…", context.look.theme.faint).into();
            let last = rows.pop_if(|_| room != pressing).map(|last| last.then(0, more));
            rows.extend(last);
        }
        rows.resize(rows.len().max(room.min(LOW_ROWS - pad.len())), Strip::default());
        rows.extend(pad);
        rows
    }

    /// Sections that keep their places, so that the eye knows where to go.
    fn side_panel(&self, context: &Context) -> Vec<Strip> {
        let layout = context.board_layout();
        let (height, mut rows) = (usize::from(layout.panel.height), Vec::new());
        if let Dialog::Hint(_) = &self.dialog {
            rows = self.dialog_lines(context).unwrap_or_default();
        } else {
            rows.extend(self.cage_lines(context));
            if !rows.is_empty() || self.game.puzzle().cage_of(self.cursor()).is_some() {
                rows.resize(rows.len().max(3) + 1, Strip::default());
            }
            if self.game.puzzle().clues().iter().any(|clue| !clue.cells.is_empty())
                || !self.game.puzzle().geometry().added_units().is_empty()
            {
                rows.pop_if(|row| row.width() == 0);
                rows.extend(self.clue_lines(context, height / 3));
                rows.resize(rows.len().max(CLUE_ROWS) + 1, Strip::default());
            }
            let striking = matches!(self.dialog, Dialog::Striking { .. });
            let dialog = self.dialog_lines(context).filter(|_| !striking);
            rows.extend(dialog.unwrap_or_else(|| strips(self.status_lines(context))));
        }
        // It ends level with the board, unless the text pushes it down or out.
        let pad = Pad::new(self, context).beside(layout.panel.as_size());
        let level = usize::from(layout.board.bottom() - layout.panel.y).saturating_sub(pad.len());
        let top = level.max(rows.len() + 1);
        if top + pad.len() <= height {
            rows.resize(top, Strip::default());
            rows.extend(pad);
        }
        rows
    }

    pub(super) fn dialog_lines(&self, context: &Context) -> Option<Vec<Strip>> {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let asking = |text: &str| strips(wrapped(text, panel.width, theme.warning));
        if let Some(prompt) = self.selection.prompt() {
            return Some(asking(&prompt));
        }
        Some(match &self.dialog {
            Dialog::None | Dialog::Paused | Dialog::Summary | Dialog::Steps(_) => return None,
            Dialog::Prompt(prompt) => asking(&self.prompt_text(*prompt)),
            Dialog::Question(question) => asking(&self.question_text(*question)),
            Dialog::Thinking(_) => asking("Looking for the next step…"),
            Dialog::Hint(reading) => strips(reading.lines(panel, theme)),
            Dialog::Reading(it) => (self.in_panel(it.subject, context))
                .unwrap_or_else(|| self.text(it.subject, panel.width, false, context)),
            Dialog::Striking { .. } => self.cage_lines(context),
            Dialog::Calculator(calculator) => calculator.lines(panel.width, theme),
        })
    }

    fn prompt_text(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Focus => Focus::QUESTION.to_owned(),
            Prompt::FocusSeveral if self.focus.is_on() => {
                format!("Focus on {}. Type a digit to add it or to drop it.", self.focus)
            }
            Prompt::FocusSeveral => "Focus on which digits?".to_owned(),
            Prompt::Pin => self.pin_question(),
            Prompt::SelectDigit => "Select the cells with which digit?".to_owned(),
            Prompt::RemoveNote => "Remove which note?".to_owned(),
            Prompt::Brush => "Paint notes in which colour? Type its digit.".to_owned(),
        }
    }

    fn question_text(&self, question: Question) -> String {
        let helping = |question: &str| match self.game.help().is_none() {
            true => format!("{question} The game will count as finished with help."),
            false => question.to_owned(),
        };
        match question {
            Question::Reveal => helping(&format!("Reveal {}?", self.cursor())),
            Question::Restart => {
                "Clear all your digits and marks, and start again? The clock keeps running."
                    .to_owned()
            }
            Question::AllSteps => helping("List all steps?"),
            Question::Singles => helping("Fill in the singles?"),
            Question::Skip => helping("Skip to the hard step?"),
            Question::Finish => {
                "The grid is full, but ninefold cannot check these rules. Count it as solved?"
                    .to_owned()
            }
            Question::GiveUp if self.game.answer().filled().is_empty() => {
                "Give up? This ends the game. There is no solution to show.".to_owned()
            }
            Question::GiveUp => "Give up? This ends the game, and shows the solution.".to_owned(),
            Question::Walk => helping("Walk through the solution now?"),
        }
    }
}
