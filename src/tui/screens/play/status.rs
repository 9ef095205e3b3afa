//! What the panel says when no dialog is open: a reply, a broken rule, a selection's sums.

use ratatui::text::Line;

use super::cage_panel::totals_text;
use super::state::{Play, Tone};
use crate::game::Colour;
use crate::order::Order;
use crate::puzzle::{Conflict, Digit};
use crate::scene::CellView;
use crate::tui::context::Context;
use crate::tui::keys::Command;
use crate::tui::widgets::board::shows_whole;
use crate::tui::widgets::text::{prose, wrapped};
use crate::words::{capitalised, joined, spelled};

impl Play {
    /// A reply stands alone. Otherwise, whatever applies, the most pressing first.
    pub(super) fn status_lines(&self, context: &Context) -> Vec<Line<'static>> {
        let (width, theme) = (context.board_layout().panel.width, &context.look.theme);
        match &self.reply {
            Some((Tone::Quiet, text)) => return wrapped(text, width, theme.faint),
            Some((Tone::Plain, text)) => return prose(text, width, theme),
            Some((Tone::Good, text)) => return wrapped(text, width, theme.good),
            Some((Tone::Bad, text)) => return wrapped(text, width, theme.error),
            None => {}
        }
        let mut lines = self
            .fault_text(context)
            .map(|text| wrapped(&text, width, theme.error))
            .unwrap_or_default();
        lines.extend(self.totals().iter().flat_map(|totals| prose(totals, width, theme)));
        lines.extend(self.link_lines(context));
        lines.extend(self.marks_in_full(context));
        if lines.is_empty()
            && let Some(text) = self.idle_text(context)
        {
            lines = wrapped(&text, width, theme.faint);
        }
        lines
    }

    /// The sums of a selection of several cells in a killer or a variant.
    pub(super) fn totals(&self) -> Option<String> {
        let cells = self.selection.cells();
        let puzzle = self.game.puzzle();
        let applies = cells.len() > 1 && (puzzle.has_cages() || !puzzle.clues().is_empty());
        applies.then(|| totals_text(&self.game.totals(cells))).filter(|text| !text.is_empty())
    }

    /// The broken rules in words, those at the cursor first.
    fn fault_text(&self, context: &Context) -> Option<String> {
        let (cursor, full) = (self.cursor(), self.game.open_cells().is_empty());
        let mut conflicts =
            if context.settings.mark_conflicts { self.game.conflicts() } else { Vec::new() };
        conflicts.order_by_key(|conflict| !conflict.cells.contains(cursor));
        let said = |conflict: &Conflict| conflict.seen_from(cursor);
        match conflicts.as_slice() {
            [only] => Some(format!("A rule is broken: {}.", said(only))),
            [first, second] => {
                Some(format!("Two rules are broken: {}, and {}.", said(first), said(second)))
            }
            [first, ..] => {
                let count = capitalised(spelled(conflicts.len()));
                Some(format!("{count} rules are broken. One of them: {}.", said(first)))
            }
            _ if context.settings.mark_wrong_digits && self.game.wrong_cells().contains(cursor) => {
                Some("This digit is wrong.".to_owned())
            }
            _ if self.game.may_be_solved() => None,
            _ => full.then(|| "The grid is full, but something in it is wrong.".to_owned()),
        }
    }

    fn idle_text(&self, context: &Context) -> Option<String> {
        let key = |command| context.look.keymap.name(command);
        Some(match (self.focus, &self.game.about.author) {
            _ if let Some(held) = self.held => format!(
                "Holding {held}: click cells to write it, or choose another. {} lets go.",
                key(Command::Close)
            ),
            _ if self.hides_notes => {
                format!("Notes are hidden. {} shows them again.", key(Command::HideNotes))
            }
            (focus, _) if focus.is_on() => {
                format!("Focus on {focus}. {} ends it.", key(Command::Close))
            }
            _ if self.game.may_be_solved() => {
                format!("The grid is full. If it is right, press {}.", key(Command::Check))
            }
            _ if self.game.moves_made() > 0 => return None,
            (_, Some(author)) => format!("By {author}"),
            _ if self.is_as_drawn() => format!("Press {} for the rules.", key(Command::Rules)),
            _ => format!(
                "Move with the arrows and type a digit. Stuck? Press {} for a hint.",
                key(Command::Hint)
            ),
        })
    }

    /// The cursor's cell's marks, if the cell has no room to show them all.
    fn marks_in_full(&self, context: &Context) -> Vec<Line<'static>> {
        let (layout, cursor) = (context.board_layout(), self.cursor());
        let view = CellView::of_game(&self.game, cursor, self.game.notes()[cursor]);
        if self.hides_notes || shows_whole(&view, layout.cell_size, &context.look) {
            return Vec::new();
        }
        let (square, notes) = (&self.game.board()[cursor], view.notes);
        let note = |digit: Digit| {
            format!(
                "{digit}{}",
                square.note_colour(digit).map(|c| c.letter().to_string()).unwrap_or_default()
            )
        };
        let parts = [
            ("notes", joined(notes.iter().map(note), " ")),
            ("corner", joined(square.corners, " ")),
            ("colour", joined(view.colours.into_iter().flatten().map(Colour::letter), " ")),
        ];
        let parts = parts
            .iter()
            .filter(|(_, marks)| !marks.is_empty())
            .map(|(name, marks)| format!("{name} {marks}"));
        prose(
            &format!("{cursor}: {}", joined(parts, "; ")),
            layout.panel.width,
            &context.look.theme,
        )
    }
}
