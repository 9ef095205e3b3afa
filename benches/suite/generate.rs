//! How fast puzzles are generated and graded, on one thread.
//!
//! qqwing and sgt-solo are timed too, where they are installed.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::ensure;
use ninefold::{Grade, Kind, Request, generate, grade};

use crate::corpus;
use crate::measure::{Options, Table, Times, ninefold, show, time_command, timed};

/// Each row stops at this many puzzles, or sooner if its time is up.
const PUZZLES: u64 = 500;
const TIME_FOR_A_ROW: Duration = Duration::from_secs(8);
const LEVELS: [&str; 3] = ["gentle", "regular", "tough"];
/// Debian keeps its games outside some users' path.
const GAMES: &str = "/usr/games";

pub(crate) fn run(options: &Options) -> anyhow::Result<()> {
    let headings = ["puzzle", "made by", "count", "median", "99th percentile"];
    let mut table = Table::new("Time to generate one puzzle", headings);
    for kind in [Kind::Classic, Kind::Killer] {
        for &wanted in Grade::ALL {
            let times = sample(|seed| {
                let (puzzle, time) = timed(|| generate(&Request::new(kind, wanted), seed));
                ensure!(grade(&puzzle?)?.grade() == Some(wanted), "seed {seed} is not {wanted}");
                Ok(time)
            })?;
            add_row(&mut table, &format!("{wanted} {kind}"), "ninefold", times);
        }
    }
    add_levels(&mut table)?;
    for level in ["easy", "intermediate", "expert"] {
        let args = ["--generate", "1", "--one-line", "--difficulty", level];
        add_installed(&mut table, &format!("its {level} classic"), "qqwing", &args)?;
    }
    add_installed(&mut table, "its hardest killer", "sgt-solo", &["--generate", "1", "3x3kade"])?;
    for peer in options.peers("generate") {
        let times = sample(|_| Ok(time_command(&mut peer.command())?.1))?;
        add_row(&mut table, "its own", &peer.label, times);
    }
    table.print()?;
    writeln!(io::stdout(), "\nThe times of levels and of other programs include start-up.")?;
    grading()
}

/// The library has no levels, so these go through the program, and include starting it.
fn add_levels(table: &mut Table) -> anyhow::Result<()> {
    for kind in [Kind::Classic, Kind::Killer] {
        for (grade, level) in Grade::ALL.iter().flat_map(|grade| LEVELS.map(|it| (grade.id(), it)))
        {
            let times = sample(|seed| {
                let mut command = ninefold(&["generate", "--grade", grade, "--level", level]);
                command.args(["--threads", "1", "--seed", &seed.to_string()]);
                command.args((kind == Kind::Killer).then_some("--killer"));
                Ok(time_command(&mut command)?.1)
            })?;
            add_row(table, &format!("{level} {grade} {kind}"), "ninefold", times);
        }
    }
    Ok(())
}

fn sample(mut time: impl FnMut(u64) -> anyhow::Result<Duration>) -> anyhow::Result<Vec<Duration>> {
    let start = Instant::now();
    (0..PUZZLES).take_while(|_| start.elapsed() < TIME_FOR_A_ROW).map(&mut time).collect()
}

fn add_row(table: &mut Table, puzzle: &str, maker: &str, times: Vec<Duration>) {
    let (count, times) = (times.len().to_string(), Times::from_iter(times));
    table.row([puzzle, maker, &count, &show(times.median()), &show(times.percentile(99))]);
}

fn add_installed(
    table: &mut Table,
    puzzle: &str,
    program: &str,
    args: &[&str],
) -> anyhow::Result<()> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([GAMES.into()]);
    match folders.map(|folder| folder.join(program)).find(|file| file.is_file()) {
        Some(file) => {
            let times = sample(|_| Ok(time_command(Command::new(&file).args(args))?.1))?;
            add_row(table, puzzle, program, times);
        }
        None => table.row([puzzle, program, "not installed", "", ""]),
    }
    Ok(())
}

/// Through the program, so that reading, the proof of one solution and writing all count.
fn grading() -> anyhow::Result<()> {
    const FILE: &str = "classic/minimal.txt";
    if !corpus::path(FILE).is_file() {
        return Ok(writeln!(io::stdout(), "\nGrading is not timed, since {FILE} is missing.")?);
    }
    let mut command = ninefold(&["grade", "--max-grade", "expert", "--threads", "1"]);
    command.arg(corpus::path(FILE));
    let runs = (0..5).map(|_| Ok(time_command(&mut command)?.1));
    let time = runs.collect::<anyhow::Result<Times>>()?.median();
    let speed = corpus::rows(FILE).len() as f64 / time.as_secs_f64();
    let mut table = Table::new("Grading up to expert", ["file", "puzzles a second"]);
    table.row([FILE, &format!("{speed:.0}")]);
    Ok(table.print()?)
}
