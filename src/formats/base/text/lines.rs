//! A stream of lines that a format can look ahead in.

use std::io::{self, BufRead, BufReader};

use super::decode::{self, Bytes};
use super::tidy::tidy;
use crate::formats::base::error::ReadError;
use crate::formats::base::limits::{self, MIB};

/// One line of the input, without its line break.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    /// As it was written, for titles and for formats with a syntax of their own.
    pub(crate) raw: String,
    /// In plain characters.
    pub(crate) text: String,
}

impl Line {
    fn new(number: usize, raw: String) -> Line {
        Line { number, text: tidy(&raw), raw }
    }

    pub(crate) fn trimmed(&self) -> &str {
        self.text.trim()
    }

    /// Eight tabs are not blank, but a spreadsheet's row of empty cells.
    pub(crate) fn is_blank(&self) -> bool {
        self.trimmed().is_empty() && self.text.matches('\t').count() < 8
    }

    pub(crate) fn is_comment(&self) -> bool {
        let text = self.trimmed();
        // `#12 ` numbers what follows it.
        let is_numbering = |rest: &str| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            (1..=7).contains(&digits) && rest[digits..].starts_with([' ', '\t', ':', ',', ';', ')'])
        };
        text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !is_numbering(rest))
    }

    /// Whether it holds nothing of a puzzle: it is blank or a comment.
    pub(crate) fn is_gap(&self) -> bool {
        self.is_blank() || self.is_comment()
    }
}

/// The lines of some input, with any line ending and in any usual encoding.
pub(crate) struct Lines {
    /// Not touched until a line is wanted, since reading may block.
    unopened: Option<Bytes>,
    input: BufReader<Bytes>,
    /// What was looked at and put back, the next one last.
    ahead: Vec<Result<Line, ReadError>>,
    number: usize,
    /// A line feed that follows is part of the last line's ending.
    after_return: bool,
    /// The last line was too long, and its end is still to come.
    within_long_line: bool,
    ended: bool,
    /// The lines that have been taken since `recording` began.
    record: Option<Vec<Line>>,
}

impl Lines {
    pub(crate) fn new(source: Bytes) -> Lines {
        Lines {
            unopened: Some(source),
            input: BufReader::with_capacity(0, Box::new(io::empty())),
            ahead: Vec::new(),
            number: 0,
            after_return: false,
            within_long_line: false,
            ended: false,
            record: None,
        }
    }

    /// Takes the next line if it has arrived whole, has `N` bytes, and `parse` accepts them.
    /// It neither waits nor allocates.
    #[inline]
    pub(crate) fn next_exact<const N: usize, T>(
        &mut self,
        parse: impl FnOnce(&[u8; N]) -> Option<T>,
    ) -> Option<(usize, T)> {
        if !self.ahead.is_empty() || self.within_long_line {
            return None;
        }
        let buffer = self.input.buffer();
        let start = usize::from(self.after_return && buffer.first() == Some(&b'\n'));
        let (bytes, rest) = buffer[start..].split_first_chunk()?;
        let ending = *rest.first().filter(|&&byte| is_line_end(byte))?;
        let parsed = parse(bytes)?;
        self.input.consume(start + N + 1);
        self.after_return = ending == b'\r';
        self.number += 1;
        Some((self.number, parsed))
    }

    /// Takes the next line if it can be read and `parse` accepts it.
    pub(crate) fn next_as<T>(
        &mut self,
        parse: impl FnOnce(&Line) -> Option<T>,
    ) -> Option<(Line, T)> {
        let next = self.next()?;
        match next.as_ref().ok().and_then(parse) {
            Some(parsed) => {
                let line = next.ok()?;
                if let Some(record) = &mut self.record {
                    record.push(line.clone());
                }
                Some((line, parsed))
            }
            None => {
                self.ahead.push(next);
                None
            }
        }
    }

    pub(crate) fn next_if(&mut self, accept: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.next_as(|line| accept(line).then_some(())).map(|(line, ())| line)
    }

    /// Takes the lines that pass the test, as far as looking ahead may go.
    pub(crate) fn next_while(&mut self, mut accept: impl FnMut(&Line) -> bool) -> Vec<Line> {
        let mut size = 0;
        let mut fits = |line: &Line| {
            size += line.raw.len();
            size <= limits::LINE
        };
        std::iter::from_fn(|| self.next_if(|line| fits(line) && accept(line)))
            .take(limits::WRAPPED_LINES)
            .collect()
    }

