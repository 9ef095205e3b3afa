//! Laying out the text beside or beneath the board.

use ratatui::text::{Line, Span};

use super::cage_panel::{cage_label, combination_lines};
use super::digits_left;
use super::state::{Dialog, Play, Prompt, Question};
use crate::game::CageOptions;
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::keys::{Command, Mode};
use crate::tui::widgets::text::wrapped;
use crate::words::capitalised;

type Lines = Vec<Line<'static>>;

impl Play {
    pub(super) fn panel(&self, context: &Context) -> Lines {
        if context.board_layout().beside {
            self.side_panel(context)
        } else {
            self.low_panel(context)
        }
    }

    /// A few rows: whatever is most pressing, then the cage, with the digits left at the bottom.
    fn low_panel(&self, context: &Context) -> Lines {
        let panel = context.board_layout().panel;
        if let Some(lines) = self.dialog_lines(context) {
            return lines;
        }
        let mut lines = self.status_lines(context);
        lines.extend(self.cage_lines(context));
        let rows = usize::from(panel.height.min(3));
        if lines.len() < usize::from(panel.height) && !self.game.is_over() {
            lines.resize(lines.len().max(rows - 1), Line::default());
            lines.push(digits_left::line(&self.game.grid(), &context.look.theme));
        }
        lines
    }

    /// Sections that keep their places, so that the eye knows where to go.
    fn side_panel(&self, context: &Context) -> Lines {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let heading = |text: String| Line::styled(text, theme.heading);
        let mut lines = Lines::new();
        if let Dialog::Hint(reading) = &self.dialog {
            lines = self.dialog_lines(context).unwrap_or_default();
            if lines.len() + 2 <= usize::from(panel.height) {
                lines.splice(
                    ..0,
                    [Line::styled(reading.name(), theme.warning.bold()), Line::default()],
                );
            }
        } else {
            if let Some(cage) =
                self.game.puzzle().cage_of(self.cursor()).filter(|_| self.shows_cage())
            {
                lines.push(heading(capitalised(cage_label(cage))));
                lines.extend(self.cage_lines(context));
                lines.resize(lines.len().max(4), Line::default());
                lines.push(Line::default());
            }
            let striking = matches!(self.dialog, Dialog::Striking(_));
            lines.extend(
                self.dialog_lines(context)
                    .filter(|_| !striking)
                    .unwrap_or_else(|| self.status_lines(context)),
            );
        }
        if matches!(self.dialog, Dialog::Paused) || self.game.is_over() {
            return lines;
        }
        let roomy = panel.height > 30;
        let mut footer = vec![heading("Digits left".to_owned())];
        footer.extend(if roomy {
            digits_left::chart(&self.game.grid(), theme)
        } else {
            digits_left::block(&self.game.grid(), theme)
        });
        if roomy {
            footer.extend([Line::default(), heading("Modes".to_owned())]);
            footer.extend(self.mode_lines(context));
        }
        if let Some(gap) = usize::from(panel.height).checked_sub(lines.len() + footer.len() + 1) {
            lines.extend(std::iter::repeat_n(Line::default(), gap + 1).chain(footer));
        }
        lines
    }

    fn dialog_lines(&self, context: &Context) -> Option<Lines> {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let asking = |text: &str| wrapped(text, panel.width, theme.warning);
        if let Some(prompt) = self.selection.prompt() {
            return Some(asking(&prompt));
        }
        Some(match &self.dialog {
            Dialog::None => return None,
            Dialog::Paused | Dialog::Finish(_) => Lines::new(),
            Dialog::Prompt(prompt) => asking(prompt_text(*prompt)),
            Dialog::Question(question) => asking(&self.question_text(*question)),
            Dialog::Thinking(_) => asking("Looking for the next step…"),
            Dialog::Hint(reading) => reading.lines(panel, theme),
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

    fn shows_cage(&self) -> bool {
        !self.game.is_over() && !matches!(self.dialog, Dialog::Paused)
    }

    pub(super) fn cursor_cage_options(&self, context: &Context) -> Option<CageOptions> {
        let cage = self.game.puzzle().cage_of(self.cursor())?;
        self.game.cage_options(cage, context.settings.combinations_use_notes)
    }

    fn cage_lines(&self, context: &Context) -> Lines {
        let chosen = if let Dialog::Striking(chosen) = self.dialog { Some(chosen) } else { None };
        let lines = |options| {
            combination_lines(
                &options,
                chosen,
                context.board_layout().panel.width,
                &context.look.theme,
            )
        };
        self.cursor_cage_options(context)
            .filter(|_| self.shows_cage())
            .map(lines)
            .unwrap_or_default()
    }

    fn mode_lines(&self, context: &Context) -> Lines {
        let theme = &context.look.theme;
        let line = |mode: Mode| {
            let key = Span::styled(
                format!("{}  ", context.look.keymap.name(Command::Mode(mode))),
                theme.accent,
            );
            let (style, pointer) =
                if mode == self.mode { (theme.heading, " ‹") } else { (theme.faint, "") };
            Line::from(vec![key, Span::styled(format!("{}{pointer}", mode.name()), style)])
        };
        Mode::ALL.map(line).to_vec()
    }
}

fn prompt_text(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Focus => Focus::QUESTION,
        Prompt::SelectDigit => "Select the cells with which digit?",
        Prompt::RemoveNote => "Remove which note?",
    }
}
