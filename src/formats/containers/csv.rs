//! A table with a header and a puzzle a row. Without a header, a row is read like any other line.

use std::borrow::Cow;

use crate::formats::base::entry::{Entry, Found, Progress, placed};
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::text::{DELIMITERS, Line, Lines, fields, tidy};
use crate::formats::base::{limits, rules};
use crate::formats::classic::cells;
use crate::formats::classic::row::{self, Shape};
use crate::formats::recognise::one_line;
use crate::order::Order;
use crate::puzzle::{Cell, DigitSet, Grid, PerCell};
use crate::words::joined;

pub(in crate::formats) const HEADER: &str = "puzzle,title,author,entries,notes";

/// What tables and JSON call the puzzle, the likeliest first.
pub(in crate::formats) const PUZZLE_NAMES: [&str; 11] = [
    "givens", "puzzle", "puzzles", "quiz", "quizzes", "sudoku", "question", "mission", "board",
    "grid", "clues",
];

/// A spreadsheet would run a field that starts with one of these, or drop the `'`.
const FORMULA_SIGNS: [char; 5] = ['=', '+', '-', '@', '\''];

/// Which column holds what.
pub(in crate::formats) struct Table {
    delimiter: u8,
    width: usize,
    /// Every column whose name can mean the puzzle; `givens` may also be their number.
    puzzles: Vec<usize>,
    title: Option<usize>,
    author: Option<usize>,
    entries: Option<usize>,
    notes: Option<usize>,
    /// Every column's name, since one may state a rule.
    names: Vec<String>,
}

