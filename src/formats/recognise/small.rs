//! Plain grids of 4x4, 6x6 and 8x8, on one line or a row a line.
//!
//! A 9x9 that is cut short can have as many cells. So nothing is taken for a small puzzle unless
//! it has exactly one solution as that, or follows another of its size.

use super::one_line;
use crate::formats::base::entry::{Entry, Found};
use crate::formats::base::parts::Parts;
use crate::formats::base::rules;
use crate::formats::base::text::{Line, Lines};
use crate::formats::classic::cells::{self, Symbol, is_cell, words};
use crate::formats::classic::row::{self, Shape};
use crate::puzzle::{Conflict, Grid, Puzzle, Size};

/// The small puzzle that starts at this line. `above` is the size of the puzzle before it.
pub(in crate::formats) fn read(
    first: &Line,
    lines: &mut Lines,
    above: Option<Size>,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> Option<Found> {
    if first.text.len() > 400
        || first.text.contains(['{', '<', '~', '/'])
        || words(&first.text).any(|word| word.len() > 64)
    {
        return None;
    }
    let Some(entry) = on_one_line(first) else {
        let (entry, taken) = lines.recording(&|lines| in_rows(first, lines));
        let entry = entry.filter(|entry| is_proper(&entry.puzzle));
        if entry.is_none() {
            lines.put_back(taken);
        }
        return entry.map(|entry| Ok(entry.at(first.number)));
    };
    let size = entry.puzzle.size();
    // Sixteen cells are few enough to have one solution by chance.
    if size.side() == 4 && above == Some(Size::STANDARD) || one_line::is_wrapped(first, lines) {
        return None;
    }
    let is_alike = |next: &Line| {
        on_one_line(next).is_some_and(|it| it.puzzle.size() == size && is_proper(&it.puzzle))
    };
    let mut heads_list = || lines.next_if(is_alike).map(|it| lines.put_back(vec![it])).is_some();
    let refusal = match above == Some(size) || is_proper(&entry.puzzle) {
        // The lines after it must not be taken for more rows of one grid.
        false => heads_list().then(|| rules::unproved_size(size.side()))?,
        true if above != Some(size) && may_start_9x9(&entry.puzzle) && !heads_list() => {
            let count = size.cells().len();
            format!("{count} cells may be a 9x9 that is cut short: if it is a {size}, put each row on a line").into()
        }
        true => return Some(Ok(entry.at(first.number))),
    };
    Some(Err(refusal.at(first.number)))
}

/// Whether its cells are as sparse as a 9x9's, and would not clash as the first of one.
fn may_start_9x9(puzzle: &Puzzle) -> bool {
    let cells = puzzle.givens().cropped(puzzle.size());
    let is_sparse = 3 * puzzle.givens().filled().len() < cells.len();
    let fits = |grid: Grid| Conflict::find_all(&Puzzle::classic(grid), &grid).is_empty();
    is_sparse && Grid::parse(&format!("{cells:.<81}")).is_some_and(fits)
}

/// All the cells of a line, or its one word of cells beside a solution or a remark.
fn on_one_line(line: &Line) -> Option<Entry> {
    let mut long = words(&line.text).filter(|word| word.len() > 9 && word.chars().all(is_cell));
    let symbols = match (long.next(), long.next(), long.next()) {
        (Some(word), solution, None) if solution.is_none_or(|it| solves(it, word)) => {
            word.chars().map(Symbol::of).collect()
        }
        (Some(_), ..) => return None,
        _ => symbols(line, '.')?,
    };
    entry(&symbols)
}

fn solves(solution: &str, cells: &str) -> bool {
    let keeps = |(digit, cell): (char, char)| {
        matches!(digit, '1'..='9') && (digit == cell || !matches!(cell, '1'..='9'))
    };
    solution.len() == cells.len() && solution.chars().zip(cells.chars()).all(keeps)
}

fn in_rows(first: &Line, lines: &mut Lines) -> Option<Entry> {
    let mut cells = symbols(first, '.')?;
    let side = Size::new(cells.len()).filter(|&size| is_small(size))?.side();
    // Each row may have a rule and a blank line under it.
    for _ in 0..3 * side {
        let blank = cells.iter().find_map(|symbol| match symbol {
            Symbol::Blank(blank) => Some(*blank),
            _ => None,
        });
        let line = lines.next_if(|_| true)?;
        match symbols(&line, blank.unwrap_or('.')) {
            Some(row) if row.len() == side => cells.extend(row),
            _ if line.is_blank() || row::shape(&line.text) == Shape::Rule => {}
            _ => return None,
        }
        if cells.len() == side * side {
            return entry(&cells);
        }
    }
    None
}

/// The cells of a line. One that has no digit has cells only if they are all this `blank`.
fn symbols(line: &Line, blank: char) -> Option<Vec<Symbol>> {
    let written = || words(&line.text).flat_map(str::chars);
    match row::shape(&line.text) {
        Shape::Cells(symbols) => Some(symbols),
        Shape::Rule if line.text.contains('+') || written().any(|c| c != blank) => None,
        // A short row can look like a date.
        _ => written().all(is_cell).then(|| written().map(Symbol::of).collect()),
    }
}

fn is_small(size: Size) -> bool {
    size != Size::STANDARD && size.box_shape().is_some()
}

fn entry(symbols: &[Symbol]) -> Option<Entry> {
    let size = Size::all().find(|&size| is_small(size) && size.cells().len() == symbols.len())?;
    cells::check_characters(symbols, "cell").ok()?;
    let (givens, progress) = cells::placed(symbols, size);
    Parts { givens, ..Parts::new(size) }.into_entry().ok()?.with_progress(progress).ok()
}
