//! The puzzle that the keys alone describe.

use serde_json::Value;

use super::keys::{ABOUT, COSMETICS, DIRECTIONS, KEYS, NEGATIVES};
use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::Fault;
use crate::formats::base::parts::{self, Parts};
use crate::formats::base::rules;
use crate::formats::links::about::About;
use crate::formats::links::json_values::{
    cages, digit, fields, is_set, items, named_cells, number, shown, whole,
};
use crate::order::Order;
use crate::puzzle::rules::{arrow, extra_region, greater_than, windoku};
use crate::puzzle::{Cell, CellSet, Clue, ClueKind, DigitSet, Numbers, Place, Size};

/// The further keys that hold no rule that we lack.
#[rustfmt::skip]
const OTHER_KEYS: [&str; 10] = [
    "size", "grid", "killercage", "negative", "minimum", "maximum", "highlightConflicts",
    "disabledlogic", "truecandidatesoptions", "successMessage",
];

/// Drawings, words and fog are for the caller to weigh.
pub(in crate::formats) fn read_keys(puzzle: &Value) -> Result<Entry, Fault> {
    let rows = puzzle["grid"].as_array().ok_or("this f-puzzles data has no grid")?;
    let mut parts = Parts::new(parts::size(rows.len())?);
    let is_known = |key: &&str| {
        [&OTHER_KEYS[..], &ABOUT, &COSMETICS].concat().contains(key)
            || KEYS.iter().any(|it| it.0 == *key)
    };
    let keys = fields(puzzle).filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
    let mut unplayed: Vec<String> = keys.filter(|key| !is_known(key)).map(str::to_owned).collect();
    for word in items(&puzzle["negative"]).iter().filter(|word| *word != "foglight") {
        match NEGATIVES.iter().find(|(known, _)| word == known) {
            Some((_, kind)) => parts.clues.push(Clue::new(kind, [])),
            None => unplayed.push(format!("negative {}", word.as_str().unwrap_or_default())),
        }
    }
    if !unplayed.is_empty() {
        return Err(rules::unplayed(unplayed.iter().map(String::as_str)));
    }

    let progress = read_squares(rows, &mut parts)?;
    parts.cages = cages(&match &puzzle["killercage"] {
        Value::Array(cages) => {
            cages.iter().filter(|cage| !About::default().add_label(cage)).cloned().collect()
        }
        other => other.clone(),
    })?;
    for &(key, kind) in KEYS.iter().filter(|(key, _)| is_set(&puzzle[key])) {
        match &puzzle[key] {
            _ if kind.place == Place::Everywhere => parts.clues.push(Clue::new(kind, [])),
            Value::Array(items) => {
                for item in items.iter().filter(|item| key != "xv" || is_letter_of(kind, item)) {
                    parts.clues.extend(clues(kind, item, parts.size)?);
                }
            }
            _ => return Err(format!("\"{key}\" in this f-puzzles data is not a list").into()),
        }
    }
    for (key, is_greater) in [("maximum", true), ("minimum", false)] {
        let marked = items(&puzzle[key]).iter().map(|item| named_cells(&item["cell"]));
        let marked: Vec<Vec<Cell>> = marked.collect::<Result<_, _>>()?;
        parts.clues.extend(signs(marked.concat().into_iter().collect(), is_greater, parts.size));
    }
    parts.exempt_dots();
    find_windows(&mut parts);
    let label = |key: &str| puzzle[key].as_str();
    Ok(parts.into_entry()?.with_progress(progress)?.labelled(label("title"), label("author")))
}

/// A cell with its object, and its region if it is in one.
type Square<'a> = (Cell, &'a Value, Option<u32>);

/// The squares of a grid of at most 9x9.
pub(super) fn squares(rows: &[Value]) -> Result<Vec<Square<'_>>, Fault> {
    let side = rows.len();
    if rows.iter().any(|row| items(row).len() != side) {
        return Err(format!("a row of this f-puzzles grid does not have {side} cells").into());
    }
    // Where there are no usual boxes, each row is one.
    let [height, width] = Size::new(side).and_then(Size::box_shape).unwrap_or([1, side]);
    let square = |cell: Cell| {
        let square = rows.get(cell.row())?.get(cell.column())?;
        let usual = (cell.row() / height * height + cell.column() / width) as u32;
        Some((cell, square, square.get("region").map_or(Some(usual), number)))
    };
    Ok(Cell::all().filter_map(square).collect())
}