    /// Returns lines to the stream, to be read again in the same order.
    pub(crate) fn put_back(&mut self, lines: Vec<Line>) {
        if let Some(record) = &mut self.record {
            record.truncate(record.len().saturating_sub(lines.len()));
        }
        self.ahead.extend(lines.into_iter().rev().map(Ok));
    }

    /// What `read` gives, and the lines that it took for good.
    pub(crate) fn recording<T>(&mut self, read: &dyn Fn(&mut Lines) -> T) -> (T, Vec<Line>) {
        let outer = self.record.replace(Vec::new());
        let read = read(self);
        let taken = std::mem::replace(&mut self.record, outer).unwrap_or_default();
        if let Some(outer) = &mut self.record {
            outer.extend_from_slice(&taken);
        }
        (read, taken)
    }

    /// The first line with anything in it, of those that have arrived whole. It does not wait.
    pub(crate) fn arrived(&self) -> Option<Line> {
        let ahead = self.ahead.iter().rev().flatten().find(|line| !line.is_gap()).cloned();
        let whole = self.input.buffer().split_inclusive(|&byte| is_line_end(byte));
        let whole = whole.filter(|bytes| bytes.last().is_some_and(|&byte| is_line_end(byte)));
        let mut lines =
            whole.map(|bytes| Line::new(0, String::from_utf8_lossy(bytes).into_owned()));
        ahead.or_else(|| lines.find(|line| !line.is_gap()))
    }

    /// Reads up to the next line break, handing over the bytes, unless there are more than `limit`.
    fn scan_line(&mut self, limit: usize, mut take: impl FnMut(&[u8])) -> io::Result<Scanned> {
        let mut length = 0;
        while length <= limit {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                self.ended = true;
                return Ok(if length == 0 { Scanned::Nothing } else { Scanned::Line });
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| is_line_end(byte));
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            take(piece);
            length += piece.len();
            let ends_line = end.filter(|_| length <= limit);
            self.after_return = ends_line.is_some_and(|end| buffer[end] == b'\r');
            let used = piece.len() + usize::from(ends_line.is_some());
            self.input.consume(used);
            if ends_line.is_some() {
                return Ok(Scanned::Line);
            }
        }
        Ok(Scanned::TooLong)
    }

    fn read_line(&mut self) -> io::Result<Option<Result<Line, ReadError>>> {
        if let Some(source) = self.unopened.take() {
            self.input = BufReader::with_capacity(1 << 16, decode::without_utf16(source)?);
        }
        if std::mem::take(&mut self.within_long_line)
            && self.scan_line(limits::SKIPPED_LINE, |_| ())? == Scanned::TooLong
        {
            return Err(io::Error::other("the line before this one does not end"));
        }
        let mut bytes = Vec::new();
        let scanned = self.scan_line(limits::LINE, |piece| bytes.extend_from_slice(piece))?;
        self.number += 1;
        Ok(match scanned {
            Scanned::Nothing => None,
            Scanned::Line => Some(Ok(self.split_at_rare_breaks(decode::to_text(bytes)))),
            Scanned::TooLong => {
                self.within_long_line = true;
                let cause =
                    format!("the line is longer than the limit of {} MiB", limits::LINE / MIB);
                Some(Err(ReadError::new(self.number, cause)))
            }
        })
    }

    /// Word processors break lines with characters that editors do not count as line ends.
    fn split_at_rare_breaks(&mut self, text: String) -> Line {
        const BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
        let is_usual = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t'));
        let broken = if is_usual { None } else { text.split_once(BREAKS) };
        let Some((first, rest)) = broken else {
            return Line::new(self.number, text);
        };
        let pieces = rest.split(BREAKS).map(|piece| Line::new(self.number, piece.to_owned()));
        self.put_back(pieces.collect());
        Line::new(self.number, first.to_owned())
    }
}

impl Iterator for Lines {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended || !self.ahead.is_empty() {
            return self.ahead.pop();
        }
        self.read_line().unwrap_or_else(|error| {
            self.ended = true;
            self.input.consume(self.input.buffer().len());
            Some(Err(ReadError::new(self.number + 1, format!("cannot read the input: {error}"))))
        })
    }
}

#[derive(PartialEq, Eq)]
enum Scanned {
    Nothing,
    Line,
    TooLong,
}

const fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
