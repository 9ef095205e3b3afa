//! The puzzles of a stream of text, whatever their formats.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use super::base::entry::{Entry, Found};
use super::base::error::{ReadError, quoted};
use super::base::rules;
use super::base::text::{Line, Lines};
use super::classic::row::{self, Shape};
use super::classic::{grid, line, sdk};
use super::containers::csv::Table;
use super::containers::{json, json_lists, xml};
use super::killer::lettered;
use super::recognise::code::Code;
use super::recognise::labels::Labels;
use super::recognise::{one_line, small};
use super::sheets::sheet;
use crate::puzzle::{Cell, Grid, Puzzle, Size};

/// The first line of a save.
pub(crate) const SAVE_HEADING: &str = "# ninefold: a saved game.";

/// The puzzles of some input, in order.
///
/// It holds only the lines of the puzzle that it is reading, goes on after a bad entry, and yields
/// an error if the input has no puzzle at all.
pub(crate) struct Reader {
    lines: Lines,
    /// Read, but not yet handed out.
    ready: VecDeque<Found>,
    labels: Labels,
    /// The columns, once a CSV header has named them.
    table: Option<Table>,
    /// The last puzzle, whose solution may follow it.
    last: Option<Puzzle>,
    last_layout: Option<Layout>,
    last_size: Option<Size>,
    /// The last line that held an entry, as long as the input has been nothing but entries.
    bare_list_end: Option<usize>,
    /// What to say if the input ends here; nothing once there has been an entry.
    if_ended: Option<ReadError>,
    /// The rule that a heading gave to the puzzles under it.
    rule: Option<String>,
    solver: Solver,
    takes_drawings: bool,
}

/// Finds a puzzle's solution, if it has exactly one. It comes from a higher floor.
type Solver = fn(&Puzzle) -> Option<Grid>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    OneLine,
    Grid,
    Document,
    /// A plain grid below 9x9, which has no further parts.
    Small,
}

impl Reader {
    /// It reads nothing until the first puzzle is asked for.
    pub(crate) fn new(input: impl Read + Send + 'static) -> Reader {
        Reader {
            lines: Lines::new(Box::new(input)),
            ready: VecDeque::new(),
            labels: Labels::default(),
            table: None,
            last: None,
            last_layout: None,
            last_size: None,
            bare_list_end: Some(0),
            if_ended: Some(ReadError::nothing_found(1, "no puzzle found: the input is empty")),
            rule: None,
            solver: |_| None,
            takes_drawings: false,
        }
    }

    /// Without a solver, a link whose reading must be proved is refused.
    pub(crate) fn with_solver(self, solver: Solver) -> Reader {
        Reader { solver, ..self }
    }

    /// A link whose rules are not ours is then handed out as a drawing, which only a game can take.
    pub(crate) fn or_as_drawn(self) -> Reader {
        Reader { takes_drawings: true, ..self }
    }

    pub(crate) fn from_text(text: &str) -> Reader {
        Reader::new(Cursor::new(text.to_owned()))
    }

    /// What `next` will give.
    pub(crate) fn peek(&mut self) -> Option<&Result<Entry, ReadError>> {
        let next = self.next()?;
        self.ready.push_front(next);
        self.ready.front()
    }

    /// Reads whatever starts at this line.
    fn read(&mut self, line: &Line) {
        if line.trimmed() == SAVE_HEADING {
            // Its grids would pass for puzzles, without their cages.
            while self.lines.next_if(|_| true).is_some() {}
            let cause = "this is a saved game, which ninefold reads only from a file that you name";
            let rejected = self.reject(ReadError::new(line.number, cause));
            return self.ready.push_back(rejected);
        }
        let Some((layout, found)) = self.recognise(line) else { return self.read_text(line) };
        if found.is_empty() {
            self.note_nothing_found(line);
        }
        let last = found.len();
        self.rule = self.labels.rule.take().or(self.rule.take());
        for (number, found) in (1..).zip(found) {
            let found =
                found.and_then(
                    |entry| if number == last { self.whole(entry, layout) } else { Ok(entry) },
                );
            let accepted = match found.and_then(|entry| self.proved(entry)) {
                Ok(entry) => self.accept(entry, layout).map(Ok),
                Err(error) => Some(self.reject(error)),
            };
            self.ready.extend(accepted);
        }
    }

