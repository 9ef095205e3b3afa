//! How fast puzzles are solved, with uniqueness proved.
//!
//! A peer is given as `classic:LABEL=COMMAND`, and likewise for `killer` and `variant`. Its command
//! finds a file of puzzles in `$1`, one to a line, and must print what `ninefold solve` does.
//!
//! Every program, ours included, is timed as a process on a warm-up list, and again on that list
//! followed by the set. The difference leaves out start-up and just-in-time compilation, and
//! counts reading and writing.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::ensure;
use ninefold::{Cell, Digit, Puzzle, Solutions};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::corpus;
use crate::measure::{Options, Table, Times, ninefold, show, time_command, timed};

/// Each set, and how often it is repeated to make a run long enough to time.
const CLASSICS: [(&str, usize); 6] = [
    ("classic/minimal.txt", 40),
    ("classic/17-clue.txt", 40),
    ("classic/top1465.txt", 80),
    ("classic/hardest-11plus.txt", 4),
    ("classic/hardest-1106.txt", 40),
    ("classic/multiple.txt", 100),
];
const KILLERS: [(&str, usize); 4] = [
    ("killer/published.tsv", 5),
    ("killer/tarek.tsv", 4),
    ("killer/wecoc.tsv", 5),
    ("killer/mathimagics.tsv", 1),
];

const VARIANTS: &str = "variant/iss.tsv";

pub(crate) fn run(options: &Options) -> anyhow::Result<()> {
    sparse_grids()?;
    if !corpus::path("classic").is_dir() {
        return Ok(Table::new("The other tables need the corpus", ["set"]).print()?);
    }
    race(options, "classic", puzzles("classic/top1465.txt"), &CLASSICS)?;
    let killers = [puzzles("killer/published.tsv"), puzzles("killer/tarek.tsv")];
    race(options, "killer", killers.concat(), &KILLERS)?;
    race(options, "variant", puzzles(VARIANTS).into_iter().take(100).collect(), &[(VARIANTS, 1)])?;
    three_ways()
}

fn puzzles(set: &str) -> Vec<String> {
    let column = if set == VARIANTS { 3 } else { 0 };
    corpus::rows(set).iter().map(|row| format!("{}\n", row[column])).collect()
}

/// What a program printed for a list, and the least time that it took in a few runs.
fn best_run(mut command: Command, list: &str) -> anyhow::Result<(String, Duration)> {
    const RUNS: usize = 3;
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("puzzles"), folder.path().join("answers"));
    fs::write(&input, list)?;
    command.arg(input);
    let mut times = Vec::new();
    for _ in 0..RUNS {
        // A file, since reading a pipe would take a core from the program.
        times.push(time_command(command.stdout(File::create(&output)?))?.1);
    }
    Ok((fs::read_to_string(output)?, times.into_iter().min().unwrap_or_default()))
}

/// A program, and the time that it takes to start and get through the warm-up list.
struct Runner<'a> {
    command: Box<dyn Fn() -> Command + 'a>,
    warm_up: &'a str,
    warm_up_time: Duration,
}

impl<'a> Runner<'a> {
    fn new(command: impl Fn() -> Command + 'a, warm_up: &'a str) -> anyhow::Result<Runner<'a>> {
        let (_, warm_up_time) = best_run(command(), warm_up)?;
        Ok(Runner { command: Box::new(command), warm_up, warm_up_time })
    }

    /// Its answers to the list, and its mean time for each.
    fn run(&self, list: &str) -> anyhow::Result<(Vec<String>, Duration)> {
        let (output, time) = best_run((self.command)(), &[self.warm_up, list].concat())?;
        let answers = output.lines().skip(self.warm_up.lines().count());
        // Which two of several solutions are printed is not fixed.
        let answers = answers.flat_map(|it| it.split('\t').next()).map(String::from).collect();
        Ok((answers, time.saturating_sub(self.warm_up_time).div_f64(list.lines().count() as f64)))
    }
}

