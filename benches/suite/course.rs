//! How quickly each part of each stage of the courses starts, in the real program in a
//! pseudo-terminal. A time runs from the key until the frame that can be worked on.

use std::time::{Duration, Instant};

use anyhow::Context;

use crate::driver::home::Home;
use crate::driver::pty::Terminal;
use crate::driver::view::View;
use crate::measure::{Options, Table, Times, show};

const PARTS: [&str; 4] = ["page, with its example", "drill", "drill's answers", "puzzle"];
/// A terminal that is large enough to show a page's example at once.
const SIZE: (u16, u16) = (160, 60);
const ESCAPE: &str = "\x1b";

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    let mut table = Table::new("Key to a stage's part", ["", "median", "worst", "at stage"]);
    for kind in ["classic", "killer"] {
        let home = Home::new();
        let arguments = ["learn", "--course", &format!("--{kind}")];
        let mut course = Terminal::run(home.command(&arguments), SIZE);
        let screen = course.shows("stages done").view.text();
        let count = screen.split(" stages done").next().and_then(|it| it.rsplit(' ').next());
        let count: usize = count.context("the course has no count of stages")?.parse()?;
        course.send("jj");
        let stages: Vec<_> = (1..=count).map(|number| stage(&mut course, number)).collect();
        for (part, name) in PARTS.iter().enumerate() {
            let times = stages.iter().map(|times| times[part]);
            let (worst, at) = times.clone().zip(1..).max().unwrap_or_default();
            let median = times.collect::<Times>().median();
            table.row([format!("{kind} {name}"), show(median), show(worst), format!("{at}")]);
        }
    }
    Ok(table.print()?)
}

/// Moves on to the stage, and opens each of its parts.
fn stage(course: &mut Terminal, number: usize) -> [Duration; 4] {
    course.send("j").shows(&format!("› {number:>2} "));
    let timed = |course: &mut Terminal, key, wanted: &dyn Fn(&View) -> bool| {
        let start = Instant::now();
        course.send(key).until("a stage's part", wanted).heard_at - start
    };
    let back = |course: &mut Terminal| _ = course.send(ESCAPE).shows("stages done");
    let page = timed(course, "e", &|view| view.has("The pattern"));
    back(course);
    let drill = timed(course, " ", &|view| view.has("Enter check"));
    let answers = drill + timed(course, "i", &|view| view.has(". Look "));
    back(course);
    let puzzle = timed(course, "n", &|view| view.has("DIGITS"));
    back(course);
    [page, drill, answers, puzzle]
}
