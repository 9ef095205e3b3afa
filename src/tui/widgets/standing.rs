//! How far the player has got with a puzzle, and its mark in a list or a calendar.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::text::{Line, Span};

use super::text::clock;
use crate::daily::Daily;
use crate::store::{SavedGame, Streaks};
use crate::tui::theme::Theme;
use crate::words::counted;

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

    /// That of a daily, given the dailies that are solved and the games in progress.
    pub(in crate::tui) fn of_daily(
        daily: Daily,
        solved: &HashSet<Daily>,
        started: &[SavedGame],
    ) -> Standing {
        let is_that = |game: &&SavedGame| Daily::of(&game.about, game.kind()) == Some(daily);
        Standing::new(solved.contains(&daily), started.iter().find(is_that))
    }

    /// How much is filled in, if it is under way.
    pub(in crate::tui) fn percent(self) -> Option<usize> {
        if let Standing::Started { percent, .. } = self { Some(percent) } else { None }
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

/// `Streak: 5 days, your longest`
pub(in crate::tui) fn streak_words(Streaks { current, best }: Streaks) -> String {
    let record = if current > 1 && current == best { ", your longest" } else { "" };
    format!("Streak: {}{record}", counted(current, "day"))
}
