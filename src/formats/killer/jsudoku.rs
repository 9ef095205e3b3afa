//! JSudoku's killer: `3x3::k:` and 81 fields, each sum × 256 + cage id, each followed by `:`.
//! `3x3:d:k:` adds both diagonals.

use std::collections::BTreeMap;

use crate::formats::base::entry::Entry;
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::{parts, rules};
use crate::order::Order;
use crate::puzzle::{Cage, Cell, CellSet, Geometry, Grid, Puzzle};

/// The size, the rules, the kind and the fields, if the text has such a head.
pub(crate) fn parts(text: &str) -> Option<[&str; 4]> {
    let parts: [&str; 4] = text.splitn(4, ':').collect::<Vec<_>>().try_into().ok()?;
    let is_flags =
        |part: &&str| part.len() <= 3 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    parts[1..3].iter().all(is_flags).then_some(parts)
}

pub(crate) fn read([size, rules, kind, fields]: [&str; 4]) -> Result<Entry, Fault> {
    if !size.eq_ignore_ascii_case("3x3") {
        return Err(format!(
            "this puzzle has {size} boxes, and ninefold reads JSudoku only as 3x3"
        )
        .into());
    } else if !matches!(rules, "" | "d" | "D") || !kind.eq_ignore_ascii_case("k") {
        return Err(rules::unplayed([&*format!("JSudoku {}", quoted(format!("{rules}:{kind}")))]));
    }
    let mut areas = BTreeMap::<u32, CellSet>::new();
    for (cell, field) in Cell::all().zip(numbers(fields)?).filter(|&(_, field)| field >= 256) {
        areas.entry(field).or_default().insert(cell);
    }
    let cages = areas.into_iter().map(|(field, cells)| Cage::new(cells, Some(field / 256)));
    let killer = Entry::with_cages(Grid::BLANK, cages.collect::<Result<_, _>>()?)?;
    if rules.is_empty() { Ok(killer) } else { parts::with_diagonals(killer) }
}

fn numbers(text: &str) -> Result<Vec<u32>, Fault> {
    let mut fields: Vec<&str> = text.splitn(82, ':').map(str::trim_start).collect();
    let is_closed = fields.len() == 82;
    // What follows the last colon is a note, or a last field that lacks its colon.
    let last = fields.pop().unwrap_or_default();
    let (digits, note) = last.split_at(last.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && is_closed && note.starts_with(':') {
        return Err("this JSudoku code has more than 81 fields".into());
    } else if !digits.is_empty() && !is_closed {
        fields.push(digits);
    }
    let number = |field: &&str| {
        let number = field.trim_end().parse();
        number.map_err(|_| {
            Fault::from(format!("the JSudoku field {} is not a number", quoted(field)))
        })
    };
    let numbers: Vec<u32> = fields.iter().map(number).collect::<Result<_, _>>()?;
    if numbers.len() < 81 {
        return Err(Fault::cut_short(format!(
            "this JSudoku code has {} of its 81 fields",
            numbers.len()
        )));
    } else if !is_closed && !ends_whole(&numbers) {
        return Err(Fault::cut_short("this JSudoku code stops within its last field"));
    }
    Ok(numbers)
}

/// Whether a last field without its colon can be trusted to have all its digits.
fn ends_whole(numbers: &[u32]) -> bool {
    let mut distinct = numbers.to_vec();
    distinct.order();
    distinct.dedup();
    let total: u32 = distinct.iter().map(|field| field / 256).sum();
    let last = numbers[80];
    last == 0
        || last >= 256 && (total == Geometry::standard().total() || numbers[..80].contains(&last))
}

/// The code of a puzzle that has no givens, and a sum for each cage.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let field = |cell| {
        let sum = puzzle.cage_of(cell).and_then(Cage::sum).map_or(0, usize::from);
        // An uncaged cell gets an id of its own, as other programs group cells by id alone.
        let id = puzzle.cage_of(cell).map_or(cell, Cage::anchor).index();
        format!("{}:", sum * 256 + id)
    };
    let rules = if parts::diagonals_in(puzzle) == 2 { "d" } else { "" };
    format!("3x3:{rules}:k:{}", Cell::all().map(field).collect::<String>())
}
