//! How quickly the real program, in a pseudo-terminal, starts, answers a key and saves a move.
//!
//! A time runs from just before the key is sent, or the process started, until the last byte of
//! the frame is read. So it includes the system's part, but not a terminal's own drawing.

use std::fmt::Write;
use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use ninefold::{Grade, Kind, Request};

use crate::driver::home::{Home, STANDARD};
use crate::driver::pty::{Terminal, eventually};
use crate::driver::view::{Size, View};
use crate::measure::{Options, Table, Times, show};

const SIZES: [Size; 2] = [STANDARD, (120, 45)];
const STARTS: usize = 20;
const KEYS: usize = 1000;
const SAVED_MOVES: u64 = 50;
const IDLE: Duration = Duration::from_secs(3);
const GAMES_A_GRADE: u64 = 2;

const LONG_GAME_MOVES: usize = 10_000;
const SAVED_GAMES: usize = 1000;
const FINISHED_GAMES: usize = 10_000;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    let headings = ["", "median", "99th percentile", "worst"];
    let homes = [
        ("A killer full of notes", killer_full_of_notes()?),
        ("The same with 10,000 moves, 1,000 saved games and 10,000 finished ones", crowded()?),
    ];
    for (title, (home, save)) in homes {
        let mut table = Table::new(title, headings);
        table.row(spread("start to the board", &starts(&home)));
        for size @ (columns, rows) in SIZES {
            table.row(spread(&format!("key to frame, {columns}x{rows}"), &keys(&home, size)));
        }
        table.row(spread("move to disk", &saves(&home, &save)?));
        table.print()?;
        if cfg!(target_os = "linux") {
            resources(&home)?.print()?;
        }
    }

    over_whole_games(Table::new("Hint key to hint, over whole games", headings), "hints", hints)?;
    let title = "Key to the list of all steps up to master, over whole games with full notes";
    over_whole_games(Table::new(title, headings), "positions", step_lists)
}

fn over_whole_games(
    mut table: Table,
    noun: &str,
    measure: fn(&mut Terminal) -> Vec<Duration>,
) -> anyhow::Result<()> {
    for kind in [Kind::Classic, Kind::Killer] {
        for &grade in Grade::ALL {
            let play = |seed: u64| {
                let (home, seed) = (Home::new(), seed.to_string());
                let mut args = vec!["play", "--grade", grade.id(), "--seed", &seed];
                args.extend((kind == Kind::Killer).then_some("--killer"));
                measure(home.run(&args).shows("DIGITS"))
            };
            let times: Vec<_> = (0..GAMES_A_GRADE).flat_map(play).collect();
            let label = format!("{grade} {kind}, {} {noun}", times.len());
            table.row(spread(&label, &times.into_iter().collect()));
        }
    }
    Ok(table.print()?)
}

fn spread(label: &str, times: &Times) -> Vec<String> {
    let figures = [50, 99, 100].map(|percent| show(times.percentile(percent)));
    [label.to_owned()].into_iter().chain(figures).collect()
}

/// A home, and the name of the save that it resumes.
pub(crate) fn killer_full_of_notes() -> anyhow::Result<(Home, String)> {
    let puzzle = ninefold::generate(&Request::new(Kind::Killer, Grade::Medium), 1)?;
    let home = Home::new();
    // A tick of the timer would pass for the answer to a key.
    home.write("config.toml", "[display]\ntimer = false\n");
    home.run(&["play", &puzzle.to_string()]).shows("DIGITS").send("aq").ends_with_status(0);
    let save = home.save();
    Ok((home, save))
}

fn crowded() -> anyhow::Result<(Home, String)> {
    let (home, save) = killer_full_of_notes()?;
    let text = home.read(&save);
    for number in 1..SAVED_GAMES {
        home.write(&format!("saves/earlier-{number}.toml"), &text);
    }
    let mut results = String::new();
    for number in 0..FINISHED_GAMES {
        writeln!(
            results,
            r#"{{ date = "2026-01-01", kind = "killer", grade = "medium", outcome = "solved", milliseconds = {number}, finished = "2026-01-01T12:00:00Z", game = "{number}", puzzle = "{number:016x}" }},"#
        )?;
    }
    home.write("statistics.toml", &format!("version = 1\nresults = [\n{results}]"));

    let mut long = text.strip_suffix(']').context("a save ends with its moves")?.to_owned();
    for number in 1..LONG_GAME_MOVES {
        let (edit, cell) = (if number % 2 == 1 { "unnote" } else { "note" }, (number - 1) / 2 % 81);
        writeln!(long, "  \"{edit} 5 r{}c{}\",", cell / 9 + 1, cell % 9 + 1)?;
    }
    home.write(
        &save,
        &(long.replace("\nmade = 1\n", &format!("\nmade = {LONG_GAME_MOVES}\n")) + "]"),
    );
    // The clock that dates files is too coarse to tell this save from the others.
    let file = fs::File::options().write(true).open(home.path(&save))?;
    file.set_modified(std::time::SystemTime::now())?;
    Ok((home, save))
}

