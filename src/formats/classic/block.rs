//! Which lines of a block of rows make up which grids.

use super::cells::{self, Symbol, is_stroke};
use super::row::{is_labelled, starts_with_date};
use crate::formats::base::entry::{Found, placed};
use crate::formats::base::error::ReadError;
use crate::formats::base::rules;
use crate::formats::base::text::Line;
use crate::puzzle::{Cell, Geometry};
use crate::words::counted;

/// A line of cells.
#[derive(Clone, Debug)]
pub(super) struct Row {
    line: usize,
    symbols: Vec<Symbol>,
    is_date: bool,
    /// Some of its cells stand side by side with nothing between them.
    is_packed: bool,
    is_labelled: bool,
    pub(super) is_underlined: bool,
}

impl Row {
    pub(super) fn new(line: &Line, symbols: Vec<Symbol>) -> Row {
        let is_plain =
            symbols.iter().all(|symbol| matches!(symbol, Symbol::Given(_) | Symbol::Blank(_)));
        let is_packed = is_plain && cells::words(&line.text).count() < 9;
        Row {
            line: line.number,
            symbols,
            is_date: starts_with_date(&line.text),
            is_packed,
            is_labelled: is_labelled(&line.text),
            is_underlined: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.symbols.len()
    }

    /// The places of the symbols that are not empty fields.
    fn written(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&index| self.symbols[index] != Symbol::Empty)
    }

    /// Whether it can be a row of a grid, once a spreadsheet's margins are cut off.
    pub(super) fn is_whole(&self) -> bool {
        let span =
            self.written().last().zip(self.written().next()).map_or(0, |(end, start)| end - start);
        self.len() >= 9
            && span < 9
            && !self.symbols.iter().any(|symbol| matches!(symbol, Symbol::Odd(_)))
    }

    /// Whether it can be a row of blanks, but also a line that is drawn or left empty.
    pub(super) fn is_filler(&self) -> bool {
        self.symbols.iter().all(|&symbol| match symbol {
            Symbol::Blank(c) => is_stroke(c),
            _ => symbol == Symbol::Empty,
        })
    }

    /// Whether it can be a date or the columns' numbers, above a grid.
    pub(super) fn is_heading(&self) -> bool {
        self.is_date || counts_up(self.written().map(|index| self.symbols[index]))
    }

    /// What is wrong with it as the only line of a puzzle.
    pub(super) fn alone(&self) -> Found {
        placed(cells::entry(&self.symbols), self.line)
    }
}

/// Whether the symbols are 1 to 9, or 0 to 8.
fn counts_up(symbols: impl Iterator<Item = Symbol>) -> bool {
    let numbers: Vec<_> = symbols.map(Symbol::number).collect();
    [0, 1].into_iter().any(|first| numbers.iter().copied().eq((first..first + 9).map(Some)))
}

/// The grids of a block, if its rows come to a whole number of them.
pub(super) fn grids(rows: &[Row]) -> Option<Vec<Found>> {
    let rows = without_row_numbers(rows);
    let start = rows.iter().position(Row::is_whole)?;
    let end = rows.iter().rposition(Row::is_whole)?;
    let rows: Vec<&Row> = rows[start..=end].iter().collect();
    if !rows.iter().all(|row| row.is_whole()) {
        return None;
    }
    let heading = rows.iter().position(|row| !row.is_filler()).filter(|&at| rows[at].is_heading());
    // An empty row may make up the number, so a heading must be ruled out first.
    let rows = heading
        .and_then(|at| without_fillers(&rows[at + 1..]).filter(|kept| kept.len() < rows.len()))
        .filter(|kept| {
            kept.first().is_some_and(|row| !row.is_filler()) || !rows.len().is_multiple_of(9)
        })
        .or_else(|| without_fillers(&rows))?;
    Some(rows.chunks(9).map(entry).collect())
}

fn without_row_numbers(rows: &[Row]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    let is_numbered = |row: &Row| row.len() >= 10 && row.symbols[0].number().is_some();
    let numbered = || rows.iter().filter(|row| is_numbered(row));
    // In nine columns with a spare one after them, 1 to 9 would be a column of the grid.
    let fill_ten_columns = numbered().any(|row| row.symbols[9] != Symbol::Empty);
    if fill_ten_columns && counts_up(numbered().map(|row| row.symbols[0])) {
        for row in rows.iter_mut().filter(|row| row.len() >= 10) {
            row.symbols.remove(0);
        }
    }
    rows
}

/// The rows of whole grids, having decided which fillers are rows of blanks.
fn without_fillers<'a>(rows: &[&'a Row]) -> Option<Vec<&'a Row>> {
    let solid: Vec<&Row> = rows.iter().copied().filter(|row| !row.is_filler()).collect();
    // A filler is a row only where the other rows write their blanks in the same way.
    let blanks: Vec<Symbol> =
        [Symbol::Empty, Symbol::Blank('-'), Symbol::Blank('_'), Symbol::Blank('*')]
            .into_iter()
            .filter(|blank| solid.iter().any(|row| row.symbols.contains(blank)))
            .collect();
    let could_be_row = |row: &&Row| !row.is_filler() || blanks.contains(&row.symbols[0]);
    let rows: Vec<&Row> = rows.iter().copied().filter(could_be_row).collect();
    let mut stretches = rows.split(|row| row.is_filler());
    let are_between_bands = stretches.all(|stretch| stretch.len() % 3 == 0);
    let is_whole_grids = |rows: &[&Row]| !rows.is_empty() && rows.len().is_multiple_of(9);
    if is_whole_grids(&solid) && (are_between_bands || !is_whole_grids(&rows)) {
        return (are_between_bands || solid.len() == 9 && blanks.is_empty()).then_some(solid);
    }
    if is_whole_grids(&rows) {
        return Some(rows);
    }
    without_band_rules(&rows).or_else(|| without_margin(&rows))
}

