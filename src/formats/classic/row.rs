//! Which cells a line holds, under its separators, frames and labels.

use super::cells::{Symbol, is_cell, is_stroke, words};
use crate::formats::base::text::{DELIMITERS, fields};
use crate::puzzle::{Digit, DigitSet};

/// What a line looks like.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Part of a frame.
    Rule,
    /// Cells, though perhaps not the right number.
    Cells(Vec<Symbol>),
    Text,
}

/// Fewer digits than this on a line are a puzzle's number.
const FEWEST_CELLS: usize = 4;

pub(crate) fn shape(line: &str) -> Shape {
    let line = without_label(without_comment(line));
    let laid_out = with_worded_blanks(line)
        .or_else(|| delimited(line))
        .or_else(|| spaced_in_frame(line))
        .or_else(|| marked(line));
    if let Some(symbols) = laid_out {
        return Shape::Cells(symbols);
    }
    let symbols = written_out(line);
    let count = |test: fn(&Symbol) -> bool| symbols.iter().filter(|symbol| test(symbol)).count();
    let odd = count(|symbol| matches!(symbol, Symbol::Odd(_)));
    let digits = count(|symbol| symbol.number().is_some());
    let strokes = count(|symbol| matches!(symbol, Symbol::Blank(c) if is_stroke(*c)));
    if digits == 0 && odd == 0 {
        let is_uniform = symbols.windows(2).all(|pair| pair[0] == pair[1]);
        let is_blank_row =
            is_uniform && symbols.len() == 9 && (strokes == 0 || !line.contains('+'));
        return if is_blank_row { Shape::Cells(symbols) } else { Shape::Rule };
    }
    let is_banner = symbols.len() > 12 && digits * 4 < strokes;
    let is_dated = symbols.len() != 9 && starts_with_date(line);
    if symbols.len() < FEWEST_CELLS || odd > 2 || odd * 8 > symbols.len() || is_banner || is_dated {
        return Shape::Text;
    }
    Shape::Cells(symbols)
}

/// Whether the line starts like `2024-01-05`, `5.1.2024` or `05/01/24`.
pub(crate) fn starts_with_date(line: &str) -> bool {
    let first = line.trim_start().split([' ', '\t', ',', ';', 'T']).next().unwrap_or_default();
    ['-', '.', '/'].into_iter().any(|separator| {
        let digits =
            |part: &str| if part.bytes().all(|b| b.is_ascii_digit()) { part.len() } else { 0 };
        let lengths: Vec<usize> = first.split(separator).take(4).map(digits).collect();
        matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] | [2, 2, 2])
    })
}

fn without_comment(line: &str) -> &str {
    // A `#` that touches a digit highlights pencil marks.
    let starts = [" # ", "\t# ", "//"].into_iter().filter_map(|start| line.find(start));
    &line[..starts.min().unwrap_or(line.len())]
}

pub(crate) fn is_labelled(line: &str) -> bool {
    without_label(line).len() < line.len()
}

/// The line without a row's name (`A`, `r1`, `1.`, `Row 1:`) or the `grid =` of a program.
fn without_label(line: &str) -> &str {
    let is_name = |text: &str| text.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    if let Some((name, rest)) = line.split_once(['=', ':']).filter(|(name, _)| is_name(name)) {
        let is_row_name =
            name.trim_end().to_lowercase().replace("row", "r").replace(' ', "").len() == 2;
        // A bare number after any other name is a statistic.
        let is_number = rest.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let is_list = rest.trim_start().starts_with(['[', '{', '(']);
        let is_cells = written_out(rest).len().is_multiple_of(9) && (is_row_name || !is_number);
        return if is_list || is_cells { rest } else { line };
    }
    // In a Markdown table the name has a bar before it.
    let unbarred = line.strip_prefix('|').map_or(line, str::trim_start);
    let (first, rest) = unbarred.split_at(unbarred.find([' ', '\t', '|', ',', ';']).unwrap_or(0));
    match first.to_ascii_lowercase().as_bytes() {
        [b'a'..=b'j'] | [b'r', b'1'..=b'9']
            if unbarred == line || rest.trim_start().starts_with('|') =>
        {
            rest.strip_suffix(first).unwrap_or(rest)
        }
        [b'1'..=b'9', b'.'] if unbarred == line && written_out(rest).len() == 9 => rest,
        _ => line,
    }
}

/// A row or a grid whose blanks are all `-1`, or all `null`, with any separators.
fn with_worded_blanks(line: &str) -> Option<Vec<Symbol>> {
    let blank = ["-1", "null", "None"].into_iter().find(|blank| line.contains(blank))?;
    let symbol = |word: &str| match *word.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(Symbol::of(digit.into())),
        _ => (word == blank).then_some(Symbol::Empty),
    };
    let symbols: Vec<Symbol> = words(line).map(symbol).collect::<Option<_>>()?;
    matches!(symbols.len(), 9 | 81).then_some(symbols)
}

/// The cell that a field holds, as a spreadsheet or a program writes it.
fn field_symbol(field: &str) -> Option<Symbol> {
    match field.as_bytes() {
        [] => Some(Symbol::Empty),
        &[byte] => Some(Symbol::of(byte.into())),
        _ if ["null", "none", "nan"].contains(&&*field.to_lowercase()) => Some(Symbol::Empty),
        // `5.0` and `5E+00`
        [_, b'.' | b'e' | b'E', _, ..] if let Ok(number) = field.parse::<f32>() => ('0'..='9')
            .zip(0_u8..)
            .find(|&(_, value)| f32::from(value) == number)
            .map(|(c, _)| Symbol::of(c)),
        [first, ..] if first.is_ascii_alphabetic() => {
            field.chars().find(|&c| !is_cell(c)).map(Symbol::Odd)
        }
        _ => None,
    }
}

