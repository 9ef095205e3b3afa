//! How fast puzzles are graded and explained, and how far the techniques reach.

use std::time::Duration;

use anyhow::ensure;
use ninefold::{Grade, Puzzle};

use crate::corpus;
use crate::measure::{Options, Table, Times, ninefold, show, time_command, timed};

const RATED: &str = "classic/rated.tsv";
const PUBLISHED: &str = "killer/published.tsv";
const MINIMAL: &str = "classic/minimal.txt";
const HARDEST: [&str; 3] = ["classic/top1465.txt", "classic/hardest-1106.txt", "killer/tarek.tsv"];

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    grading()?;
    steps()?;
    reach()
}

fn puzzles(name: &str) -> anyhow::Result<Vec<Puzzle>> {
    let rows = corpus::rows(name);
    let texts = rows.iter().map(|row| &row[0]).filter(|text| !text.starts_with('#'));
    Ok(texts.map(|text| text.parse()).collect::<Result<_, _>>()?)
}

fn grading() -> anyhow::Result<()> {
    let title = "Grading on one thread, with the check that each puzzle has one solution";
    let mut table = Table::new(title, ["puzzles", "techniques", "count", "a second"]);
    let mut row = |name: &str, techniques: &str, count: usize, time: Duration| {
        let rate = format!("{:.0}", count as f64 / time.as_secs_f64());
        table.row([name, techniques, &count.to_string(), &rate]);
    };
    for name in [RATED, PUBLISHED] {
        let puzzles = puzzles(name)?;
        let (ratings, time) =
            timed(|| puzzles.iter().map(ninefold::grade).collect::<Result<Vec<_>, _>>());
        row(name, "all", ratings?.len(), time);
    }
    // Only the command can limit the grade, so this also pays for reading and writing.
    let mut command = ninefold(&["grade", "--max-grade", "expert", "--threads", "1"]);
    let (output, time) = time_command(command.arg(corpus::path(MINIMAL)))?;
    let count = String::from_utf8(output.stdout)?.lines().count();
    ensure!(count == puzzles(MINIMAL)?.len(), "only {count} puzzles of {MINIMAL} were graded");
    row(MINIMAL, "up to expert", count, time);
    Ok(table.print()?)
}

fn steps() -> anyhow::Result<()> {
    let headings = ["puzzles", "steps", "median", "99th percentile", "worst"];
    let mut table = Table::new("Finding a step and putting it into words, on one thread", headings);
    for name in [RATED, PUBLISHED] {
        let (mut all, mut advanced) = (Vec::new(), Vec::new());
        for puzzle in puzzles(name)? {
            let mut steps = ninefold::explain(&puzzle)?;
            while let (Some(step), time) = timed(|| steps.next()) {
                all.push(time);
                advanced.extend((step.technique().grade() >= Grade::Master).then_some(time));
            }
        }
        for (which, times) in [("", all), (" master and extreme", advanced)] {
            let count = format!("{}{which}", times.len());
            let times: Times = times.into_iter().collect();
            let figures = [50, 99, 100].map(|percent| show(times.percentile(percent)));
            table.row([name.to_owned(), count].into_iter().chain(figures));
        }
    }
    Ok(table.print()?)
}

fn reach() -> anyhow::Result<()> {
    let headings = ["puzzles", "count", "solved by logic", "median", "worst"];
    let mut table = Table::new("Grading the hardest puzzles, one to a core", headings);
    for name in HARDEST {
        let puzzles = puzzles(name)?;
        let graded = corpus::in_parallel(&puzzles, |puzzle| timed(|| ninefold::grade(puzzle)));
        let times: Times = graded.iter().map(|&(_, time)| time).collect();
        let mut solved = 0;
        for (rating, _) in graded {
            solved += usize::from(rating?.grade().is_some());
        }
        let counts = [puzzles.len(), solved].map(|count| count.to_string());
        let figures = [times.median(), times.percentile(100)].map(show);
        table.row([name.to_owned()].into_iter().chain(counts).chain(figures));
    }
    Ok(table.print()?)
}
