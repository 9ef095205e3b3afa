//! A killer as it is typed from a newspaper: a grid of cage letters, then each letter's sum.
//!
//! ```text
//! a a b | b b c | d e f
//! g g h | h c c | d e f
//! …
//! a=3 b=15 c=22 d=4 …
//! ```

use super::areas;
use super::sums::{self, Item};
use crate::formats::base::entry::{Found, placed};
use crate::formats::base::error::{Fault, ReadError, quoted};
use crate::formats::base::text::{Line, Lines};
use crate::formats::classic::grid::lay_out;
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, Puzzle, Size};
use crate::words::{and_list, counted};

const UNCAGED: &str = ".";

/// A line of letters: its number, and the name of each cell's cage.
type Row = (usize, Vec<String>);

/// The killer that starts at this line.
pub(crate) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    let mut rows = vec![(first.number, letters(first)?)];
    let mut taken = Vec::new();
    // Enough for a grid with a title, frames and blank lines between its rows.
    while taken.len() < 40 && rows.len() < 12 {
        let is_spacer = |line: &Line| line.is_gap() || !line.text.contains(char::is_alphanumeric);
        let part =
            |line: &Line| letters(line).map(Some).or_else(|| is_spacer(line).then_some(None));
        let Some((line, names)) = lines.next_as(part) else { break };
        rows.extend(names.map(|names| (line.number, names)));
        taken.push(line);
    }
    let is_lettered = |name: &String| !matches!(name.as_str(), UNCAGED | "x" | "X");
    let mut whole = rows.iter().filter(|(_, names)| names.len() == 9);
    let is_grid =
        whole.clone().count() >= 6 && whole.any(|(_, names)| names.iter().any(is_lettered));
    if !is_grid || rows.len() > 9 && is_title(first, &rows[0].1) {
        lines.put_back(taken);
        return None;
    }
    let items = read_items(lines, &rows);
    if rows.len() < 9 && items.is_empty() {
        lines.put_back(taken);
        return None;
    }
    Some(vec![check_rows(&rows).and_then(|()| killer(&rows, &items))])
}

/// The killer of a grid of names that has been read already, if its sums come next.
pub(crate) fn with_sums(names: &[String], line: usize, lines: &mut Lines) -> Option<Found> {
    let rows = [(line, names.iter().map(|name| name.replace(['-', '_'], UNCAGED)).collect())];
    let items = read_items(lines, &rows);
    (!items.is_empty()).then(|| killer(&rows, &items))
}

pub(crate) fn has_sums(line: &Line) -> bool {
    sums::items(&line.text).is_some_and(|items| !items.is_empty())
}

pub(crate) fn is_row(line: &Line) -> bool {
    letters(line).is_some_and(|names| names.len() == 9)
}

/// Why a killer beside this line of text is refused, if the line holds a given that was not read.
pub(crate) fn stray_given(line: &Line) -> Option<ReadError> {
    let given = quoted(sums::find_given(&line.text).filter(|_| !line.is_comment())?);
    let cause =
        format!("cannot use {given} here: list givens straight after the sums, with no other text");
    Some(ReadError::new(line.number, cause))
}

/// Whether a line of about nine letters is more likely a title or the columns' names.
fn is_title(line: &Line, names: &[String]) -> bool {
    let is_capitalised = matches!(line.trimmed().as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    names.len() != 9 || is_capitalised || names.concat().eq_ignore_ascii_case("abcdefghi")
}

/// The names on a line that has about nine, and nothing else but separators.
fn letters(line: &Line) -> Option<Vec<String>> {
    let text = line.text.split('#').next().unwrap_or_default();
    let is_separator = |c| matches!(c, ' ' | '\t' | '|' | ',' | ';' | '"' | '\'' | '[' | ']');
    let is_name = |c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '-' | '_');
    let is_rule = !text.contains(|c: char| c.is_ascii_alphabetic()) && text.contains(['-', '_']);
    if is_rule || sums::is_heading(text) || !text.chars().all(|c| is_name(c) || is_separator(c)) {
        return None;
    }
    let name = |text: &str| text.replace(['-', '_'], UNCAGED);
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let names: Vec<String> = if words.len() > 5 && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(name).collect()
    } else {
        words.concat().chars().take(12).map(|c| name(&c.to_string())).collect()
    };
    (7..=11).contains(&names.len()).then_some(names)
}

/// The sums and givens under the grid, each with its line.
fn read_items(lines: &mut Lines, rows: &[Row]) -> Vec<(usize, Item)> {
    let mut items: Vec<(usize, Item)> = Vec::new();
    // There is at most a sum and a given for each cell; one more is enough to be refused.
    while items.len() <= 2 * 81 {
        let gap = lines.next_while(Line::is_gap);
        let has_sum = |name: &String| {
            name == UNCAGED || items.iter().any(|(_, item)| matches!(item, Item::Sum(listed, _) if listed.eq_ignore_ascii_case(name)))
        };
        let is_name =
            |listed: &str| rows.iter().flat_map(|(_, names)| names).any(|name| name == listed);
        // Once the list is whole, "No 5" after a blank line is the next puzzle's title.
        let may_be_over = !gap.is_empty() && rows.iter().flat_map(|(_, names)| names).all(has_sum);
        let belongs = |more: &Vec<Item>| {
            !may_be_over || !matches!(more.first(), Some(Item::Sum(name, _)) if !is_name(name))
        };
        let list = |line: &Line| {
            sums::items(&line.text)
                .filter(|more| belongs(more) && (!more.is_empty() || !line.text.contains("...")))
        };
        let Some((line, more)) =
            lines.next_as(|line| list(line).filter(|_| letters(line).is_none()))
        else {
            lines.put_back(gap);
            break;
        };
        items.extend(more.into_iter().map(|item| (line.number, item)));
    }
    items
}