impl Table {
    /// The table that this line is the header of.
    pub(in crate::formats) fn from_header(line: &Line) -> Option<Table> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names: Vec<String> =
                fields(&line.text, delimiter).iter().map(|name| name.to_lowercase()).collect();
            let column = |wanted: &str| names.iter().position(|name| name == wanted);
            let mut puzzles: Vec<usize> = PUZZLE_NAMES.into_iter().filter_map(column).collect();
            puzzles.order_by_key(|&index| names[index] == "givens");
            // Elsewhere `notes` are remarks.
            let has_progress = column("entries").is_some() && column("notes").is_some();
            let is_header =
                !puzzles.is_empty() && names.iter().filter(|name| !name.is_empty()).count() > 1;
            is_header.then(|| Table {
                delimiter,
                width: names.len(),
                puzzles,
                title: column("title").or_else(|| column("name")),
                author: column("author"),
                entries: column("entries").filter(|_| has_progress),
                notes: column("notes").filter(|_| has_progress),
                names: names.clone(),
            })
        })
    }

    /// The puzzle of the row that starts at this line, if it is a row of the table.
    pub(in crate::formats) fn read(&self, first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
        let more = self.rest_of_record(first, lines);
        let record =
            more.iter().fold(Cow::from(&first.raw), |record, line| record + " " + &*line.raw);
        let fields = fields(&record, self.delimiter);
        let found = self.puzzle(&fields);
        let is_row = || {
            fields.len() == self.width
                && Table::from_header(first).is_none()
                && !matches!(row::shape(&first.text), Shape::Cells(symbols) if symbols.len() == fields.len())
                && fields.iter().any(|field| !field.is_empty())
                && !fields.iter().any(|field| is_open_grid(field))
        };
        if found.is_err() && !is_row() {
            lines.put_back(more);
            return None;
        }
        let found = found.and_then(|entry| self.with_other_columns(entry, &fields));
        Some(vec![placed(found, first.number)])
    }

    fn puzzle(&self, fields: &[Cow<str>]) -> Result<Entry, Fault> {
        let columns = self.puzzles.iter().filter_map(|&index| fields.get(index));
        let mut puzzles = columns.map(|field| one_line::read_field(&tidy(field)));
        match puzzles.next() {
            Some(Err(fault)) => puzzles.find(Result::is_ok).unwrap_or(Err(fault)),
            first => first.unwrap_or(Err("this row has no puzzle".into())),
        }
    }

    /// The further lines of a record that has line breaks within quotes.
    fn rest_of_record(&self, first: &Line, lines: &mut Lines) -> Vec<Line> {
        let has_odd_quotes = |line: &Line| line.raw.matches('"').count() % 2 == 1;
        let opens_field =
            || first.raw.split(char::from(self.delimiter)).any(|field| field.starts_with('"'));
        if !has_odd_quotes(first) || !opens_field() {
            return Vec::new();
        }
        // A quote that is never closed must not swallow the rows after it.
        let has_puzzle = |line: &Line| self.puzzle(&fields(&line.raw, self.delimiter)).is_ok();
        let is_own_row =
            |line: &Line| has_puzzle(line) && (!has_odd_quotes(line) || has_puzzle(first));
        let mut more = lines.next_while(|line| !has_odd_quotes(line) && !is_own_row(line));
        match lines.next_if(|line| {
            more.len() < limits::WRAPPED_LINES && has_odd_quotes(line) && !is_own_row(line)
        }) {
            Some(last) => more.push(last),
            None => lines.put_back(std::mem::take(&mut more)),
        }
        more
    }

    fn with_other_columns(&self, mut entry: Entry, fields: &[Cow<str>]) -> Result<Entry, Fault> {
        let mut columns = self.names.iter().zip(fields);
        // A variant's own format says what its rules are.
        if entry.puzzle.is_standard()
            && let Some(rule) = columns.find_map(|(name, field)| rules::rule_stated(name, field))
        {
            return Err(rules::unplayed([&*rule]));
        }
        let field = |column: Option<usize>| {
            fields.get(column?).map(|field| &**field).filter(|field| !field.is_empty())
        };
        let label = |column| {
            let text = field(column)?;
            Some(
                text.strip_prefix('\'')
                    .filter(|rest| rest.starts_with(FORMULA_SIGNS))
                    .unwrap_or(text),
            )
        };
        if label(self.title).or(label(self.author)).is_some() {
            entry = entry.labelled(label(self.title), label(self.author));
        }
        if field(self.entries).or(field(self.notes)).is_none() {
            return Ok(entry);
        }
        let entries = field(self.entries).map(|text| cells::grid_of_any_size(&tidy(text)));
        let entries = match entries.transpose()? {
            Some((_, size)) if size != entry.puzzle.size() => {
                return Err(format!("the entries fill a grid of {size}, unlike the puzzle").into());
            }
            entries => entries.map_or(Grid::BLANK, |(entries, _)| entries),
        };
        entry.with_progress(Progress {
            entries,
            notes: notes(&tidy(field(self.notes).unwrap_or_default()))?,
        })
    }
}

fn is_open_grid(text: &str) -> bool {
    cells::is_whole_grid(text) && !text.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// Notes as `r1c3=124 r1c4=26`.
fn notes(text: &str) -> Result<PerCell<DigitSet>, Fault> {
    let mut notes = PerCell::<DigitSet>::default();
    for item in text.split_whitespace() {
        let note = item
            .split_once('=')
            .and_then(|(cell, digits)| Cell::parse(cell).zip(DigitSet::parse(digits)));
        let (cell, digits) =
            note.ok_or_else(|| format!("the note {} is not like r1c3=124", quoted(item)))?;
        notes[cell] = digits;
    }
    Ok(notes)
}

/// The row of an entry, whose puzzle is written as `puzzle`.
pub(in crate::formats) fn write(puzzle: String, entry: &Entry) -> String {
    let label = |label: &Option<String>| {
        let text = label.as_deref().unwrap_or_default();
        in_field(if text.starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text.to_owned() })
    };
    let puzzle = in_field(puzzle);
    let entries = entry.has_entries().then(|| entry.entries().cropped(entry.puzzle.size()));
    let entries = entries.unwrap_or_default();
    let notes =
        joined(entry.noted_cells().iter().map(|cell| format!("{cell}={}", entry.notes(cell))), " ");
    format!("{puzzle},{},{},{entries},{notes}", label(&entry.title), label(&entry.author))
}

fn in_field(text: String) -> String {
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
