//! How fast each rule's puzzles are generated, and which grades each rule and size reaches.

use std::time::Duration;

use anyhow::ensure;
use ninefold::{Cell, GenerateError, Grade, Kind, Request, generate, grade};

use crate::measure::{Table, Times, show, timed};

const PUZZLES: u64 = 21;

/// The ids of the rules that are generated, which the refusal of any other lists.
fn rules() -> Vec<String> {
    let refusal = GenerateError::UnknownRule.to_string();
    let is_rule = |id: &&str| Request::new(Kind::Classic, Grade::Easy).rule(id).is_ok();
    refusal.split([' ', ',']).filter(is_rule).map(String::from).collect()
}

/// For a rule, or `classic` or `killer`. A grid without boxes is a jigsaw too.
fn request(name: &str, size: usize, grade: Grade) -> Result<Request, GenerateError> {
    let request = match name {
        "classic" => Request::new(Kind::Classic, grade),
        "killer" => Request::new(Kind::Killer, grade),
        rule => Request::new(Kind::Classic, grade).rule(rule)?,
    };
    if matches!(size, 5 | 7) { request.rule("jigsaw")? } else { request }.size(size)
}

pub(crate) fn speed() -> anyhow::Result<()> {
    let headings = ["rule", "median", "slowest", "median givens"];
    let mut table = Table::new("Time to generate one medium 9x9 variant", headings);
    for rule in &rules() {
        let request = request(rule, 9, Grade::Medium)?;
        let (mut times, mut givens) = (Vec::<Duration>::new(), Vec::new());
        for seed in 0..PUZZLES {
            let (puzzle, time) = timed(|| generate(&request, seed));
            let puzzle = puzzle?;
            ensure!(grade(&puzzle)?.grade() == Some(Grade::Medium), "{puzzle} is not medium");
            times.push(time);
            givens.push(Cell::all().filter_map(|cell| puzzle.given(cell)).count());
        }
        givens.sort_unstable();
        let (times, givens) = (Times::from_iter(times), givens[givens.len() / 2].to_string());
        table.row([rule, &show(times.median()), &show(times.percentile(100)), &givens]);
    }
    Ok(table.print()?)
}

/// Each grade that the seed 0 gives is shown by its number, from 1 for easy to 6 for extreme.
pub(crate) fn reach() -> anyhow::Result<()> {
    let headings = ["rule", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9"];
    let mut table = Table::new("The grades that are reached", headings);
    for name in &[vec!["classic".into(), "killer".into()], rules()].concat() {
        let reached = |size| {
            let is_made =
                |grade| request(name, size, grade).and_then(|it| generate(&it, 0)).is_ok();
            let mark = |(&grade, number)| if is_made(grade) { number } else { '·' };
            Grade::ALL.iter().zip('1'..).map(mark).collect::<String>()
        };
        let [a, b, c, d, e, f] = [4, 5, 6, 7, 8, 9].map(reached);
        table.row([name, &a, &b, &c, &d, &e, &f]);
    }
    Ok(table.print()?)
}
