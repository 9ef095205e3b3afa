//! Grids and cages as JSON lists, in the shapes that other programs give them.

use serde_json::Value;

use crate::formats::base::entry::{Entry, Found, Progress, placed};
use crate::formats::base::error::Fault;
use crate::formats::base::text::{Line, Lines};
use crate::formats::killer::areas;
use crate::formats::killer::listed::{self, Listed};
use crate::formats::killer::mapped::Layer;
use crate::formats::links::json_values::{
    cages, check_cage, digit, field, is_set, items, number, plain_key,
};
use crate::puzzle::{Cell, DigitSet, Grid};

const SUM_KEYS: [&str; 7] = ["sum", "total", "target", "value", "clue", "cagesum", "targetsum"];

/// What the value has in each cell, if it is 81 cells or nine rows of nine.
pub(super) fn layer(value: &Value) -> Option<Layer> {
    let cell = |value: &Value| match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| text.len() <= 3),
        Value::Number(_) => {
            Some(number(value).map_or_else(|| value.to_string(), |it| it.to_string()))
        }
        _ => None,
    };
    let cells = |value: &Value, count: usize| -> Option<Vec<String>> {
        match value {
            Value::String(text) if text.len() == count && text.is_ascii() => {
                Some(text.chars().map(String::from).collect())
            }
            Value::Array(items) if items.len() == count => items.iter().map(cell).collect(),
            _ => None,
        }
    };
    let rows = || {
        let rows = value.as_array().filter(|rows| rows.len() == 9)?;
        Some(rows.iter().map(|row| cells(row, 9)).collect::<Option<Vec<_>>>()?.concat())
    };
    cells(value, 81).or_else(rows).map(Layer)
}

/// Whether it is an object with a sum and a list.
pub(super) fn is_cage(value: &Value) -> bool {
    let is_short = |list: &Value| (1..=9).contains(&items(list).len()) && layer(list).is_none();
    number(field(value, &SUM_KEYS)).is_some()
        && value.as_object().is_some_and(|fields| fields.values().any(is_short))
}

/// Adds the numbers of a cage, or of a part of it.
fn gather(value: &Value, listed: &mut Listed) -> Option<()> {
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| gather(item, listed))?,
        Value::Object(fields) => {
            let named = |keys: &[&str]| Some(field(value, keys)).filter(|it| !it.is_null());
            match (named(&["row", "r", "y"]), named(&["column", "col", "c", "x"])) {
                (Some(row), Some(column)) => listed.numbers.extend([number(row)?, number(column)?]),
                _ => {
                    listed.numbers.push(named(&SUM_KEYS).map_or(Some(0), number)?);
                    let mut lists = fields.values().filter(|list| list.is_array());
                    let only_list = || lists.next().filter(|_| lists.next().is_none());
                    gather(named(&["cells"]).or_else(only_list)?, listed)?;
                }
            }
        }
        Value::String(text) => {
            for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
                listed.add(&word.to_lowercase())?;
            }
        }
        _ => listed.numbers.push(number(value)?),
    }
    Some(())
}

