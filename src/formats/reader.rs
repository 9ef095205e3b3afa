//! Puzzles from a stream of text.

use std::io::{BufRead, BufReader, Cursor, Read};

use super::entry::Entry;
use super::error::ReadError;
use super::jsudoku;
use crate::puzzle::{Digit, PerCell, Puzzle};

/// The puzzles of some input, in order. It goes on after a bad entry.
pub(crate) struct Reader {
    input: BufReader<Box<dyn Read + Send>>,
    text: String,
    line: usize,
    yielded: bool,
    ended: bool,
}

impl Reader {
    pub(crate) fn new(input: impl Read + Send + 'static) -> Reader {
        let input = BufReader::new(Box::new(input) as Box<dyn Read + Send>);
        Reader { input, text: String::new(), line: 0, yielded: false, ended: false }
    }

    pub(crate) fn from_text(text: &str) -> Reader {
        Reader::new(Cursor::new(text.to_owned()))
    }

    fn read(&mut self) -> Result<Option<Puzzle>, String> {
        let (mut cells, mut count) = ([None; 81], 0);
        while !self.ended {
            self.text.clear();
            let read = self.input.read_line(&mut self.text);
            self.ended = !matches!(read, Ok(1..));
            self.line += usize::from(read.map_err(|error| error.to_string())? > 0);
            let text = self.text.split('#').next().unwrap_or_default().trim();
            if let Some(fields) = text.strip_prefix("3x3::k:") {
                return jsudoku::read(fields).map(Some);
            }
            let before = count;
            for c in text.chars().filter(|c| matches!(c, '0'..='9' | '.' | '·')) {
                *cells.get_mut(count).ok_or("more than 81 cells")? = Digit::from_char(c);
                count += 1;
            }
            if count == 81 {
                return Ok(Some(Puzzle::classic(PerCell(cells))));
            } else if !matches!(count - before, 0 | 9) || (self.ended && count > 0) {
                return Err(format!("{count} cells, but a puzzle has 81"));
            }
        }
        if self.yielded { Ok(None) } else { Err("no puzzle found".into()) }
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.read().transpose()?;
        self.yielded = true;
        let line = self.line.max(1);
        let entry = read.map(|puzzle| Entry { line, ..Entry::new(puzzle) });
        Some(entry.map_err(|cause| ReadError { line, cause }))
    }
}
