//! Laying out the text beside or beneath the board.

use ratatui::text::Line;

use super::cage_panel::{cage_label, combination_lines};
use super::pad::Pad;
use super::state::{Dialog, Play, Prompt, Question};
use crate::game::CageOptions;
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::widgets::layout::Ruler;
use crate::tui::widgets::strip::{Strip, strips};
use crate::tui::widgets::text::wrapped;
use crate::words::capitalised;

/// The rows of a low panel that the pad keeps its place at the foot of, if there are no more.
const LOW_ROWS: u16 = 4;

impl Play {
    pub(super) fn panel(&self, context: &Context) -> Vec<Strip> {
        let (layout, look) = (context.board_layout(), &context.look);
        match (&self.dialog, self.game.is_over(), layout.beside) {
            (Dialog::Paused, ..) => Vec::new(),
            (_, true, true) => self.finish_beside(layout.panel, look),
            (_, true, false) => self.finish_below(layout.panel, look),
            (_, false, true) => self.side_panel(context),
            (_, false, false) => self.low_panel(context),
        }
    }

    /// A few rows: whatever is most pressing, then the cage, with the pad at the bottom.
    fn low_panel(&self, context: &Context) -> Vec<Strip> {
        let panel = context.board_layout().panel;
        let mut rows = match (self.dialog_lines(context), &self.dialog) {
            (Some(rows), Dialog::None | Dialog::Prompt(_)) => rows,
            (Some(rows), _) => return rows,
            (None, _) => strips(self.status_lines(context)),
        };
        let pad = Pad::new(self, &context.look).low(panel.width);
        let room = usize::from(panel.height).saturating_sub(pad.len());
        let cage = self.cage_lines(context);
        let shown = room.saturating_sub(rows.len()).min(cage.len());
        rows.extend_from_slice(&cage[..shown]);
        if let Some(last) = rows.pop_if(|_| (1..cage.len()).contains(&shown)) {
            rows.push(last.then(0, Line::styled("…", context.look.theme.faint).into()));
        }
        if rows.len() <= room {
            let top = usize::from(panel.height.min(LOW_ROWS)).saturating_sub(pad.len());
            rows.resize(rows.len().max(top), Strip::default());
            rows.extend(pad);
        }
        rows
    }

    /// Sections that keep their places, so that the eye knows where to go.
    fn side_panel(&self, context: &Context) -> Vec<Strip> {
        let (layout, theme) = (context.board_layout(), &context.look.theme);
        let (height, mut rows) = (usize::from(layout.panel.height), Vec::new());
        if let Dialog::Hint(reading) = &self.dialog {
            rows = self.dialog_lines(context).unwrap_or_default();
            if rows.len() + 2 <= height {
                let name = Line::styled(reading.name(), theme.warning.bold());
                rows.splice(..0, [name.into(), Strip::default()]);
            }
        } else {
            if let Some(cage) = self.game.puzzle().cage_of(self.cursor()) {
                // A title that is over the panel has just said this.
                let name = Line::styled(capitalised(cage_label(cage)), theme.heading);
                rows.extend((layout.ruler != Ruler::BesideTitle).then(|| name.into()));
                rows.extend(self.cage_lines(context));
                rows.resize(rows.len().max(3) + 1, Strip::default());
            }
            let striking = matches!(self.dialog, Dialog::Striking(_));
            let dialog = self.dialog_lines(context).filter(|_| !striking);
            rows.extend(dialog.unwrap_or_else(|| strips(self.status_lines(context))));
        }
        // It ends level with the board, unless the text pushes it down or out.
        let pad = Pad::new(self, &context.look).beside(layout.panel.as_size());
        let level = usize::from(layout.board.bottom() - layout.panel.y).saturating_sub(pad.len());
        let top = level.max(rows.len() + 1);
        if top + pad.len() <= height {
            rows.resize(top, Strip::default());
            rows.extend(pad);
        }
        rows
    }

    fn dialog_lines(&self, context: &Context) -> Option<Vec<Strip>> {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let asking = |text: &str| strips(wrapped(text, panel.width, theme.warning));
        if let Some(prompt) = self.selection.prompt() {
            return Some(asking(&prompt));
        }
        Some(match &self.dialog {
            Dialog::None | Dialog::Paused | Dialog::Summary => return None,
            Dialog::Prompt(prompt) => asking(prompt_text(*prompt)),
            Dialog::Question(question) => asking(&self.question_text(*question)),
            Dialog::Thinking(_) => asking("Looking for the next step…"),
            Dialog::Hint(reading) => strips(reading.lines(panel, theme)),
            Dialog::Striking(_) => self.cage_lines(context),
            Dialog::Calculator(calculator) => calculator.lines(panel.width, theme),
        })
    }

    fn question_text(&self, question: Question) -> String {
        match question {
            Question::Reveal => {
                format!("Reveal {}? The game will count as finished with help.", self.cursor())
            }
            Question::Restart => {
                "Clear all your digits and marks, and start again? The clock keeps running."
                    .to_owned()
            }
            Question::GiveUp => "Give up? This ends the game, and shows the solution.".to_owned(),
            Question::Walk => {
                "Walk through the solution now? The game will count as finished with help."
                    .to_owned()
            }
        }
    }

    pub(super) fn cursor_cage_options(&self, context: &Context) -> Option<CageOptions> {
        let cage = self.game.puzzle().cage_of(self.cursor())?;
        self.game.cage_options(cage, context.settings.combinations_use_notes)
    }

    /// The cursor's cage's combinations, if the player wants them always or has asked for them.
    fn cage_lines(&self, context: &Context) -> Vec<Strip> {
        let chosen = if let Dialog::Striking(chosen) = self.dialog { Some(chosen) } else { None };
        let is_wanted = context.settings.list_combinations || chosen.is_some();
        // A column is kept for the sign that there are more.
        let (width, theme) = (context.board_layout().panel.width - 1, &context.look.theme);
        let options = is_wanted.then(|| self.cursor_cage_options(context)).flatten();
        options.map(|it| combination_lines(&it, chosen, width, theme)).unwrap_or_default()
    }
}

fn prompt_text(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Focus => Focus::QUESTION,
        Prompt::SelectDigit => "Select the cells with which digit?",
        Prompt::RemoveNote => "Remove which note?",
        Prompt::Brush => "Paint notes in which colour? Type its digit.",
    }
}