fn race(
    options: &Options,
    kind: &str,
    warm_up: Vec<String>,
    sets: &[(&str, usize)],
) -> anyhow::Result<()> {
    let warm_up = warm_up.concat();
    let ours = |threads| Runner::new(move || ninefold(&["solve", "--threads", threads]), &warm_up);
    let (one_thread, two_threads) = (ours("1")?, ours("2")?);
    let mut headings = vec!["set", "ninefold", "on 2 threads"];
    let mut peers = Vec::new();
    for peer in options.peers(kind) {
        headings.push(&peer.label);
        peers.push((&peer.label, Runner::new(|| peer.command(), &warm_up)?));
    }
    let title = format!("Mean time for a {kind}, and in brackets how many times slower or faster");
    let mut table = Table::new(&title, headings);
    for &(set, repeats) in sets {
        let list = puzzles(set).concat().repeat(repeats);
        let (answers, time) = one_thread.run(&list)?;
        let (_, shared_time) = two_threads.run(&list)?;
        let speed_up = time.div_duration_f64(shared_time);
        let mut row =
            vec![name(set), show(time), format!("{} ({speed_up:.2} faster)", show(shared_time))];
        for (label, peer) in &peers {
            let (its_answers, its_time) = peer.run(&list)?;
            ensure!(its_answers == answers, "{label} and ninefold disagree on {set}");
            row.push(format!("{} ({:.1} slower)", show(its_time), its_time.div_duration_f64(time)));
        }
        table.row(row);
    }
    Ok(table.print()?)
}

fn name(set: &str) -> String {
    Path::new(set).with_extension("").display().to_string()
}

/// Backtracking, human techniques and integer programming, on an even sample of each set.
fn three_ways() -> anyhow::Result<()> {
    const SAMPLE: usize = 5;
    let ways: [(&[&str], usize); 3] = [
        // Enough that even the quickest set outlasts the noise of starting a process.
        (&["solve"], 1000),
        (&["grade"], 1),
        (&["solve", "--engine", "ilp", "--time-limit", "2"], 1),
    ];
    let warm_up = &puzzles("classic/minimal.txt")[0];
    let title = format!("Mean time on {SAMPLE} puzzles of each set, by way of solving");
    let mut table = Table::new(&title, ["set", "backtracking", "techniques", "ILP, up to 2 s"]);
    for set in [CLASSICS[0].0, CLASSICS[4].0, KILLERS[0].0, KILLERS[1].0] {
        let all = puzzles(set);
        let sample: String = all.iter().step_by(all.len() / SAMPLE).take(SAMPLE).cloned().collect();
        let mut row = vec![name(set)];
        for (args, repeats) in ways {
            let runner = Runner::new(|| ninefold(&[args, &["--threads", "1"]].concat()), warm_up)?;
            let (answers, time) = runner.run(&sample.repeat(repeats))?;
            let gave_up = |answer: &&String| *answer == "unknown" || answer.starts_with("beyond");
            row.push(match answers.iter().take(SAMPLE).filter(gave_up).count() {
                0 => show(time),
                count => format!("{} ({count} unsolved)", show(time)),
            });
        }
        table.row(row);
    }
    Ok(table.print()?)
}

/// Random grids with few givens, none of which clash.
fn sparse_grids() -> anyhow::Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut unsolvable, mut ambiguous) = (Vec::new(), Vec::new());
    for _ in 0..50_000 {
        let puzzle = sparse_grid(rng)?;
        // The better of two, so that the worst case is not just a pause of the machine.
        let [(solutions, time), (_, again)] = [(); 2].map(|()| timed(|| ninefold::solve(&puzzle)));
        let times = if solutions == Solutions::None { &mut unsolvable } else { &mut ambiguous };
        times.push(time.min(again));
    }
    let headings = ["solutions", "grids", "median", "99%", "worst"];
    let mut table = Table::new("Random grids of up to 24 givens", headings);
    for (solutions, times) in [("none", unsolvable), ("several", ambiguous)] {
        let (count, times) = (times.len(), Times::from_iter(times));
        let figures = [50, 99, 100].map(|percent| show(times.percentile(percent)));
        table.row([solutions.into(), count.to_string()].into_iter().chain(figures));
    }
    Ok(table.print()?)
}

fn sparse_grid(rng: &mut Xoshiro256PlusPlus) -> anyhow::Result<Puzzle> {
    let units = |cell: Cell| [cell.row(), cell.column(), cell.row() / 3 * 3 + cell.column() / 3];
    let see_each_other = |a, b| units(a).iter().zip(units(b)).any(|(&a, b)| a == b);
    let (count, highest) = (rng.random_range(8..=24), rng.random_range(3..=9));
    let mut givens: Vec<(Cell, Digit)> = Vec::new();
    for cell in Cell::all().sample(rng, count) {
        let is_free = |digit: &Digit| {
            !givens.iter().any(|&(other, held)| held == *digit && see_each_other(cell, other))
        };
        let digit = (1..=highest).filter_map(Digit::new).filter(is_free).choose(rng);
        givens.extend(digit.map(|digit| (cell, digit)));
    }
    Ok(Puzzle::new(givens, [])?)
}