/// A grid whose bands are parted, and perhaps framed, by lines that look like rows of blanks.
fn without_band_rules<'a>(rows: &[&'a Row]) -> Option<Vec<&'a Row>> {
    let rules: &[usize] = match rows.len() {
        11 => &[3, 7],
        13 => &[0, 4, 8, 12],
        _ => return None,
    };
    let kept = (0..rows.len()).filter(|index| !rules.contains(index)).map(|index| rows[index]);
    rules.iter().all(|&index| rows[index].is_filler()).then(|| kept.collect())
}

/// A grid with spare empty rows above or below it, if it is clear which those are.
fn without_margin<'a>(rows: &[&'a Row]) -> Option<Vec<&'a Row>> {
    let first = rows.iter().position(|row| !row.is_filler())?;
    let last = rows.iter().rposition(|row| !row.is_filler())?;
    let start = nine_around(first, last, rows.len())?;
    Some(rows[start..start + 9].to_vec())
}

/// Where the nine of `length` places start that cover `first` to `last`, if only one choice does.
fn nine_around(first: usize, last: usize, length: usize) -> Option<usize> {
    let earliest = last.saturating_sub(8);
    (earliest == first.min(length.checked_sub(9)?)).then_some(earliest)
}

fn entry(rows: &[&Row]) -> Found {
    let line = rows[0].line;
    let row_short =
        || ReadError::new(line, "the grid has 8 rows under its column numbers, but it needs 9");
    // The empty corner above the rows' labels makes a heading longer than they are.
    if rows[0].is_heading() && rows[0].symbols[0] == Symbol::Empty && rows[0].len() > rows[1].len()
    {
        return Err(row_short());
    }
    let written = || rows.iter().flat_map(|row| row.written());
    let narrowest = rows.iter().map(|row| row.len()).min().unwrap_or(9);
    let start = nine_around(written().min().unwrap_or(0), written().max().unwrap_or(8), narrowest)
        .ok_or_else(|| {
            ReadError::new(
                line,
                "the rows have more than 9 fields, and it is unclear which are the grid",
            )
        })?;
    let symbols: Vec<Symbol> =
        rows.iter().flat_map(|row| &row.symbols[start..start + 9]).copied().collect();
    if starts_with_column_numbers(rows, &symbols) {
        return Err(row_short());
    }
    check_marks(rows, &symbols)?;
    placed(cells::entry(&symbols), line)
}

/// Whether a first row that counts up is a heading: it clashes with the digits under it, or it is
/// set apart from rows that have blanks.
fn starts_with_column_numbers(rows: &[&Row], symbols: &[Symbol]) -> bool {
    if !counts_up(symbols[..9].iter().copied()) {
        return false;
    }
    let is_given = |symbol: &Symbol| matches!(symbol, Symbol::Given(_));
    let clashes = Cell::all().take(9).any(|cell| {
        let symbol = symbols[cell.index()];
        is_given(&symbol)
            && Geometry::standard().peers(cell).iter().any(|peer| symbols[peer.index()] == symbol)
    });
    let (first, second) = (rows[0], rows[1]);
    let is_set_apart =
        first.is_underlined && !second.is_underlined || !first.is_labelled && second.is_labelled;
    clashes || is_set_apart && !symbols.iter().all(is_given)
}

/// Refuses a grid that is partly pencil marks and partly not, since one part must be a slip.
fn check_marks(rows: &[&Row], symbols: &[Symbol]) -> Result<(), ReadError> {
    let is_several = |symbol: &Symbol| matches!(symbol, Symbol::Marks(digits) if digits.len() > 1);
    let Some(first) = symbols.iter().position(is_several) else { return Ok(()) };
    let marked = symbols.iter().filter(|symbol| is_several(symbol)).count();
    let blanks =
        symbols.iter().filter(|symbol| matches!(symbol, Symbol::Blank(_) | Symbol::Empty)).count();
    if marked < blanks.min(10) {
        let cause = format!("column {} holds more than one digit", first % 9 + 1);
        return Err(ReadError::new(rows[first / 9].line, cause));
    }
    match rows.iter().find(|row| row.is_packed) {
        Some(row) => {
            Err(ReadError::new(row.line, "this row has fewer than 9 groups of pencil marks"))
        }
        None => Ok(()),
    }
}

/// Why the rows, of which there are some, are not a grid.
pub(super) fn fault(rows: &[Row]) -> ReadError {
    let rows = without_row_numbers(rows);
    let (first, side) = (&rows[0], rows[0].len());
    if side != 9 && rows.len() == side && rows.iter().all(|row| row.len() == side) {
        return rules::unproved_size(side).at(first.line);
    }
    if let Some(row) = rows.iter().find(|row| !row.is_whole()) {
        let miscount =
            format!("this row has {}, but a grid has 9 in each", counted(row.len(), "cell"));
        let odd = cells::check_characters(&row.symbols, "column").err();
        return odd.unwrap_or_else(|| miscount.into()).at(row.line);
    }
    let solid = rows.iter().filter(|row| !row.is_filler()).count();
    let cause = if solid < 9 && rows.len() > 9 {
        "it is unclear which of the empty rows or lines belong to the grid".to_owned()
    } else {
        format!("the grid that starts here has {}, but it needs 9", counted(solid, "row"))
    };
    ReadError::new(first.line, cause)
}
