//! How far and how fast variants are explained, and how soon a hint comes in one.

use std::fs;
use std::time::Duration;

use anyhow::Context;

use crate::corpus;
use crate::driver::home::Home;
use crate::game::hints;
use crate::measure::{Table, Times, ninefold, show, time_command};

const VARIANTS: &str = "variant/iss.tsv";
const SECONDS: &str = "15";
/// Hints are timed in one of so many of the puzzles that are explained.
const HINTED: usize = 12;

struct Explained {
    time: Duration,
    is_solved: bool,
    grade: String,
    forcing_steps: usize,
}

fn explain(text: &str) -> anyhow::Result<Explained> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, text)?;
    let mut command = ninefold(&["explain", "--json", "--threads", "1", "--time-limit", SECONDS]);
    let (output, time) = time_command(command.arg(file.path()))?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let steps = report["steps"].as_array().context("the report has no steps")?;
    let is_forcing = |id: &&str| id.starts_with("forcing");
    Ok(Explained {
        time,
        is_solved: report["solved"] == true,
        grade: report["grade"].as_str().unwrap_or_default().to_owned(),
        forcing_steps: steps
            .iter()
            .filter_map(|it| it["technique"].as_str())
            .filter(is_forcing)
            .count(),
    })
}

pub(crate) fn run() -> anyhow::Result<()> {
    let rows = corpus::rows(VARIANTS);
    let all = corpus::in_parallel(&rows, |row| explain(&row[3]));
    let all: Vec<Explained> = all.into_iter().collect::<Result<_, _>>()?;
    let title = format!("Explaining {VARIANTS} within {SECONDS} s each, one to a core");
    let mut table = Table::new(&title, ["puzzles", "count", "median", "95th percentile", "worst"]);
    let mut row = |name: &str, is_counted: &dyn Fn(&Explained) -> bool| {
        let times: Vec<Duration> =
            all.iter().filter(|it| is_counted(it)).map(|it| it.time).collect();
        if !times.is_empty() {
            table.row(spread(name, times));
        }
    };
    row("all", &|_| true);
    row("explained to the end", &|it| it.is_solved);
    row("of those, with a forcing step", &|it| it.is_solved && it.forcing_steps > 0);
    for grade in ninefold::Grade::ALL {
        row(grade.id(), &|it| it.grade == grade.id());
    }
    table.print()?;

    let headings = ["puzzles", "hints", "median", "95th percentile", "worst"];
    let mut table = Table::new("Hint key to hint, over whole games of some of those", headings);
    let solved = rows.iter().zip(&all).filter(|(_, explained)| explained.is_solved);
    let mut by_need = [Vec::new(), Vec::new()];
    for (row, explained) in solved.step_by(HINTED) {
        let home = Home::new();
        home.write("puzzle.txt", &row[3]);
        let mut game = home.run(&["play", &home.path("puzzle.txt").to_string_lossy()]);
        game.shows("go on").send("\r").shows("DIGITS");
        by_need[usize::from(explained.forcing_steps > 0)].extend(hints(&mut game));
    }
    table.row(spread("all", by_need.concat()));
    for (name, times) in ["without forcing", "with forcing"].into_iter().zip(by_need) {
        table.row(spread(name, times));
    }
    Ok(table.print()?)
}

fn spread(name: &str, times: Vec<Duration>) -> Vec<String> {
    let (count, times) = (times.len().to_string(), Times::from_iter(times));
    let figures = [50, 95, 100].map(|percent| show(times.percentile(percent)));
    [name.to_owned(), count].into_iter().chain(figures).collect()
}