/// The resumed game, in notes mode.
fn resumed(home: &Home, size: Size) -> Terminal {
    let mut game = Terminal::run(home.command(&[]), size);
    game.shows("DIGITS").send("c").shows("NOTES");
    game
}

/// How long the key takes to bring a frame of which this is true.
fn answer(game: &mut Terminal, key: &str, wanted: impl Fn(&View) -> bool) -> Duration {
    let start = Instant::now();
    game.send(key).until("the answer to a key", wanted).heard_at - start
}

/// This terminal answers no queries.
fn starts(home: &Home) -> Times {
    let start = |_| {
        let start = Instant::now();
        let mut game = home.run(&[]);
        let time = game.shows("DIGITS").heard_at - start;
        game.send("q").ends_with_status(0);
        time
    };
    (0..STARTS).map(start).collect()
}

/// Steps of the cursor, and notes rubbed out and written again.
fn keys(home: &Home, size: Size) -> Times {
    let mut game = resumed(home, size);
    let press = |key| {
        let before = game.view.text();
        answer(&mut game, key, |view| view.text() != before)
    };
    let times =
        ["l", "4", "4", "j", "7", "7", "l"].into_iter().cycle().take(KEYS).map(press).collect();
    game.send("q").ends_with_status(0);
    times
}

/// Until the synced file has taken the old one's place.
fn saves(home: &Home, save: &str) -> anyhow::Result<Times> {
    let made = home.number_in(save, "made").context("the save has no count of moves")?;
    let mut game = resumed(home, STANDARD);
    let mut save_a_move = |made| {
        let start = Instant::now();
        game.send("4");
        eventually("the save", || (home.number_in(save, "made")? == made).then(|| start.elapsed()))
    };
    Ok((made + 1..=made + SAVED_MOVES).map(&mut save_a_move).collect())
}

/// Memory after some play, and the processor time of all threads while only the timer runs.
fn resources(home: &Home) -> anyhow::Result<Table> {
    fs::remove_file(home.path("config.toml"))?;
    let mut game = resumed(home, SIZES[1]);
    game.send("4l4j4l4ji").shows("Hint 1/").send("\x1b").hides("Hint 1/");
    let process = format!("/proc/{}", game.process().id());
    let busy = || -> anyhow::Result<Duration> {
        let threads = fs::read_dir(format!("{process}/task"))?.map(|thread| {
            let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
            Ok(Duration::from_nanos(statistics.split(' ').next().unwrap_or_default().parse()?))
        });
        threads.sum()
    };
    // The last saves, and the grading of the puzzle, are not idleness.
    thread::sleep(Duration::from_millis(1500));
    let before = busy()?;
    thread::sleep(IDLE);
    let share = busy()?.saturating_sub(before).div_duration_f64(IDLE);

    let mut table =
        Table::new("Its resources at 120x45", ["peak memory", "share of a core when idle"]);
    table.row([peak_memory(game.process().id())?, format!("{:.3}%", share * 100.0)]);
    Ok(table)
}

/// Only Linux says.
pub(crate) fn peak_memory(process: u32) -> anyhow::Result<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes: f64 = peak.context("no peak in the process's status")?.trim().parse()?;
    Ok(format!("{:.1} MB", kibibytes * 1024.0 / 1e6))
}

/// Plays a new game by hints alone.
pub(crate) fn hints(game: &mut Terminal) -> Vec<Duration> {
    let mut times = Vec::new();
    while !game.view.has("Solved in") {
        times.push(answer(game, "i", |view| view.has("Hint 1/")));
        game.send("\r").hides("Hint 1/");
    }
    times
}

/// Plays a new game by the first of all its steps.
fn step_lists(game: &mut Terminal) -> Vec<Duration> {
    let mut times = Vec::new();
    // After a hint, the list does not ask whether help is wanted.
    game.send("ai").shows("Hint 1/").send("\r").hides("Hint 1/");
    while !game.view.has("Solved in") {
        times.push(answer(game, "M", |view| view.has("Step 1 of") || view.has("up to master")));
        game.shows("Step 1 of").send("\r").hides("Step 1 of");
    }
    times
}
