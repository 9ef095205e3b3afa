//! How far the player has got with a puzzle, and its mark in a list or a calendar.

use std::time::Duration;

use ratatui::text::{Line, Span};

use super::text::clock;
use crate::store::SavedGame;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Standing {
    #[default]
    Unplayed,
    Started {
        percent: usize,
        elapsed: Duration,
    },
    Solved,
}

impl Standing {
    /// A puzzle that was solved once stays solved while it is played again.
    pub(in crate::tui) fn new(solved: bool, game: Option<&SavedGame>) -> Standing {
        match game {
            _ if solved => Standing::Solved,
            Some(game) => {
                Standing::Started { percent: game.percent_filled(), elapsed: game.elapsed }
            }
            None => Standing::Unplayed,
        }
    }

    /// The marks differ in shape, in ASCII too.
    pub(in crate::tui) fn mark(self, theme: &Theme) -> Span<'static> {
        match self {
            Standing::Unplayed => Span::styled("·", theme.faint),
            Standing::Started { .. } => Span::styled("…", theme.warning.bold()),
            Standing::Solved => Span::styled("✓", theme.good),
        }
    }

    /// The mark, and what it means.
    pub(in crate::tui) fn line(self, theme: &Theme) -> Line<'static> {
        let words = match self {
            Standing::Unplayed => " not started".to_owned(),
            Standing::Started { percent, elapsed } => {
                format!(" started: {percent}% in {}", clock(elapsed))
            }
            Standing::Solved => " solved".to_owned(),
        };
        Line::from(vec![self.mark(theme), Span::raw(words)])
    }
}
