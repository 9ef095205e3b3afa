//! `ninefold daily`.

use anyhow::ensure;
use jiff::civil::Date;

use super::play::show;
use super::status::Status;
use crate::daily::today;
use crate::puzzle::Kind;
use crate::tui::{Route, Source};

/// Play the classic or the killer of the day
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Each day has a classic and a killer, the same for everyone on this release. They need no network.

Examples:
  ninefold daily                      the calendar, on today
  ninefold daily --killer             today's killer
  ninefold daily --date 2026-01-31    that day's classic")]
pub(super) struct Args {
    /// Go straight to the day's classic
    #[arg(long, conflicts_with = "killer")]
    classic: bool,
    /// Go straight to the day's killer
    #[arg(long)]
    killer: bool,
    /// Go straight to the puzzle of this day, not today's
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

impl Args {
    fn route(&self, today: Date) -> anyhow::Result<Route> {
        if !self.classic && !self.killer && self.date.is_none() {
            return Ok(Route::Daily);
        }
        let date = self.date.unwrap_or(today);
        ensure!(date <= today, "the puzzles of {date} are not out yet: today is {today}");
        let kind = if self.killer { Kind::Killer } else { Kind::Classic };
        Ok(Route::Open(Source::Daily(date, kind)))
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    show(args.route(today())?)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn any_flag_skips_the_calendar_but_the_future_is_refused() {
        let (today, past) = (date(2026, 3, 4), date(2025, 1, 2));
        let puzzle = |classic, killer, date| match (Args { classic, killer, date }).route(today) {
            Ok(Route::Open(Source::Daily(date, kind))) => Ok(Some((date, kind))),
            other => other.map(|_| None).map_err(|error| error.to_string()),
        };
        assert_eq!(puzzle(false, false, None), Ok(None));
        assert_eq!(puzzle(true, false, None), Ok(Some((today, Kind::Classic))));
        assert_eq!(puzzle(false, true, Some(today)), Ok(Some((today, Kind::Killer))));
        assert_eq!(puzzle(false, false, Some(past)), Ok(Some((past, Kind::Classic))));
        assert!(puzzle(false, false, Some(date(2026, 3, 5))).unwrap_err().contains("not out yet"));
    }
}
