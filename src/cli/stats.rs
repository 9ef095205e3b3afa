//! `ninefold stats`.

use std::io::{self, IsTerminal, Write};

use jiff::civil::Date;
use serde::Serialize;

use super::play::show;
use super::status::Status;
use crate::daily::today;
use crate::logic::Grade;
use crate::store::{Category, Loaded, Statistics, Store, Times};
use crate::tui::Route;

/// Show games solved, best and median times, trends and streaks
#[derive(Debug, clap::Args)]
#[command(after_help = "\
To a pipe it prints lines of tab-separated fields, of which the first names the line:
  solved        the number of games solved
  streak        the days in a row, up to today or yesterday, with a game solved
  best-streak   the most such days
  times         kind, grade or -, unassisted or assisted, games, best and median seconds
  variant-times the same for variants and small grids, with a short name as the kind
A game is assisted if it had a hint or a reveal.

Examples:
  ninefold stats                  the screen, with charts
  ninefold stats | grep killer    your killer times
  ninefold stats --json           the same figures as one JSON object")]
pub(super) struct Args {
    /// Print JSON, on a terminal too
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    if io::stdout().is_terminal() && !args.json {
        return show(Route::Statistics);
    }
    let Loaded { value: statistics, warnings } = Store::locate().statistics();
    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "ninefold: {warning}"))?;
    let summary = Summary::of(&statistics, today());
    let text =
        if args.json { serde_json::to_string(&summary)? } else { summary.lines().join("\n") };
    writeln!(io::stdout(), "{text}")?;
    Ok(Status::Success)
}

#[derive(Serialize)]
struct Summary {
    solved: usize,
    streak: usize,
    best_streak: usize,
    times: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variant_times: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    kind: String,
    grade: Option<&'static str>,
    assisted: bool,
    solved: usize,
    best_seconds: u64,
    median_seconds: u64,
}

impl Summary {
    fn of(statistics: &Statistics, today: Date) -> Summary {
        let rows = |category: &Category| {
            let row = |assisted, times: Times| Row {
                kind: category.genre.to_string(),
                grade: category.grade.map(Grade::id),
                assisted,
                solved: times.solved,
                best_seconds: times.best.as_secs(),
                median_seconds: times.median.as_secs(),
            };
            [
                category.unassisted.map(|times| row(false, times)),
                category.assisted.map(|times| row(true, times)),
            ]
        };
        let (standard, others): (Vec<_>, Vec<_>) =
            statistics.categories().into_iter().partition(|it| it.genre.is_standard());
        let streaks = statistics.streaks(today);
        Summary {
            solved: statistics.solved().count(),
            streak: streaks.current,
            best_streak: streaks.best,
            times: standard.iter().flat_map(rows).flatten().collect(),
            variant_times: others.iter().flat_map(rows).flatten().collect(),
        }
    }

    fn lines(&self) -> Vec<String> {
        let totals =
            [("solved", self.solved), ("streak", self.streak), ("best-streak", self.best_streak)];
        let standard = self.times.iter().map(|row| ("times", row));
        let others = self.variant_times.iter().map(|row| ("variant-times", row));
        let times = standard.chain(others).map(|(name, row)| {
            let Row { kind, solved, best_seconds, median_seconds, .. } = row;
            let grade = row.grade.unwrap_or("-");
            let help = if row.assisted { "assisted" } else { "unassisted" };
            format!("{name}\t{kind}\t{grade}\t{help}\t{solved}\t{best_seconds}\t{median_seconds}")
        });
        totals.into_iter().map(|(name, count)| format!("{name}\t{count}")).chain(times).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_json_give_the_same_figures() {
        let home = tempfile::tempdir().unwrap();
        let example = include_str!("../../saves/home/statistics.toml");
        std::fs::write(home.path().join("statistics.toml"), example).unwrap();
        let statistics = Store::at(home.path()).statistics().value;
        let summary = Summary::of(&statistics, jiff::civil::date(2027, 1, 1));
        assert_eq!(
            summary.lines(),
            [
                "solved\t1",
                "streak\t0",
                "best-streak\t1",
                "times\tclassic\texpert\tassisted\t1\t754\t754"
            ]
        );
        assert_eq!(
            serde_json::to_string(&summary).unwrap(),
            r#"{"solved":1,"streak":0,"best_streak":1,"times":[{"kind":"classic","grade":"expert","#
                .to_owned()
                + r#""assisted":true,"solved":1,"best_seconds":754,"median_seconds":754}]}"#
        );

        let example = include_str!("../../saves/variant-home/variant-statistics.toml");
        std::fs::write(home.path().join("variant-statistics.toml"), example).unwrap();
        let statistics = Store::at(home.path()).statistics().value;
        let lines = Summary::of(&statistics, jiff::civil::date(2027, 1, 1)).lines();
        let variant = "variant-times\t6x6 thermo + killer\tmedium\tunassisted\t1\t201\t201";
        assert_eq!(lines[3..], [&summary.lines()[3], variant]);
    }
}
