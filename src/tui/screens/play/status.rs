//! What the panel says when no dialog is open: a reply, a broken rule, a selection's sums.

use ratatui::text::Line;

use super::cage_panel::totals_text;
use super::finish::headline;
use super::state::{Play, Tone};
use crate::game::Colour;
use crate::puzzle::{Digit, Kind};
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::keys::{Command, Mode};
use crate::tui::theme::Theme;
use crate::tui::widgets::text::{flow, prose, wrapped};
use crate::words::joined;

impl Play {
    /// A reply stands alone. Otherwise, whatever applies, the most pressing first.
    pub(super) fn status_lines(&self, context: &Context) -> Vec<Line<'static>> {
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
    fn marks_in_full(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let cursor = self.cursor();
        let (square, notes) = (&self.game.board()[cursor], self.game.notes()[cursor]);
        let painted = notes.iter().filter_map(|digit| square.note_colour(digit)).count();
        let crowded =
            notes.len() + painted + square.corners.len() + usize::from(square.colour.is_some()) > 7;
        let only_ranges = square.corners.is_empty() && !square.has_colours();
        if !crowded || only_ranges || self.game.grid()[cursor].is_some() {
            return Vec::new();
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

    fn colour_legend(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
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
}