/// The killer of these givens and of a list of cages, or of a map of them and its sums.
pub(super) fn killer(givens: &Grid, list: &Value, sums: Option<&Value>) -> Result<Entry, Fault> {
    if let Some((map, sums)) = layer(list).zip(sums) {
        let words = |value: &Value| -> Vec<String> {
            let text = value.to_string();
            text.split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect()
        };
        let killer = layer(sums).and_then(|sums| map.with_grid_of_sums(&sums)).map(Ok);
        let killer = killer
            .or_else(|| map.with_sums(&words(sums)))
            .ok_or("the sums do not fit the map of cages")??;
        return areas::with_givens(killer, givens);
    }
    let list: Vec<Value> = match list {
        Value::Object(by_name) => by_name.values().cloned().collect(),
        Value::Array(list) => list.clone(),
        _ => return Err("the cages are not a list".into()),
    };
    let is_named = |cage: &Value| {
        let first = field(cage, &["cells"])[0].as_str();
        first.is_some_and(|name| plain_key(name).starts_with('r'))
            && field(cage, &["target", "clue", "cagesum", "targetsum"]).is_null()
    };
    if list.iter().any(is_named) {
        return Entry::with_cages(*givens, cages(&list.into())?);
    }
    list.iter().try_for_each(check_cage)?;
    let numbers = |(index, cage): (usize, &Value)| {
        let mut listed = Listed { line: 1, numbers: Vec::new(), named: 0 };
        // The sums may be a list of their own.
        if let Some(sums) = sums.filter(|sums| items(sums).len() == list.len()) {
            gather(&sums[index], &mut listed)?;
        }
        gather(cage, &mut listed).map(|()| listed)
    };
    let numbers: Option<Vec<Listed>> = list.iter().enumerate().map(numbers).collect();
    let unread = "cannot read the cages: write each like {\"sum\":3,\"cells\":[\"r1c1\",\"r1c2\"]}";
    let killer =
        numbers.and_then(|list| listed::read(&list)).ok_or(unread)?.map_err(Fault::from)?;
    areas::with_givens(Entry::new(listed::facing(givens, killer.puzzle)), givens)
}

/// A save of GNOME Sudoku, which lists the cells that have anything in them.
pub(super) fn gnome(cells: &Value) -> Result<Entry, Fault> {
    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for square in items(cells) {
        let place = |at: usize| usize::try_from(number(&square["position"][at])?).ok();
        let cell = place(0).zip(place(1)).and_then(|(row, column)| Cell::new(row, column));
        let cell = cell.ok_or("a cell of this save is not in a 9x9 grid")?;
        let grid = if is_set(&square["fixed"]) { &mut givens } else { &mut progress.entries };
        grid[cell] = Some(&square["value"]).filter(|value| is_set(value)).map(digit).transpose()?;
        progress.notes[cell] =
            items(&square["earmarks"]).iter().map(digit).collect::<Result<DigitSet, _>>()?;
    }
    Entry::classic(givens).with_progress(progress)
}

/// The grids or the cages of a bare list of numbers that starts at this line, however it is broken
/// into lines.
pub(in crate::formats) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    /// Enough for a hundred grids with a number a line.
    const MOST_LINES: usize = 12_000;
    let is_numbers = |text: &str| {
        text.replace("null", "").chars().all(|c| c.is_ascii_digit() || "[](),-.\"; \t".contains(c))
    };
    let (name, list) = first.text.split_at(first.text.find('[')?);
    let depth =
        |text: &str| text.matches('[').count() as isize - text.matches(']').count() as isize;
    if !(name.trim().is_empty() || name.trim_end().ends_with('=')) || !is_numbers(list) {
        return None;
    }
    let (mut text, mut open, mut taken) = (list.to_owned(), depth(list), Vec::new());
    while open > 0
        && taken.len() < MOST_LINES
        && let Some(line) = lines.next_if(|line| line.text.len() < 80 && is_numbers(&line.text))
    {
        open += depth(&line.text);
        text.extend([" ", &line.text]);
        taken.push(line);
    }
    let read = |list: Value| {
        let grid = |value: &Value| layer(value)?.givens().map(Entry::classic);
        let grids =
            grid(&list).map(|only| vec![only]).or_else(|| items(&list).iter().map(grid).collect());
        let cages = || killer(&Grid::BLANK, &list, None).ok().filter(|_| items(&list).len() >= 4);
        grids.filter(|grids| !grids.is_empty()).or_else(|| Some(vec![cages()?]))
    };
    // Python has tuples too, and a comma may end a list.
    let text = text.replace('(', "[").replace(')', "]").replace(", ]", "]");
    let entries = serde_json::from_str(text.trim_end_matches([';', ',', ' '])).ok().and_then(read);
    if entries.is_none() {
        lines.put_back(taken);
    }
    Some(entries?.into_iter().map(|entry| placed(Ok(entry), first.number)).collect())
}
