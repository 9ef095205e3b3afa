//! Puzzles that are written on one line, even where a mail or a forum has wrapped it.

use super::code::Code;
use crate::formats::base::entry::{Entry, Found};
use crate::formats::base::error::Fault;
use crate::formats::base::parts::Parts;
use crate::formats::base::text::{Line, Lines};
use crate::formats::base::{limits, rules};
use crate::formats::classic::cells::{self, is_cell, is_whole_grid};
use crate::formats::classic::row::{self, Shape};
use crate::formats::classic::{grid, line};
use crate::formats::killer::mapped::Layer;
use crate::formats::own_json;
use crate::puzzle::{Puzzle, Size};

/// The puzzles of a line, or nothing if it does not try to hold any.
type Outcome = Option<Result<Vec<Entry>, Fault>>;

/// The one puzzle in a field of a table or in a JSON string.
pub(in crate::formats) fn read_field(text: &str) -> Result<Entry, Fault> {
    if let Some(variant) = own_json::read_field(text) {
        return variant;
    }
    match read_text(text).transpose()?.map(<[Entry; 1]>::try_from) {
        Some(Ok([entry])) => Ok(entry),
        Some(Err(_)) => Err("this field holds more than one puzzle".into()),
        None => line::rounded_by_spreadsheet(text)
            .unwrap_or_else(|| cells::grid(text).map(Entry::classic)),
    }
}

pub(in crate::formats) fn holds_puzzle(line: &Line) -> bool {
    matches!(read_text(line.trimmed()), Some(Ok(_)))
}

fn read_text(text: &str) -> Outcome {
    read_codes(text, &Code::find_all(text))
}

/// The word of the line that is a map of a jigsaw's regions, and would pass for a solution.
fn regions_in(line: &str) -> Option<&str> {
    // Cells of a region touch one another, which the first digit of a grid cannot do with itself.
    let may_be_map = |word: &&str| matches!(word.as_bytes(), [first, second, ..] if word.len() == 81 && first.is_ascii_alphanumeric() && (first == second || *first == word.as_bytes()[9]) && word.bytes().filter(|byte| byte == first).count() == 9);
    let is_jigsaw =
        |word: &&str| Layer(word.chars().map(String::from).collect()).is_jigsaw() == Some(true);
    cells::words(Some(line).filter(|line| line.len() > 2 * 81)?).filter(may_be_map).find(is_jigsaw)
}

fn jigsaw(line: &str, regions: &str) -> Result<Vec<Entry>, Fault> {
    let entries = line::read(&line.replacen(regions, "", 1)).transpose()?.unwrap_or_default();
    let [entry] = &entries[..] else { return Err(rules::unplayed(["jigsaw"])) };
    let mut parts = Parts { givens: *entry.puzzle.givens(), ..Parts::new(Size::STANDARD) };
    parts.set_regions(regions.bytes().map(u64::from));
    Ok(vec![parts.into_entry()?])
}

fn read_codes(text: &str, codes: &[(usize, Code)]) -> Outcome {
    if codes.is_empty()
        && let Some(regions) = regions_in(text)
    {
        return Some(jigsaw(text, regions));
    }
    let Some(&(first, _)) = codes.first() else { return line::read(text) };
    // After a puzzle, a link is a note on where it came from.
    let has_blanks =
        |entries: &Vec<Entry>| entries.iter().any(|entry| !line::is_full(entry.puzzle.givens()));
    if let Some(entries) = line::read(&text[..first]).and_then(Result::ok).filter(has_blanks) {
        return Some(Ok(entries));
    }
    let ends = codes.iter().skip(1).map(|&(start, _)| start).chain([text.len()]);
    let read =
        codes.iter().zip(ends).filter_map(|(&(start, code), end)| code.read(&text[start..end]));
    match read.collect::<Result<Vec<Entry>, Fault>>() {
        Ok(entries) if entries.is_empty() => line::read(text).filter(Result::is_ok),
        read => Some(read),
    }
}

