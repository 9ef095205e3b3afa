//! How far the player has got with a puzzle, and its mark in a list or a calendar.

use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::text::{Line, Span};

use super::text::clock;
use crate::puzzle::Kind;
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

    /// That of a day's puzzle, given the dailies that are solved and the games in progress.
    pub(in crate::tui) fn of_daily(
        day: Date,
        kind: Kind,
        solved: &HashSet<(Date, Kind)>,
        started: &[SavedGame],
    ) -> Standing {
        let is_that = |game: &&SavedGame| game.about.daily == Some(day) && game.kind() == kind;
        Standing::new(solved.contains(&(day, kind)), started.iter().find(is_that))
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