    /// The entry with the parts of it that follow, unless those or a rule stand against it.
    fn whole(&mut self, entry: Entry, layout: Layout) -> Found {
        // A list of lines must stream, so only its first is followed up, by what has arrived.
        let may_go_on = match layout {
            Layout::Grid => true,
            Layout::OneLine => {
                self.last_layout.is_none()
                    && entry.puzzle.is_plain()
                    && self.lines.arrived().is_some_and(|next| sheet::may_follow(&next))
            }
            Layout::Document | Layout::Small => false,
        };
        if !may_go_on {
            return Ok(entry);
        }
        let entry = if entry.puzzle.has_cages() {
            sheet::with_givens_below(entry, &mut self.lines)
        } else {
            sheet::complete(&entry, &mut self.lines).unwrap_or(Ok(entry))?
        };
        match sheet::rule_below(&mut self.lines).filter(|_| entry.puzzle.clues().is_empty()) {
            Some(rule) => Err(rules::unplayed([&*rule]).at(entry.line)),
            None => Ok(entry),
        }
    }

    /// The entry, unless a heading gave it a rule, or it makes a claim that does not hold.
    fn proved(&self, mut entry: Entry) -> Found {
        if let Some(rule) = self.rule.as_ref().filter(|_| entry.puzzle.clues().is_empty()) {
            return Err(rules::unplayed([&**rule]).at(entry.line));
        }
        let Some(mut claim) = entry.claim.take() else { return Ok(entry) };
        if self.takes_drawings && claim.is_better_drawn {
            claim.readings.clear();
        }
        match claim.prove(self.solver) {
            Ok(puzzle) => Ok(Entry { puzzle, ..entry }),
            Err(fault) if entry.puzzle.drawn().is_none() => Err(fault.at(entry.line)),
            Err(_) if self.takes_drawings => {
                let rules = entry.puzzle.drawn().map(|drawn| drawn.rules.clone());
                Ok(Entry { rules: rules.filter(|text| !text.is_empty()), ..entry })
            }
            Err(fault) => Err(fault.and("ninefold play opens it as drawn").at(entry.line)),
        }
    }

    /// Deals with a line that no format claims.
    fn read_text(&mut self, line: &Line) {
        if !line.is_gap() {
            if let Some(table) = Table::from_header(line) {
                self.table = Some(table);
            } else if self.takes_place_of_puzzle(line) {
                let error = ReadError::new(
                    line.number,
                    format!("{} is not a puzzle", quoted(line.trimmed())),
                );
                let rejected = self.reject(error);
                return self.ready.push_back(rejected);
            }
            self.bare_list_end = None;
        }
        if !line.is_blank() {
            self.rule = None;
        }
        self.labels.note(line);
        self.note_nothing_found(line);
    }

    /// Text between two lines of a list that has had no titles is a broken entry. To pass over it
    /// would put every later answer on the wrong line.
    fn takes_place_of_puzzle(&mut self, line: &Line) -> bool {
        let follows_entry = self.last_layout == Some(Layout::OneLine)
            && self.bare_list_end == Some(line.number - 1);
        if !follows_entry || line.text.contains(':') {
            return false;
        }
        let next = self.lines.next_if(|next| !next.is_gap() && one_line::holds_puzzle(next));
        next.map(|next| self.lines.put_back(vec![next])).is_some()
    }

    /// Offers the line to each format, those with the surest signs first.
    fn recognise(&mut self, line: &Line) -> Option<(Layout, Vec<Found>)> {
        if line.is_gap() {
            return None;
        }
        let lines = &mut self.lines;
        let in_list = self.last_layout == Some(Layout::OneLine);
        let laid_out = |layout| move |found| (layout, found);
        let is_proper = &|puzzle: &Puzzle| (self.solver)(puzzle).is_some();
        if let Some(found) = small::read(line, lines, self.last_size, is_proper) {
            return Some((Layout::Small, vec![found]));
        }
        let row = self.table.as_ref().and_then(|table| table.read(line, lines));
        row.or_else(|| xml::read(line, lines))
            .or_else(|| json::read(line, lines))
            .or_else(|| sdk::read(line, lines))
            .map(laid_out(Layout::Document))
            .or_else(|| json_lists::read(line, lines).map(laid_out(Layout::Grid)))
            .or_else(|| sheet::read(line, lines).map(|found| (Layout::Grid, vec![found])))
            .or_else(|| one_line::read(line, lines, is_proper).map(laid_out(Layout::OneLine)))
            .or_else(|| typed_killer(line, lines, &self.labels).map(laid_out(Layout::Grid)))
            .or_else(|| grid::read(line, lines, in_list).map(laid_out(Layout::Grid)))
    }