/// The puzzles of this line, and of as many more as it was wrapped onto.
pub(in crate::formats) fn read(
    first: &Line,
    lines: &mut Lines,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> Option<Vec<Found>> {
    let codes = Code::find_all(&first.text);
    let alone = read_codes(&first.text, &codes);
    let outcome = match codes.last() {
        Some(&(_, code)) => rejoin_code(code, first, alone, lines, is_proper),
        None if is_unfinished(&alone) => rejoin_cells(first, lines).or(alone),
        None => alone,
    };
    Some(match outcome? {
        Ok(entries) => entries.into_iter().map(|entry| Ok(entry.at(first.number))).collect(),
        Err(fault) => vec![Err(fault.at(first.number))],
    })
}

/// Whether the line is the first piece of a 9x9 that goes on below.
pub(super) fn is_wrapped(first: &Line, lines: &mut Lines) -> bool {
    let (joined, taken) = lines.recording(&|lines| rejoin_cells(first, lines));
    lines.put_back(taken);
    joined.is_some()
}

fn is_unfinished(outcome: &Outcome) -> bool {
    outcome.as_ref().is_none_or(|read| read.as_ref().is_err_and(Fault::is_cut_short))
}

/// No text is wrapped more narrowly, so a shorter piece is the last.
const NARROWEST: usize = 20;

/// Joins on lines until the code is whole. `alone` is how its first line reads.
fn rejoin_code(
    code: Code,
    first: &Line,
    alone: Outcome,
    lines: &mut Lines,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> Outcome {
    let mut text = first.trimmed().to_owned();
    let (is_claimed, mut outcome) = (alone.is_some(), alone);
    let mut taken: Vec<Line> = Vec::new();
    while is_unfinished(&outcome) && is_within_limits(&text, taken.len()) {
        // A few lines must show whether a plain address is the start of a puzzle.
        let is_hopeless = outcome.is_none() && taken.len() > 3;
        if is_hopeless || taken.last().is_some_and(|piece| piece.trimmed().len() < NARROWEST) {
            break;
        }
        let is_piece = |line: &Line| !line.is_blank() && !starts_another(line);
        let Some(piece) = lines.next_if(is_piece) else { break };
        text += piece.trimmed();
        taken.push(piece);
        outcome = read_text(&text);
    }
    if matches!(outcome, Some(Ok(_))) || taken.is_empty() {
        rejoin_open_end(code, first, text, lines, is_proper).or(outcome)
    } else {
        after_failed_join(first, is_claimed, taken, outcome, lines)
    }
}

fn is_within_limits(text: &str, pieces: usize) -> bool {
    pieces < limits::WRAPPED_LINES && text.len() < limits::WRAPPED_TEXT
}

/// How a code reads with the lines that belong to it although it did not miss them, if any do.
fn rejoin_open_end(
    code: Code,
    first: &Line,
    mut text: String,
    lines: &mut Lines,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> Outcome {
    // Constraints that stand one to a line may have blank lines and comments among them.
    let is_listing = code == Code::Iss && first.text.matches('.').count() == 1;
    let mut pieces = 0;
    while code.is_open_ended(&text) {
        let gap = if is_listing { lines.next_while(Line::is_gap) } else { Vec::new() };
        let belongs = |line: &Line| {
            !line.is_blank() && code.continues(&text, first.text.len(), line.trimmed(), is_proper)
        };
        let Some(piece) = lines.next_if(belongs) else {
            lines.put_back(gap);
            break;
        };
        if !is_within_limits(&text, pieces) {
            return Some(Err("this puzzle goes on past the limit for wrapped lines".into()));
        }
        text += piece.trimmed();
        pieces += 1;
    }
    if pieces > 0 { read_text(&text) } else { None }
}

/// Whether the line starts with a code of its own.
fn starts_another(line: &Line) -> bool {
    // A wrapped JSudoku code has `:1234:` at the start of a line, as a HoDoKu position does,
    // and the address of a Solo ID or of f-puzzles data may be wrapped just before it.
    match Code::find_all(line.trimmed()).first() {
        Some((_, Code::Hodoku)) => holds_puzzle(line),
        Some((_, Code::Link)) => line.text.contains("://"),
        Some((at, _)) => *at == 0,
        None => false,
    }
}

/// Gives back the lines that were not pieces of the code after all, and picks the fault to report.
fn after_failed_join(
    first: &Line,
    is_claimed: bool,
    mut taken: Vec<Line>,
    joined: Outcome,
    lines: &mut Lines,
) -> Outcome {
    let stands_alone = |line: &Line| {
        line.is_comment()
            || line.trimmed().contains(' ')
            || matches!(line::read(&line.text), Some(Ok(_)))
            || matches!(row::shape(&line.text), Shape::Cells(symbols) if symbols.len() == 9)
    };
    let pieces = taken.iter().take_while(|line| !stands_alone(line)).count();
    if pieces == taken.len() && joined.is_some() {
        return joined;
    }
    lines.put_back(taken.split_off(if is_claimed { pieces } else { 0 }));
    read_text(&first.text)
}

/// A line of cells that goes on in the next: lines of one width, and then perhaps a shorter one.
fn rejoin_cells(first: &Line, lines: &mut Lines) -> Outcome {
    const MOST_PIECES: usize = 16;
    let mut text = first.trimmed().to_owned();
    let words: Vec<&str> = cells::words(&text).collect();
    let is_one_run = words.last().is_some_and(|last| last.len() > 9 && last.chars().all(is_cell));
    // Three rows of three grids that stand side by side also make 81 cells.
    let has_columns = text.contains(['|', '\t']) || text.contains("  ");
    let is_piece = |cells: usize| cells >= grid::PIECE && !(cells == 27 && has_columns);
    let is_spaced = matches!(row::shape(&text), Shape::Cells(symbols) if is_piece(symbols.len()));
    // A drawn line above a grid must not make up 81 cells with the grid's first rows.
    let is_drawn = !text.contains(|c: char| c.is_ascii_digit())
        && (text.len() > 45 || !text.starts_with(".."));
    if is_drawn || !is_one_run && !is_spaced {
        return None;
    }
    let (width, joint) = (text.len(), if is_one_run { "" } else { " " });
    let mut taken = Vec::new();
    while taken.len() < MOST_PIECES {
        let Some(piece) = lines.next_if(|line| !line.is_gap() && line.text.len() <= 2 * width + 81)
        else {
            break;
        };
        text.extend([joint, piece.trimmed()]);
        let is_last = piece.trimmed().len() + 2 * joint.len() < width;
        taken.push(piece);
        let is_bare_puzzle = is_whole_grid(&cells::words(&text).collect::<String>());
        if is_last || is_bare_puzzle {
            break;
        }
    }

    let joined =
        line::read(&text).filter(|read| read.as_ref().is_ok_and(|entries| entries.len() == 1));
    if joined.is_none() || taken.iter().any(holds_puzzle) {
        lines.put_back(taken);
        return None;
    }
    joined
}