/// Takes in the givens, their candidates and the regions.
fn read_squares(rows: &[Value], parts: &mut Parts) -> Result<Progress, Fault> {
    let size = parts.size;
    let (mut progress, mut regions) = (Progress::default(), Vec::new());
    for (cell, square, region) in squares(rows)? {
        let digits = |key| items(&square[key]).iter().map(digit).collect::<Result<DigitSet, _>>();
        regions.push(region.ok_or_else(|| format!("{cell} is in no region"))?.into());
        match Some(&square["value"]).filter(|value| is_set(value)).map(digit).transpose()? {
            Some(given) if is_set(&square["given"]) => parts.give(cell, given)?,
            entered => progress.entries[cell] = entered,
        }
        let candidates = digits("givenPencilMarks")?;
        if !candidates.is_empty() {
            parts.limit(cell, candidates)?;
        }
        progress.notes[cell] = digits("centerPencilMarks")? | digits("cornerPencilMarks")?;
    }
    let boxes = parts::groups(size, regions.iter().copied());
    if Some(boxes) != size.boxes() {
        parts.set_regions(regions);
    }
    Ok(progress)
}

/// An X and a V share a key. Any other letter goes to the first, which refuses it.
fn is_letter_of(kind: &ClueKind, item: &Value) -> bool {
    let is_v = item["value"].as_str().is_some_and(|letter| letter.eq_ignore_ascii_case("v"));
    is_set(&item["value"]) && is_v == (kind.id == "v")
}

/// The clues that one item of a list stands for. One that the setter left blank says nothing.
fn clues(kind: &'static ClueKind, item: &Value, size: Size) -> Result<Vec<Clue>, Fault> {
    let value = Some(&item["value"]).filter(|value| is_set(value) || value.is_number());
    let is_own_name =
        |value: &Value| value.as_str().is_some_and(|it| it.eq_ignore_ascii_case(kind.id));
    let numbers: Vec<u32> = match (kind.numbers, value) {
        (Numbers::Digits(_), _) => {
            items(&item["values"]).iter().map(whole).collect::<Result<_, _>>()?
        }
        (Numbers::None, Some(value)) if !is_own_name(value) => {
            let (noun, value) = (kind.noun, shown(value));
            return Err(
                format!("the label {value} of a {noun} here has a meaning of its own").into()
            );
        }
        (Numbers::One { .. }, Some(value)) => vec![whole(value)?],
        _ => Vec::new(),
    };
    let needs_numbers =
        matches!(kind.numbers, Numbers::Digits(_) | Numbers::One { usual: None, .. });
    if needs_numbers && numbers.is_empty() {
        return Ok(Vec::new());
    }
    let places = match kind.place {
        Place::Path(least) => {
            let paths = items(&item["lines"]).iter().map(named_cells);
            let mut paths: Vec<Vec<Cell>> = paths.collect::<Result<_, _>>()?;
            paths.iter_mut().for_each(Vec::dedup);
            paths.retain(|path| path.len() >= least);
            paths
        }
        Place::Cell => vec![named_cells(&item["cell"])?],
        Place::Line | Place::Diagonal => vec![from_margin(item, size)?],
        _ => vec![named_cells(&item["cells"])?],
    };
    if *kind != arrow::ARROW {
        let clue = |cells| Clue::new(kind, cells).with(numbers.clone());
        return Ok(places.into_iter().map(clue).collect());
    }
    let mut pill = named_cells(&item["cells"])?;
    pill.order();
    // Each path starts in the pill.
    let arrow =
        |path: Vec<Cell>| Clue::new(kind, [&pill, &path[1..]].concat()).with([pill.len() as u32]);
    Ok(places.into_iter().map(arrow).collect())
}

/// The cells that a clue outside the grid looks along. Its own cell is in row or column 0 or N+1.
fn from_margin(item: &Value, size: Size) -> Result<Vec<Cell>, Fault> {
    let name = item["cell"].as_str().unwrap_or_default().to_uppercase();
    let place = name.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    let place =
        place.and_then(|(row, column)| Some([row.parse::<u8>().ok()?, column.parse().ok()?]));
    let step = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name).map(|it| it.1);
    let cells =
        place.and_then(|place| parts::seen_from(place.map(|at| isize::from(at) - 1), step, size));
    cells.ok_or_else(|| {
        format!("the clue at {} does not look into the grid", shown(&item["cell"])).into()
    })
}

/// A cell that is marked as the greatest or the least has a sign on each side, unless the cell
/// there is marked too.
fn signs(marked: CellSet, is_greater: bool, size: Size) -> impl Iterator<Item = Clue> {
    marked.iter().flat_map(move |cell| {
        ((cell.neighbours() & size.cells()) - marked).iter().map(move |other| {
            let cells = if is_greater { [cell, other] } else { [other, cell] };
            Clue::new(&greater_than::GREATER_THAN, cells)
        })
    })
}

/// A windoku has no key, only its windows as extra regions.
fn find_windows(parts: &mut Parts) {
    let windows = windoku::windows(parts.size);
    let is = |window: &CellSet, clue: &Clue| {
        *clue.kind == extra_region::EXTRA_REGION && clue.cell_set() == *window
    };
    let has = |window: &CellSet| parts.clues.iter().any(|clue| is(window, clue));
    if !windows.is_empty() && windows.iter().all(has) {
        parts.clues.retain(|clue| !windows.iter().any(|window| is(window, clue)));
        parts.clues.push(Clue::new(&windoku::WINDOKU, []));
    }
}
