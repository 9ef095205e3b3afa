//! A situation on one line: its solution, the state of each cell, and a killer's cages.
//!
//! A cell is `#` for a given, `+` for an entered digit, `.` if it is open with every candidate that
//! the digits allow, or else two letters that number the set of candidates removed from it. The
//! cages are a symbol a cell. Their sums follow from the solution. A variant's clues come last, after
//! a `|`: each is its kind, its cells' rows and columns, and its numbers, as in `sandwich:1112…:15`.

use std::collections::BTreeMap;

use super::situation::{Situation, puzzle_over};
use crate::puzzle::{CandidateSet, Cell, CellSet, Clue, ClueKind, DigitSet, Grid, Solution};

const LETTERS: u16 = 26;

pub(super) fn read(line: &str) -> Option<Situation> {
    let (line, clues) = line.split_once(" | ").unwrap_or((line, ""));
    let clues: Vec<Clue> = clues.split_whitespace().map(read_clue).collect::<Option<_>>()?;
    let mut fields = line.split_whitespace();
    let solution = Solution::from_grid(&Grid::parse(fields.next()?)?)?;
    let (mut givens, mut filled) = (CellSet::EMPTY, CellSet::EMPTY);
    let mut removed = CandidateSet::EMPTY;
    let mut states = fields.next()?.bytes();
    for cell in Cell::all() {
        match states.next()? {
            b'#' => givens.insert(cell),
            b'+' => filled.insert(cell),
            b'.' => {}
            high => removed.add(CellSet::only(cell), digits_numbered(high, states.next()?)?),
        }
    }
    let mut cages = BTreeMap::<u8, CellSet>::new();
    for (cell, symbol) in Cell::all().zip(fields.next().unwrap_or_default().bytes()) {
        cages.entry(symbol).or_default().insert(cell);
    }
    let puzzle = puzzle_over(&solution, givens, cages.into_values(), clues)?;
    Some(Situation { puzzle, solution, filled: filled | givens, removed })
}

fn read_clue(text: &str) -> Option<Clue> {
    let mut parts = text.split(':');
    let kind = ClueKind::named(parts.next()?)?;
    let line = |digit: u8| digit.checked_sub(b'1').map(usize::from);
    let cell = |pair: &[u8]| Cell::new(line(pair[0])?, line(*pair.get(1)?)?);
    let cells: Vec<Cell> = parts.next()?.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?;
    let numbers: Vec<u32> = parts.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    Some(Clue::new(kind, cells).with(numbers))
}

fn digits_numbered(high: u8, low: u8) -> Option<DigitSet> {
    let value = |letter: u8| letter.is_ascii_lowercase().then(|| u16::from(letter - b'a'));
    let bits = value(high)? * LETTERS + value(low)?;
    (bits <= DigitSet::ALL.bits()).then(|| DigitSet::from_bits(bits))
}

/// The line that [`read`] reads. A killer must have every cell in a cage, as generated ones do.
#[cfg(test)]
pub(super) fn write(situation: &Situation) -> String {
    let Situation { puzzle, solution, filled, removed } = situation;
    let letter = |value: u16| char::from(b'a' + value as u8);
    let state = |cell| match removed.digits_in(cell).bits() {
        _ if puzzle.given(cell).is_some() => "#".to_owned(),
        _ if filled.contains(cell) => "+".to_owned(),
        0 => ".".to_owned(),
        bits => String::from_iter([letter(bits / LETTERS), letter(bits % LETTERS)]),
    };
    let states: String = Cell::all().map(state).collect();
    let cage = |cell| Some(char::from(b'0' + puzzle.cage_index(cell)? as u8));
    let cages: String = Cell::all().filter_map(cage).collect();
    let mut line = format!("{solution} {states} {cages}").trim_end().to_owned();
    for (index, clue) in puzzle.clues().iter().enumerate() {
        line += &format!("{} {}:", if index == 0 { " |" } else { "" }, clue.kind.id);
        line.extend(clue.cells.iter().map(|it| format!("{}{}", it.row() + 1, it.column() + 1)));
        line.extend(clue.numbers.iter().map(|number| format!(":{number}")));
    }
    line
}
