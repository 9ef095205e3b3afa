//! `ninefold daily`.

use anyhow::ensure;
use jiff::civil::Date;

use super::play::show;
use super::status::Status;
use crate::daily::{Daily, Tier, today};
use crate::puzzle::Kind;
use crate::tui::{Route, Source};

/// Play a classic or a killer of the day
#[derive(Debug, Default, clap::Args)]
#[command(after_help = "\
Each day has a gentle, a middling and a hard puzzle of each kind, the same for everyone on this
release. They need no network. Unless you say which, you get the day's main one: gentle on Monday,
hard from Thursday to Saturday, and middling on the other days.

Examples:
  ninefold daily                      the calendar, on today
  ninefold daily --killer             today's main killer
  ninefold daily --gentle             today's gentle classic
  ninefold daily --date 2026-01-31    that day's main classic")]
pub(super) struct Args {
    /// Go straight to the day's classic
    #[arg(long, conflicts_with = "killer")]
    classic: bool,
    /// Go straight to the day's killer
    #[arg(long)]
    killer: bool,
    /// Go straight to the gentle puzzle, which is easy
    #[arg(long, group = "tier")]
    gentle: bool,
    /// Go straight to the middling puzzle, which is medium
    #[arg(long, group = "tier")]
    middling: bool,
    /// Go straight to the hard puzzle, which is expert on Saturday
    #[arg(long, group = "tier")]
    hard: bool,
    /// Go straight to the puzzle of this day, not today's
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

impl Args {
    fn route(&self, today: Date) -> anyhow::Result<Route> {
        let mut tiers = Tier::ALL.into_iter().zip([self.gentle, self.middling, self.hard]);
        let tier = tiers.find_map(|(tier, is_asked)| is_asked.then_some(tier));
        if !self.classic && !self.killer && self.date.is_none() && tier.is_none() {
            return Ok(Route::Daily);
        }
        let date = self.date.unwrap_or(today);
        ensure!(date <= today, "the puzzles of {date} are not out yet: today is {today}");
        let kind = if self.killer { Kind::Killer } else { Kind::Classic };
        let daily = tier.map_or(Daily::main(date, kind), |tier| Daily { date, kind, tier });
        Ok(Route::Open(Source::Daily(daily)))
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    show(args.route(today())?)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 3, 4);

    fn puzzle(args: Args) -> Result<Option<Daily>, String> {
        match args.route(TODAY) {
            Ok(Route::Open(Source::Daily(daily))) => Ok(Some(daily)),
            other => other.map(|_| None).map_err(|error| error.to_string()),
        }
    }

    #[test]
    fn any_flag_skips_the_calendar_but_the_future_is_refused() {
        let past = date(2025, 1, 2);
        let with =
            |classic, killer, date| puzzle(Args { classic, killer, date, ..Args::default() });
        assert_eq!(with(false, false, None), Ok(None));
        assert_eq!(with(true, false, None), Ok(Some(Daily::main(TODAY, Kind::Classic))));
        assert_eq!(with(false, true, Some(TODAY)), Ok(Some(Daily::main(TODAY, Kind::Killer))));
        assert_eq!(with(false, false, Some(past)), Ok(Some(Daily::main(past, Kind::Classic))));
        assert!(with(false, false, Some(date(2026, 3, 5))).unwrap_err().contains("not out yet"));
    }

    #[test]
    fn a_flag_chooses_among_the_days_three() {
        let [gentle, ..] = Daily::all_three(TODAY, Kind::Classic);
        assert_eq!(puzzle(Args { gentle: true, ..Args::default() }), Ok(Some(gentle)));
        let [.., hard] = Daily::all_three(TODAY, Kind::Killer);
        assert_eq!(puzzle(Args { hard: true, killer: true, ..Args::default() }), Ok(Some(hard)));
    }
}