/// A field for each cell, some of them empty: `5,3,,,7,,,,` or `| 5 | 3 |   |…`.
fn delimited(line: &str) -> Option<Vec<Symbol>> {
    let split_at = |text: &str, delimiter: u8| -> Option<Vec<Symbol>> {
        let text = Some(text).filter(|text| text.as_bytes().contains(&delimiter))?;
        let fields = fields(text, delimiter);
        let symbols: Vec<Symbol> = fields
            .iter()
            .map(|field| field_symbol(field.trim_matches('\'')))
            .collect::<Option<_>>()?;
        // One word among nine cells is a slip; otherwise the words are titles or remarks.
        let odd = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Odd(_))).count();
        let digits = symbols.iter().filter_map(|symbol| symbol.number()).count();
        (odd == 0 || odd == 1 && symbols.len() == 9 && digits > 1).then_some(symbols)
    };
    let is_bracket = |c| matches!(c, '[' | ']' | '{' | '}' | '(' | ')');
    let listed = if line.contains(is_bracket) {
        line.trim_end_matches([',', ';', ' ']).replace(is_bracket, "")
    } else {
        line.to_owned()
    };
    let barred = || {
        let single_bars = line.trim().replace("||", "|");
        let inner = single_bars.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        split_at(inner.unwrap_or(&single_bars), b'|').filter(|symbols| symbols.len() >= 9)
    };
    let symbols = DELIMITERS.into_iter().find_map(|delimiter| split_at(&listed, delimiter));
    let symbols = symbols.filter(|symbols| symbols.len() >= FEWEST_CELLS).or_else(barred)?;
    // Nine cells need no empty fields to place them: those are gaps between boxes.
    let written: Vec<Symbol> =
        symbols.iter().copied().filter(|&symbol| symbol != Symbol::Empty).collect();
    let has_blanks = written.iter().any(|symbol| matches!(symbol, Symbol::Blank(c) if *c != '0'));
    Some(if written.len() == 9 && has_blanks { written } else { symbols })
}

/// Three boxes in a frame, with spaces for blanks: `| 5 3   |   7   |       |`.
fn spaced_in_frame(line: &str) -> Option<Vec<Symbol>> {
    let boxes: Vec<&str> = line.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let mut symbols = Vec::new();
    for text in <[&str; 3]>::try_from(boxes).ok()? {
        let cells = match *text.as_bytes() {
            [a, b, c]
            | [a, b' ', b, b' ', c]
            | [b' ', a, b' ', b, b' ', c, b' ']
            | [b' ', a, b' ', b' ', b, b' ', b' ', c, b' '] => [a, b, c],
            _ => return None,
        };
        for c in cells.map(char::from) {
            symbols.push(if c == ' ' {
                Symbol::Empty
            } else {
                Symbol::Given(Digit::from_char(c)?)
            });
        }
    }
    Some(symbols)
}

/// Nine or 81 groups of pencil marks.
fn marked(line: &str) -> Option<Vec<Symbol>> {
    let is_framed = line.contains('|');
    let groups =
        line.split([' ', '\t', '|', ',', ';']).filter(|group| !matches!(*group, "" | ":" | "+"));
    let symbols: Vec<Symbol> =
        groups.map(|group| marks(group, is_framed)).collect::<Option<_>>()?;
    let is_marked =
        symbols.iter().any(|symbol| matches!(symbol, Symbol::Marks(_) | Symbol::Entered(_)));
    (is_marked && matches!(symbols.len(), 9 | 81)).then_some(symbols)
}

fn marks(group: &str, is_framed: bool) -> Option<Symbol> {
    let digit = |byte: u8| Digit::from_char(byte.into());
    match *group.as_bytes() {
        [byte] if is_cell(byte.into()) => return Some(Symbol::of(byte.into())),
        [b'{', b'}'] => return Some(Symbol::Marks(DigitSet::EMPTY)),
        // SudoCue writes `u5` for the player's digit.
        [b'+' | b'u', byte] => return digit(byte).map(Symbol::Entered),
        [b'{', byte, b'}'] => {
            return digit(byte).map(|digit| Symbol::Marks(DigitSet::only(digit)));
        }
        _ => {}
    }
    // Forum posts point at cells with letters and signs: `a45`, `*23`, `4-5`.
    let written: String = group.chars().filter(char::is_ascii_digit).collect();
    let signs = group.len() - written.len();
    let digits = DigitSet::parse(&written).filter(|digits| digits.len() == written.len())?;
    let is_plausible = signs == 0 || is_framed && signs <= 2 && !group.contains('.');
    (is_plausible && !digits.is_empty())
        .then(|| digits.single().map_or(Symbol::Marks(digits), Symbol::Given))
}

/// A character for each cell. A remark after nine cells is left out.
fn written_out(line: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let mut words = words(line.split("<-").next().unwrap_or(line)).peekable();
    while let Some(word) = words.next() {
        symbols.extend(word.chars().map(Symbol::of));
        let is_remark = |word: &&str| word.starts_with(|c| !is_cell(c));
        if symbols.len() == 9 && words.peek().is_some_and(is_remark) {
            break;
        }
    }
    symbols
}
