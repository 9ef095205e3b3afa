//! What the panel says when a game is over: the time against the player's own, the streak, and
//! what to do next. The grid stays in view.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::past::Past;
use super::state::Play;
use super::summary::{headline, sections};
use crate::game::{HintTopic, Outcome};
use crate::learn::Stage;
use crate::logic::Technique;
use crate::store::Times;
use crate::tui::canvas::Look;
use crate::tui::input::Target;
use crate::tui::keys::Command;
use crate::tui::theme::Theme;
use crate::tui::widgets::figures::{Stroke, figure};
use crate::tui::widgets::standing::streak_words;
use crate::tui::widgets::strip::{Strip, flow, strips};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::joined;

/// The longest bar of the chart of times.
const LONGEST_BAR: u16 = 28;

impl Play {
    /// The statistics, once they are read. A game that was given up has no place among them.
    fn past(&self) -> Option<&Past> {
        self.lookup.as_ref()?.past.as_ref().filter(|_| self.game.outcome() == Some(Outcome::Solved))
    }

    pub(super) fn finish_below(&self, panel: Rect, look: &Look) -> Vec<Strip> {
        let theme = &look.theme;
        let mut first = vec![Line::styled(headline(&self.game), theme.good)];
        first.extend(self.past().map(|past| Line::raw(streak_words(past.streaks))));
        let mut rows = flow(strips(first).into_iter().chain(self.review(look, 0)), panel.width, 3);
        rows.extend(self.comparison(theme).map(|(text, style)| Line::styled(text, style).into()));
        rows.extend(flow(self.next_steps(look, 0), panel.width, 3));
        rows
    }

    pub(super) fn finish_beside(&self, panel: Rect, look: &Look) -> Vec<Strip> {
        let theme = &look.theme;
        let mut lines = vec![Line::styled(headline(&self.game), theme.good)];
        if let Some(past) = self.past() {
            let large = large_clock(self.game.elapsed(), look);
            lines.extend(large.into_iter().filter(|_| panel.height > 24 && panel.width >= 30));
            lines.push(Line::default());
            let words = self.comparison(theme).into_iter();
            lines.extend(words.flat_map(|(text, style)| wrapped(&text, panel.width, style)));
            let alike = past.alike.filter(|_| self.comparison(theme).is_some());
            lines.extend(alike.into_iter().flat_map(|it| self.chart(it, panel.width, theme)));
            lines.push(Line::default());
            lines.extend(wrapped(&streak_words(past.streaks), panel.width, Style::new()));
        }
        lines.extend([Line::default(), Line::styled("Next", theme.heading)]);
        let mut rows = strips(lines);
        rows.extend(self.next_steps(look, 5).into_iter().chain(self.review(look, 5)));
        let details = sections(&self.game, self.rating.as_ref(), panel.width, theme);
        if rows.len() + details.len() <= panel.height.into() {
            rows.extend(strips(details));
        }
        rows
    }

    /// `medium killer`
    fn category(&self) -> String {
        let kind = self.game.puzzle().genre();
        self.game.about.grade.map_or(kind.to_string(), |grade| format!("{grade} {kind}"))
    }

    fn comparison(&self, theme: &Theme) -> Option<(String, Style)> {
        // Two puzzles whose rules are unknown have nothing in common to compare.
        let past = self.past().filter(|_| !self.is_as_drawn())?;
        let time = self.game.elapsed();
        let help = match (self.game.help().is_none(), past.has_others) {
            (false, _) => " with help",
            (true, true) => " without help",
            (true, false) => "",
        };
        // The difference is that of the times as they are shown.
        let ahead_of = |other: Duration| {
            let seconds = other.as_secs().checked_sub(time.as_secs()).filter(|&it| it > 0)?;
            Some(clock(Duration::from_secs(seconds)))
        };
        let Some(Times { best, median, .. }) = past.alike else {
            return Some((format!("Your first {}{help}.", self.category()), Style::new()));
        };
        let best_is = format!("Your best{help} is {}", clock(best));
        Some(match (ahead_of(best), ahead_of(median)) {
            (Some(by), _) => (format!("A new best{help}, by {by}."), theme.warning.bold()),
            (None, Some(by)) => (format!("{by} faster than usual. {best_is}."), Style::new()),
            (None, None) => (format!("{best_is}, and your usual {}.", clock(median)), Style::new()),
        })
    }

    /// This time, and the player's best and usual before it, as bars.
    fn chart(&self, earlier: Times, width: u16, theme: &Theme) -> [Line<'static>; 3] {
        let time = self.game.elapsed();
        let longest = time.max(earlier.median).max(Duration::from_secs(1));
        let room = f64::from(width.saturating_sub(14).min(LONGEST_BAR));
        let rows = [
            ("This", time, theme.good),
            ("Best", earlier.best, theme.faint),
            ("Usual", earlier.median, theme.faint),
        ];
        rows.map(|(name, time, style)| {
            let length = (time.div_duration_f64(longest) * room).ceil() as usize;
            Line::styled(format!("{name:<6}{} {}", clock(time), "━".repeat(length)), style)
        })
    }

    /// The hardest technique that the player needed a hint for.
    pub(super) fn hardest_hinted(&self) -> Option<Technique> {
        let technique = |topic: &HintTopic| match *topic {
            HintTopic::Technique(technique) => Some(technique),
            HintTopic::Mistake => None,
        };
        self.game.help().hints.iter().filter_map(technique).max()
    }

    fn next_steps(&self, look: &Look, key_width: usize) -> Vec<Strip> {
        let onward = match self.listed {
            true if Stage::with_puzzle(self.game.puzzle()).is_some() => {
                "on with the course".to_owned()
            }
            true => "go back".to_owned(),
            false if self.is_as_drawn() => "a new game".to_owned(),
            false => format!("another {}", self.category()),
        };
        let daily = self.lookup.as_ref().and_then(|lookup| lookup.past.as_ref()?.daily);
        let steps = [
            Some((Command::Confirm, onward)),
            daily.map(|kind| (Command::Daily, format!("today's {kind}"))),
            self.hardest_hinted().map(|it| (Command::Learn, format!("learn {}", it.name()))),
        ];
        let button = |(command, words): (Command, String)| button(command, &words, look, key_width);
        steps.into_iter().flatten().map(button).collect()
    }

    /// Under rules that are not known, no move can be judged.
    pub(super) fn can_be_reviewed(&self) -> bool {
        self.game.moves_made() > 0 && !self.is_as_drawn()
    }

    /// With nothing left to redo, that key is free to go over the moves again.
    fn review(&self, look: &Look, key_width: usize) -> Option<Strip> {
        self.can_be_reviewed().then(|| button(Command::Redo, "review", look, key_width))
    }
}

fn button(command: Command, words: &str, look: &Look, key_width: usize) -> Strip {
    let key = format!("{:key_width$}", look.keymap.name(command));
    let spans = vec![Span::styled(key, look.theme.accent.bold()), Span::raw(format!(" {words}"))];
    Strip::button(Line::from(spans), Target::Command(command))
}

/// The time in figures three rows high.
fn large_clock(time: Duration, look: &Look) -> [Line<'static>; 3] {
    [0, 1, 2].map(|row| {
        let part = |symbol: char| match symbol.to_digit(10) {
            Some(value) => String::from_iter(figure(value as u8, Stroke::Heavy, look.ascii)[row]),
            None => if row == 1 { ":" } else { " " }.to_owned(),
        };
        Line::styled(joined(clock(time).chars().map(part), " "), look.theme.good)
    })
}
