//! What the picture costs: the real program, in a pseudo-terminal that answers as each kind would.
//!
//! A time runs until the last byte of the picture is read, so a terminal's own drawing is not in it.

use std::time::Instant;

use crate::driver::graphics::{Protocol, picture_after};
use crate::driver::home::Home;
use crate::driver::pty::Terminal;
use crate::driver::view::Size;
use crate::game::{killer_full_of_notes, peak_memory};
use crate::measure::{Options, Table, Times, show};

/// A name, the window in characters, and a character in pixels.
const WINDOWS: [(&str, Size, Size); 3] = [
    ("80x24 of 10x20: 435 pixels", (80, 24), (10, 20)),
    ("160x46 of 16x32: 1,400 pixels", (160, 46), (16, 32)),
    ("500x150 of 20x40: capped at 2,000 pixels", (500, 150), (20, 40)),
];
const STARTS: usize = 10;
const MOVES: usize = 200;

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    let (home, _) = killer_full_of_notes()?;
    for (name, window, character) in WINDOWS {
        let headings = [
            "protocol",
            "start to the picture",
            "its size",
            "cursor move, median",
            "99th percentile",
            "its size, median",
            "peak memory",
        ];
        let mut table = Table::new(&format!("A killer full of notes, at {name}"), headings);
        for protocol in Protocol::ALL {
            let starts = (0..STARTS).map(|_| {
                let start = Instant::now();
                let (mut game, _) = pictured(&home, protocol, window, character);
                let time = game.heard_at - start;
                game.send("q").ends_with_status(0);
                time
            });
            let starts: Times = starts.collect();

            let (mut game, whole) = pictured(&home, protocol, window, character);
            let step = |key| {
                let start = Instant::now();
                let size = picture_after(&mut game, |game| game.send(key));
                (game.heard_at - start, size)
            };
            // It winds through every row and column.
            let keys = ["l", "l", "j", "l", "j"].into_iter().cycle().take(MOVES);
            let (times, mut sizes): (Vec<_>, Vec<_>) = keys.map(step).unzip();
            let times = Times::from_iter(times);
            sizes.sort_unstable();
            let memory = peak_memory(game.process().id()).unwrap_or_default();
            game.send("q").ends_with_status(0);
            table.row([
                format!("{protocol:?}"),
                show(starts.median()),
                kilobytes(whole),
                show(times.median()),
                show(times.percentile(99)),
                kilobytes(sizes[MOVES / 2]),
                memory,
            ]);
        }
        table.print()?;
    }
    Ok(())
}

/// The resumed game once its picture has come, and the bytes that it took.
fn pictured(home: &Home, protocol: Protocol, window: Size, character: Size) -> (Terminal, usize) {
    let mut game = Terminal::run(home.command(&[]), window);
    let size = picture_after(&mut game, |game| protocol.answer(game, character));
    (game, size)
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1e3)
}
