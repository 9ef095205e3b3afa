//! Numbers and walls as runs of letters.

use crate::formats::base::error::{Fault, quoted};
use crate::order::Order;
use crate::puzzle::{Cell, CellSet, PerCell, Size};

/// The run that the letter `z` stands for. In walls, no wall follows it.
const LONGEST_RUN: usize = 26;

fn letter(run: usize) -> char {
    char::from(b'a' + run as u8 - 1)
}

/// A number for each cell, and 0 for those that a letter skips.
pub(super) fn numbers(mut text: &str, size: Size) -> Result<PerCell<u32>, Fault> {
    let (mut numbers, count) = (Vec::new(), size.cells().len());
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= count) {
        let (item, rest) =
            text.split_at(text.bytes().take_while(u8::is_ascii_digit).count().max(1));
        match first {
            b'_' => {}
            b'a'..=b'z' => numbers.extend(std::iter::repeat_n(0, usize::from(first - b'a') + 1)),
            _ => numbers.push(item.parse().map_err(|_| {
                format!("the number {} in this Solo ID is too large", quoted(item))
            })?),
        }
        text = rest;
    }
    match numbers.len() {
        found if found > count => {
            Err(format!("this Solo ID describes more than {count} cells").into())
        }
        found if found < count => {
            Err(Fault::cut_short(format!("this Solo ID describes {found} of the {count} cells")))
        }
        _ => {
            let mut placed = PerCell([0; 81]);
            size.cells().iter().zip(numbers).for_each(|(cell, number)| placed[cell] = number);
            Ok(placed)
        }
    }
}

pub(super) fn pack_numbers(size: Size, number: &dyn Fn(Cell) -> u8) -> String {
    let numbers: Vec<u8> = size.cells().iter().map(number).collect();
    let mut text = String::new();
    for run in numbers.chunk_by(|&a, &b| a == 0 && b == 0) {
        if run[0] == 0 {
            text.extend(run.chunks(LONGEST_RUN).map(|blanks| letter(blanks.len())));
        } else {
            text.extend(text.ends_with(|c: char| c.is_ascii_digit()).then_some('_'));
            text += &run[0].to_string();
        }
    }
    text
}

/// The inner edges: those across each row, and then those down each column.
fn edges(size: Size) -> Vec<[Cell; 2]> {
    let mut down = size.pairs(&[(1, 0)]);
    down.order_by_key(|[cell, _]| cell.column());
    [size.pairs(&[(0, 1)]), down].concat()
}

/// The areas that the walls enclose.
pub(super) fn areas(walls: &str, size: Size) -> Result<Vec<CellSet>, Fault> {
    let edges = edges(size);
    // One closing wall follows the edges.
    let length = edges.len() + 1;
    if walls.contains(|c: char| c.is_ascii_digit()) {
        return Err("the walls of this Solo ID hold a digit".into());
    }
    let unpack = |longest: usize| -> Vec<bool> {
        let run = |byte: u8| match byte {
            b'z' => vec![true; longest],
            b'a'..=b'y' => [vec![true; usize::from(byte - b'a') + 1], vec![false]].concat(),
            _ => vec![false],
        };
        walls.bytes().take(length + 1).flat_map(run).collect()
    };
    // Solo has written a `z` for one edge fewer than it reads, so the count decides.
    let mut is_open = unpack(LONGEST_RUN - 1);
    if is_open.len() != length {
        is_open = unpack(LONGEST_RUN);
    }
    if is_open.len() != length {
        let cause = format!("the walls of this Solo ID do not fit a {size} grid");
        return Err(Fault::miscount(is_open.len(), length, cause));
    }
    let mut joined = PerCell::<CellSet>::default();
    for ([a, b], _) in edges.into_iter().zip(is_open).filter(|&(_, is_open)| is_open) {
        joined[a].insert(b);
        joined[b].insert(a);
    }
    Ok(size.cells().split(|cell| joined[cell]))
}

pub(super) fn pack_walls(size: Size, areas: &[CellSet]) -> String {
    let is_open = |[a, b]: [Cell; 2]| areas.iter().any(|area| area.contains(a) && area.contains(b));
    let are_open: Vec<bool> = edges(size).into_iter().map(is_open).collect();
    let mut text = String::new();
    for run in are_open.split(|is_open| !is_open).map(<[bool]>::len) {
        text += &"z".repeat(run / LONGEST_RUN);
        text.push(if run % LONGEST_RUN == 0 { '_' } else { letter(run % LONGEST_RUN) });
    }
    text
}
