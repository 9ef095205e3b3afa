//! The text beside or beneath the board.

use ratatui::text::{Line, Span};

use super::cage_panel::{cage_label, combination_lines, totals_text};
use super::finish::headline;
use super::state::{Dialog, Focus, Play, Prompt, Question, Tone};
use crate::game::{CageOptions, Colour};
use crate::puzzle::{Digit, Kind};
use crate::tui::context::Context;
use crate::tui::keys::{Command, Mode};
use crate::tui::theme::Theme;
use crate::tui::widgets::text::{flow, prose, wrapped};
use crate::words::{capitalised, joined};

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
            lines.push(self.digits_left_line(&context.look.theme));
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
            self.digits_left_chart(theme)
        } else {
            flow(self.digit_counts(theme), 24, 3)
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
        Some(match &self.dialog {
            Dialog::None => return None,
            Dialog::Paused | Dialog::Finish(_) => Lines::new(),
            Dialog::Prompt(prompt) => asking(&prompt_text(*prompt)),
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
                "Clear all your digits and marks, and start this puzzle again?".to_owned()
            }
            Question::GiveUp => "Give up? This ends the game, and shows the solution.".to_owned(),
            Question::Walk => {
                "Walk through the solution now? The game will count as finished with help."
                    .to_owned()
            }
        }
    }

    /// The one thing that most needs saying, if anything does.
    fn status_lines(&self, context: &Context) -> Lines {
        let (width, theme) = (context.board_layout().panel.width, &context.look.theme);
        match &self.reply {
            Some((Tone::Plain, text)) => return prose(text, width, theme),
            Some((Tone::Good, text)) => return wrapped(text, width, theme.good),
            Some((Tone::Bad, text)) => return wrapped(text, width, theme.error),
            None if self.game.is_over() => {
                return wrapped(&headline(&self.game), width, theme.good);
            }
            None => {}
        }
        let mut lines = self
            .fault_text(context)
            .map(|text| wrapped(&text, width, theme.error))
            .unwrap_or_default();
        if self.selection.cells().len() > 1 && self.game.puzzle().kind() == Kind::Killer {
            let totals = totals_text(&self.game.totals(self.selection.cells()));
            lines.extend(prose(&totals, width, theme).into_iter().filter(|_| !totals.is_empty()));
        }
        if matches!(self.mode, Mode::Colours | Mode::NoteColours) {
            lines.extend(self.colour_legend(width, theme));
        }
        lines.extend(self.marks_in_full(width, theme));
        if lines.is_empty()
            && let Some(text) = self.idle_text(context)
        {
            lines = wrapped(&text, width, theme.faint);
        }
        lines
    }

    /// The broken rule nearest the cursor, in words.
    fn fault_text(&self, context: &Context) -> Option<String> {
        let (cursor, full) = (self.cursor(), self.game.grid().filled().len() == 81);
        let conflicts =
            if context.settings.mark_conflicts { self.game.conflicts() } else { Vec::new() };
        let nearest =
            conflicts.iter().find(|conflict| conflict.cells.contains(cursor)).or(conflicts.first());
        match (nearest, conflicts.len()) {
            (Some(conflict), 1) => Some(format!("! {}", conflict.seen_from(cursor))),
            (Some(conflict), count) => {
                Some(format!("! {}, and {} more", conflict.seen_from(cursor), count - 1))
            }
            _ if context.settings.mark_wrong_digits && self.game.wrong_cells().contains(cursor) => {
                Some("× this digit is wrong".to_owned())
            }
            _ => full.then(|| "The grid is full, but something in it is wrong.".to_owned()),
        }
    }

    fn idle_text(&self, context: &Context) -> Option<String> {
        let key = |command| context.look.keymap.name(command);
        Some(match (self.focus, &self.game.about.author) {
            (Some(Focus::Digit(digit)), _) => {
                format!("Focus on {digit}. {} ends it.", key(Command::Close))
            }
            (Some(Focus::Pairs), _) => {
                format!("Focus on the cells with two notes. {} ends it.", key(Command::Close))
            }
            _ if self.game.moves_made() > 0 => return None,
            (_, Some(author)) => format!("By {author}"),
            _ => format!(
                "Move with the arrows and type a digit. Stuck? Press {} for a hint.",
                key(Command::Hint)
            ),
        })
    }

    /// The cursor's cell's marks, if the cell may be too narrow for them.
    fn marks_in_full(&self, width: u16, theme: &Theme) -> Lines {
        let cursor = self.cursor();
        let (square, notes) = (&self.game.board()[cursor], self.game.notes()[cursor]);
        let painted = notes.iter().filter_map(|digit| square.note_colour(digit)).count();
        let crowded =
            notes.len() + painted + square.corners.len() + usize::from(square.colour.is_some()) > 7;
        let only_ranges = square.corners.is_empty() && !square.has_colours();
        if !crowded || only_ranges || self.game.grid()[cursor].is_some() {
            return Lines::new();
        }
        let note = |digit: Digit| {
            format!(
                "{digit}{}",
                square.note_colour(digit).map(|c| c.letter().to_string()).unwrap_or_default()
            )
        };
        let parts = [
            ("notes", joined(notes.iter().map(note), " ")),
            ("corner", joined(square.corners, " ")),
        ];
        let parts = parts
            .iter()
            .filter(|(_, marks)| !marks.is_empty())
            .map(|(name, marks)| format!("{name} {marks}"));
        prose(&format!("{cursor}: {}", joined(parts, "; ")), width, theme)
    }

    fn colour_legend(&self, width: u16, theme: &Theme) -> Lines {
        let swatch = |digit: Digit| {
            let colour = Colour(digit);
            let label = match self.mode {
                Mode::Colours => format!(" {digit}{} ", colour.letter()),
                _ if colour == self.brush => format!("[{}]", colour.letter()),
                _ => format!(" {} ", colour.letter()),
            };
            Line::styled(label, theme.painted_mark(colour.index()))
        };
        flow(Digit::all().map(swatch), width, 0)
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

    /// How many more of each digit the grid needs.
    fn digits_left(&self) -> impl Iterator<Item = (Digit, usize)> + use<> {
        let grid = self.game.grid();
        Digit::all()
            .map(move |digit| (digit, 9_usize.saturating_sub(grid.cells_holding(digit).len())))
    }

    fn digit_counts(&self, theme: &Theme) -> impl Iterator<Item = Line<'static>> {
        self.digits_left().map(|(digit, left)| match left {
            0 => Line::styled(format!("{digit} ✓ "), theme.faded),
            _ => Line::from(vec![
                Span::styled(digit.to_string(), theme.heading),
                Span::styled(format!(" ×{left}"), theme.faint),
            ]),
        })
    }

    fn digits_left_line(&self, theme: &Theme) -> Line<'static> {
        let counts =
            [Line::styled("Left", theme.faint)].into_iter().chain(self.digit_counts(theme));
        flow(counts, u16::MAX, 3).pop().unwrap_or_default()
    }

    fn digits_left_chart(&self, theme: &Theme) -> Lines {
        let bar = |(digit, left): (Digit, usize)| {
            Line::from(vec![
                Span::styled(
                    format!("{digit}  "),
                    if left == 0 { theme.faded } else { theme.heading },
                ),
                Span::styled("• ".repeat(left), theme.accent),
                Span::styled("· ".repeat(9 - left), theme.faded),
                Span::styled(
                    if left == 0 { " ✓".to_owned() } else { format!(" {left}") },
                    theme.faint,
                ),
            ])
        };
        self.digits_left().map(bar).collect()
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

fn prompt_text(prompt: Prompt) -> String {
    match prompt {
        Prompt::Box => "Go to which box? They are numbered 1 to 9, in reading order.".to_owned(),
        Prompt::Row => "Go to which row?".to_owned(),
        Prompt::Column(row) => format!("Row {row}, and which column?"),
        Prompt::Focus => "Focus on which digit?".to_owned(),
        Prompt::SelectDigit => "Select the cells with which digit?".to_owned(),
        Prompt::RemoveNote => "Remove which note?".to_owned(),
    }
}
