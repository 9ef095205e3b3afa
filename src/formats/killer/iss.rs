//! Interactive Sudoku Solver's constraints: `.Cage~3~R1C1~R1C2`, and `.~R1C2_3` for a given.

use crate::formats::base::entry::Entry;
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::rules;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, Grid, Puzzle};

/// Where in this word a list of constraints starts.
pub(crate) fn start(word: &str) -> Option<usize> {
    let has_arguments = word.contains('~');
    word.match_indices('.').map(|(at, _)| at).find(|&at| match word.as_bytes()[at + 1..] {
        [b'~', b'R' | b'r', ..] => true,
        [b'A'..=b'W', b'a'..=b'w', b'A'..=b'Z' | b'a'..=b'z', ..] => at == 0 || has_arguments,
        _ => false,
    })
}

/// Whether `next` goes on with the same puzzle: it was wrapped, or has a constraint a line.
/// `width` is that of the puzzle's first line.
pub(crate) fn continues(so_far: &str, width: usize, next: &str) -> bool {
    /// Wider than any text is wrapped.
    const WHOLE_PUZZLE: usize = 200;
    let is_closed = so_far.ends_with('.');
    if start(next) == Some(0) {
        let are_alike = so_far.contains("Cage~") == next.contains("Cage~");
        let are_whole = width.max(next.len()) > WHOLE_PUZZLE && next.matches('.').count() > 2;
        return !(is_closed || are_alike && are_whole);
    }
    let is_last_piece = || !is_closed && next.len() < 8 && read(&format!("{so_far}{next}")).is_ok();
    let is_rule = || next.ends_with('.') && rules::named_in(next).is_some();
    next.chars().all(is_part) && (next.contains('~') || is_rule() || is_last_piece())
}

fn is_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '~' | '_' | '-')
}

pub(crate) fn read(text: &str) -> Result<Entry, Fault> {
    let (text, after) = text.split_at(text.find(|c| !is_part(c) && c != ' ').unwrap_or(text.len()));
    let is_constraints = |word: &&str| word.starts_with('.') || word.contains('~');
    let mut words = text.split_whitespace().peekable();
    let text: String = std::iter::from_fn(|| words.next_if(is_constraints)).collect();
    let constraints = text.split('.').filter(|constraint| !constraint.is_empty());
    let constraints: Vec<(&str, &str)> = constraints
        .map(|constraint| constraint.split_once('~').unwrap_or((constraint, "")))
        .collect();

    let is_played = |name: &&str| matches!(*name, "Cage" | "Given" | "" | "Shape");
    let unplayed: Vec<&str> =
        constraints.iter().map(|&(name, _)| name).filter(|name| !is_played(name)).collect();
    if !unplayed.is_empty() {
        return Err(rules::unplayed(unplayed));
    }
    if let Some(rest) = words.chain([after]).find(|rest| rest.contains('~')) {
        return Err(format!("the ISS constraints break off before {}", quoted(rest)).into());
    }
    let (mut givens, mut cages) = (Grid::BLANK, Vec::new());
    for (name, arguments) in constraints {
        match name {
            "Cage" => cages.push(cage(arguments)?),
            "Shape" if matches!(arguments, "" | "9x9" | "9x9~9" | "9x9~1-9") => {}
            "Shape" => {
                let shape = quoted(arguments);
                return Err(format!(
                    "this puzzle has the shape {shape}, and ninefold plays only 9x9 with 1 to 9"
                )
                .into());
            }
            _ => arguments.split('~').try_for_each(|argument| give(&mut givens, argument))?,
        }
    }
    Entry::with_cages(givens, cages)
}

fn cage(arguments: &str) -> Result<Cage, Fault> {
    let mut arguments = arguments.split('~');
    let sum = arguments.next().unwrap_or_default();
    let sum: u32 =
        sum.parse().map_err(|_| format!("the cage sum {} is not a number", quoted(sum)))?;
    let cells: Vec<Cell> = arguments.map(cell).collect::<Result<_, _>>()?;
    Ok(Cage::new(cells, Some(sum).filter(|&sum| sum != 0))?)
}

pub(crate) fn cell(name: &str) -> Result<Cell, Fault> {
    Cell::parse(name)
        .ok_or_else(|| format!("{} is not a cell from r1c1 to r9c9", quoted(name)).into())
}

fn give(givens: &mut Grid, argument: &str) -> Result<(), Fault> {
    let (name, values) = argument.split_once('_').unwrap_or((argument, ""));
    let cell = cell(name)?;
    let digits = values.split('_').map(|value| value.parse().ok().and_then(Digit::new));
    let digits: DigitSet = digits
        .collect::<Option<_>>()
        .ok_or_else(|| format!("the given {} has no digit from 1 to 9", quoted(argument)))?;
    let digit = digits.single().ok_or_else(|| rules::unplayed(["given candidates"]))?;
    match givens[cell].replace(digit) {
        Some(other) if other != digit => {
            Err(format!("{cell} is given as both {other} and {digit}").into())
        }
        _ => Ok(()),
    }
}

/// The constraints, with the closing dot that parts one puzzle of a list from the next.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let name = |cell: Cell| cell.to_string().to_uppercase();
    let cages = puzzle.cages().iter().map(|cage| {
        let cells: String = cage.iter().map(|cell| format!("~{}", name(cell))).collect();
        format!(".Cage~{}{cells}", cage.sum().unwrap_or(0))
    });
    let givens =
        Cell::all().filter_map(|cell| Some(format!(".~{}_{}", name(cell), puzzle.given(cell)?)));
    let constraints: String = cages.chain(givens).collect();
    if constraints.is_empty() { ".Shape~9x9.".to_owned() } else { constraints + "." }
}
