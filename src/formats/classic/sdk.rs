//! SadMan Sudoku's `.sdk`: `#A` and `#D` headers, then nine rows or `[Puzzle]` and other sections.

use super::{grid, line};
use crate::formats::base::entry::{Entry, Found, Progress};
use crate::formats::base::error::ReadError;
use crate::formats::base::rules::may_name_a_rule;
use crate::formats::base::text::{Line, Lines};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, PerCell};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Puzzle,
    State,
    PencilMarks,
    Colours,
    /// One whose name says that it changes the puzzle.
    Rule,
    Other,
}

impl Section {
    fn of(line: &Line) -> Option<Section> {
        let name = line.trimmed().strip_prefix('[')?.strip_suffix(']')?.replace(' ', "");
        match name.to_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State),
            "pencilmarks" => Some(Section::PencilMarks),
            "colours" | "colors" => Some(Section::Colours),
            name if name.chars().all(char::is_alphabetic) && may_name_a_rule(name) => {
                Some(Section::Rule)
            }
            name => (!name.is_empty() && name.chars().all(char::is_alphabetic))
                .then_some(Section::Other),
        }
    }
}

/// The puzzle whose sections start at this line.
pub(crate) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    let found = match Section::of(first)? {
        Section::Puzzle => sections(first, lines),
        Section::Rule | Section::Other => return None,
        Section::State | Section::PencilMarks | Section::Colours => {
            body(lines);
            Err(ReadError::new(
                first.number,
                format!("{} has no [Puzzle] before it", first.trimmed()),
            ))
        }
    };
    Some(vec![found])
}

fn sections(first: &Line, lines: &mut Lines) -> Found {
    let mut puzzle = one_grid(first, lines);
    let (mut entries, mut notes) = (Ok(Grid::BLANK), Ok(PerCell::default()));
    // Every section is taken before a fault is reported, or its rows would pass for a puzzle.
    loop {
        let gap = lines.next_while(Line::is_gap);
        let follows = |line: &Line| Section::of(line).filter(|&section| section != Section::Puzzle);
        match lines.next_as(follows) {
            Some((heading, Section::State)) => {
                entries = one_grid(&heading, lines).map(|state| state.digits())
            }
            Some((heading, Section::PencilMarks)) => notes = pencil_marks(&heading, &body(lines)),
            Some((heading, Section::Rule)) => {
                if !body(lines).is_empty() {
                    let cause =
                        format!("cannot read {}, which may change the puzzle", heading.trimmed());
                    puzzle = puzzle.and(Err(ReadError::new(heading.number, cause)));
                }
            }
            Some(_) => drop(body(lines)),
            None => break lines.put_back(gap),
        }
    }
    let puzzle = puzzle?.at(first.number);
    puzzle
        .with_progress(Progress { entries: entries?, notes: notes? })
        .map_err(|fault| fault.at(first.number))
}

/// The nine lines of a section, or fewer if another starts.
fn body(lines: &mut Lines) -> Vec<Line> {
    let next = || {
        lines.next_while(Line::is_blank);
        lines.next_if(|line| !line.is_comment() && Section::of(line).is_none())
    };
    std::iter::from_fn(next).take(9).collect()
}

fn one_grid(heading: &Line, lines: &mut Lines) -> Found {
    loop {
        lines.next_while(Line::is_gap);
        let first = lines.next_if(|line| Section::of(line).is_none());
        let grids = first.and_then(|first| match line::read(&first.text) {
            Some(Ok(entries)) => Some(entries.into_iter().map(Ok).collect()),
            Some(Err(fault)) => Some(vec![Err(fault.at(first.number))]),
            None => grid::read(&first, lines, false),
        });
        match grids.as_deref() {
            Some([]) => {}
            Some([only]) => return only.clone(),
            _ => {
                return Err(ReadError::new(
                    heading.number,
                    format!("{} must be followed by one grid", heading.trimmed()),
                ));
            }
        }
    }
}

fn pencil_marks(heading: &Line, rows: &[Line]) -> Result<PerCell<DigitSet>, ReadError> {
    let mut notes = Vec::new();
    for row in rows {
        let marks: Option<Vec<DigitSet>> =
            row.text.split(',').map(|field| DigitSet::parse(field.trim())).collect();
        let cause = "a row of pencil marks must be nine groups of digits with commas between them";
        notes.extend(
            marks
                .filter(|marks| marks.len() == 9)
                .ok_or_else(|| ReadError::new(row.number, cause))?,
        );
    }
    notes
        .try_into()
        .map(PerCell)
        .map_err(|_| ReadError::new(heading.number, "[PencilMarks] must be followed by nine rows"))
}

pub(crate) fn write(entry: &Entry) -> String {
    let rows = |separator: &str, text: &dyn Fn(Cell) -> String| {
        let texts: Vec<String> = Cell::all().map(text).collect();
        texts.chunks(9).map(|row| row.join(separator)).collect::<Vec<_>>().join("\n")
    };
    let digits = |grid: &Grid| rows("", &|cell| grid[cell].map_or('.', Digit::to_char).to_string());
    let mut parts = Vec::new();
    parts.extend(entry.author.iter().map(|author| format!("#A {author}")));
    parts.extend(entry.title.iter().map(|title| format!("#D {title}")));
    if entry.progress.is_none() {
        parts.push(digits(entry.puzzle.givens()));
    } else {
        parts.push(format!("[Puzzle]\n{}", digits(entry.puzzle.givens())));
        parts.push(format!("[State]\n{}", digits(&entry.digits())));
    }
    if !entry.noted_cells().is_empty() {
        parts.push(format!("[PencilMarks]\n{}", rows(",", &|cell| entry.notes(cell).to_string())));
    }
    parts.join("\n")
}
