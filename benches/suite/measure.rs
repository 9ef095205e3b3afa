//! What the topics share: peers, timing, percentiles and tables.

use std::io::{self, Write};
use std::process::{Command, Output};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Another program to time beside ours. NAME is KIND:LABEL, such as classic:tdoku; the kind
    /// says which table it joins, and so how its shell COMMAND is run
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Peer>,
}

impl Options {
    /// The peers whose names start with `kind` and a colon.
    pub(crate) fn peers(&self, kind: &str) -> Vec<&Peer> {
        self.peers.iter().filter(|peer| peer.kind == kind).collect()
    }
}

/// Another program, given as `KIND:LABEL=COMMAND`.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    kind: String,
    pub(crate) label: String,
    command: String,
}

impl Peer {
    /// Its command, run by the shell. Arguments added to it arrive as `$1`, `$2` and so on.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &self.command, &self.label]);
        command
    }
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Peer, Self::Err> {
        const FORM: &str = "write KIND:LABEL=COMMAND, such as classic:mine=./my-solver";
        let (name, command) = text.split_once('=').ok_or(FORM)?;
        let (kind, label) = name.split_once(':').ok_or(FORM)?;
        Ok(Peer { kind: kind.into(), label: label.into(), command: command.into() })
    }
}

/// The real program, with these arguments.
pub(crate) fn ninefold(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args);
    command
}

/// What the work gives, and how long it takes.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed())
}

/// Runs the command to its end. Status 1 passes, since it only says that a puzzle was improper.
pub(crate) fn time_command(command: &mut Command) -> anyhow::Result<(Output, Duration)> {
    let (output, time) = timed(|| command.output());
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(matches!(output.status.code(), Some(0 | 1)), "{command:?} failed: {complaint}");
    Ok((output, time))
}

/// Timings of the same kind of work.
#[derive(Clone, Debug)]
pub(crate) struct Times(Vec<Duration>);

impl Times {
    /// The least time that `percent` of the timings do not exceed; zero if there are none.
    pub(crate) fn percentile(&self, percent: usize) -> Duration {
        let rank = (self.0.len() * percent).div_ceil(100);
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    }

    pub(crate) fn median(&self) -> Duration {
        self.percentile(50)
    }
}

impl FromIterator<Duration> for Times {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Times {
        let mut times: Vec<Duration> = times.into_iter().collect();
        times.sort_unstable();
        Times(times)
    }
}

/// A time to three figures, with its unit: `2.41 µs`, `130 ms`.
pub(crate) fn show(time: Duration) -> String {
    let (amount, unit) = match time.as_secs_f64() {
        seconds @ 1.0.. => (seconds, "s"),
        seconds @ 0.001.. => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(amount < 100.0) + usize::from(amount < 10.0);
    format!("{amount:.decimals$} {unit}")
}

/// A table that prints as Markdown, ready for the docs.
#[derive(Debug)]
pub(crate) struct Table {
    title: String,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(title: &str, headings: impl IntoIterator<Item: ToString>) -> Table {
        let mut table = Table { title: title.into(), rows: Vec::new() };
        table.row(headings);
        table
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item: ToString>) {
        self.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub(crate) fn print(mut self) -> io::Result<()> {
        let width = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.chars().count()).fold(3, usize::max)
        };
        let widths: Vec<usize> = (0..self.rows[0].len()).map(width).collect();
        self.rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        let mut out = io::stdout().lock();
        writeln!(out, "\n{}\n", self.title)?;
        for row in &self.rows {
            for (cell, width) in row.iter().zip(&widths) {
                write!(out, "| {cell:width$} ")?;
            }
            writeln!(out, "|")?;
        }
        Ok(())
    }
}