    /// The entry with its labels, unless it is only the solution of the one before.
    #[inline]
    fn accept(&mut self, mut entry: Entry, layout: Layout) -> Option<Entry> {
        self.labels.apply(&mut entry, matches!(layout, Layout::Grid | Layout::Small));
        self.last_layout = Some(layout);
        self.last_size = Some(entry.puzzle.size());
        self.bare_list_end = self.bare_list_end.and(Some(entry.line));
        self.if_ended = None;
        let digits = entry.puzzle.givens();
        let is_full = match layout {
            Layout::Small => digits.filled() == entry.puzzle.size().cells(),
            _ => line::is_full(digits) && entry.puzzle.is_plain(),
        };
        if is_full
            && self.last.take().is_some_and(|last| {
                layout != Layout::Document
                    && last.size() == entry.puzzle.size()
                    && completes(digits, &last)
            })
        {
            return None;
        }
        self.last = (!is_full).then(|| entry.puzzle.clone());
        Some(entry)
    }

    fn reject(&mut self, error: ReadError) -> Found {
        self.labels = Labels::default();
        self.bare_list_end = self.bare_list_end.and(Some(error.line()));
        self.last = None;
        self.if_ended = None;
        Err(error)
    }

    fn note_nothing_found(&mut self, line: &Line) {
        if self.if_ended.is_some() && !line.is_blank() {
            let is_link = matches!(Code::find_all(line.trimmed())[..], [(0, Code::Link)]);
            self.if_ended = Some(if is_link {
                ReadError::nothing_found(
                    line.number,
                    "no puzzle found: this link holds no grid that ninefold can read",
                )
            } else {
                ReadError::nothing_found(
                    1,
                    "no puzzle found: expected 81 cells, 9 rows of 9, a killer or a link",
                )
            });
        }
    }
}

/// A killer in cage letters, unless the text above or below it holds a given that it would lose.
fn typed_killer(first: &Line, lines: &mut Lines, above: &Labels) -> Option<Vec<Found>> {
    let found = lettered::read(first, lines)?;
    // A line or two of nine letters may be words; more are the next killer.
    let mut rows = 0;
    let below = lines.next_while(|line| {
        rows += usize::from(lettered::is_row(line));
        rows < 3
            && !one_line::holds_puzzle(line)
            && !matches!(row::shape(&line.text), Shape::Cells(symbols) if symbols.len() == 9)
    });
    let stray = above.stray_given.clone().or_else(|| below.iter().find_map(lettered::stray_given));
    lines.put_back(below);
    Some(stray.map_or(found, |error| vec![Err(error)]))
}

fn completes(digits: &Grid, puzzle: &Puzzle) -> bool {
    let keeps_givens =
        Cell::all().all(|cell| puzzle.given(cell).is_none_or(|given| digits[cell] == Some(given)));
    let mut cages = puzzle.cages().iter();
    keeps_givens
        && cages
            .all(|cage| cage.sum().is_none_or(|sum| digits.sum_of(cage.cells()) == u16::from(sum)))
}

impl Iterator for Reader {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(found) = self.ready.pop_front() {
                return Some(found);
            }
            let is_ruled = self.rule.is_some() || self.labels.rule.is_some();
            if !is_ruled && let Some((number, givens)) = self.lines.next_exact(line::read_clean) {
                match self.accept(Entry::classic(givens).at(number), Layout::OneLine) {
                    Some(entry) => return Some(Ok(entry)),
                    None => continue,
                }
            }
            match self.lines.next() {
                Some(Ok(line)) => self.read(&line),
                Some(Err(error)) => return Some(self.reject(error)),
                None => return self.if_ended.take().map(Err),
            }
        }
    }
}