fn check_rows(rows: &[Row]) -> Result<(), ReadError> {
    if let Some((line, names)) = rows.iter().find(|(_, names)| names.len() != 9) {
        let cause = format!(
            "this row has {}, but a grid has 9 in each",
            counted(names.len(), "cage letter")
        );
        return Err(ReadError::new(*line, cause));
    } else if rows.len() != 9 {
        let cause =
            format!("the grid of cage letters has {}, but it needs 9", counted(rows.len(), "row"));
        return Err(ReadError::new(rows[0].0, cause));
    }
    Ok(())
}

/// A letter of the grid, and the sums that are listed for it with their lines.
struct Letter<'a> {
    name: &'a str,
    cells: CellSet,
    sums: Vec<(usize, Option<u32>)>,
}

fn killer(rows: &[Row], items: &[(usize, Item)]) -> Found {
    let start = rows[0].0;
    let mut letters: Vec<Letter> = Vec::new();
    let names = rows.iter().flat_map(|(_, names)| names);
    for (cell, name) in Cell::all().zip(names).filter(|(_, name)| *name != UNCAGED) {
        match letters.iter_mut().find(|letter| letter.name == name) {
            Some(letter) => letter.cells.insert(cell),
            None => letters.push(Letter { name, cells: CellSet::only(cell), sums: Vec::new() }),
        }
    }
    let mut givens = Grid::BLANK;
    for (line, item) in items {
        let refuse = |cause: String| ReadError::new(*line, cause);
        match item {
            Item::Sum(name, sum) => {
                let exact = letters.iter().position(|letter| letter.name == name);
                let found = exact.or_else(|| {
                    letters.iter().position(|letter| letter.name.eq_ignore_ascii_case(name))
                });
                let index = found.ok_or_else(|| {
                    refuse(format!("{} has a sum but is not in the grid", quoted(name)))
                })?;
                letters[index].sums.push((*line, *sum));
            }
            Item::Given(cell, value) => {
                let digit = u8::try_from(*value).ok().and_then(Digit::new);
                let digit = digit.ok_or_else(|| {
                    refuse(format!("{cell} is given as {value}, which is not from 1 to 9"))
                })?;
                if givens[*cell].replace(digit).is_some() {
                    return Err(refuse(format!("{cell} is given twice")));
                }
            }
        }
    }
    let missing: Vec<&str> =
        letters.iter().filter(|letter| letter.sums.is_empty()).map(|letter| letter.name).collect();
    if let Some(first) = missing.first() {
        let cause = format!(
            "there is no sum for {}: under the grid, write {first}=12, or {first}=? if the cage has none",
            and_list(&missing)
        );
        return Err(ReadError::new(start, cause));
    }
    let cages: Vec<Vec<Cage>> = letters.iter().map(Letter::cages).collect::<Result<_, _>>()?;
    placed(areas::killer(givens, cages.concat()), start)
}

impl Letter<'_> {
    /// Its cage; or, if the letter is used again, a cage for each area, in reading order.
    fn cages(&self) -> Result<Vec<Cage>, ReadError> {
        let is_one_cage = self.sums.len() == 1 && areas::is_one_piece(self.cells);
        let areas = if is_one_cage { vec![self.cells] } else { self.cells.split(Cell::neighbours) };
        if areas.len() != self.sums.len() {
            let cause = format!(
                "{} has {} but marks {}, at {}",
                quoted(self.name),
                counted(self.sums.len(), "sum"),
                counted(areas.len(), "area"),
                and_list(areas.iter().filter_map(|area| area.first()))
            );
            return Err(ReadError::new(self.sums[0].0, cause));
        }
        let cage = |(area, &(line, sum))| {
            Cage::new(area, sum).map_err(|error| Fault::from(error).at(line))
        };
        areas.into_iter().zip(&self.sums).map(cage).collect()
    }
}

/// A puzzle whose cages are each in one piece, and whose sums can be right.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let names: Vec<String> = (0..puzzle.cages().len()).map(name).collect();
    let width = names.last().map_or(1, String::len);
    let padded =
        |cell| format!("{:width$}", puzzle.cage_index(cell).map_or(UNCAGED, |index| &names[index]));
    let rule = format!("{0}+-{0}+{0}", "-".repeat(3 * width + 3));
    let mut lines: Vec<String> = lay_out(Size::STANDARD, [3, 3], ["|", &rule], padded)
        .iter()
        .map(|row| row.trim_end().to_owned())
        .collect();
    lines.push(String::new());

    let sum = |(name, cage): (&String, &Cage)| {
        format!("{name}={}", cage.sum().map_or("?".to_owned(), |sum| sum.to_string()))
    };
    let sums: Vec<String> = names.iter().zip(puzzle.cages()).map(sum).collect();
    let givens: Vec<String> =
        Cell::all().filter_map(|cell| Some(format!("{cell}={}", puzzle.given(cell)?))).collect();
    lines.extend(sums.chunks(9).chain(givens.chunks(6)).map(|items| items.join(" ")));
    lines.join("\n")
}

/// `a` to `z`, `A` to `Z`, then `aa`, `ab` and so on.
fn name(index: usize) -> String {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let (round, place) = (index / LETTERS.len(), index % LETTERS.len());
    format!("{}{}", &LETTERS[..round], &LETTERS[place..=place])
}
