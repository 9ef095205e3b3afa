//! A puzzle as a link.

use serde_json::{Value, json};

use super::keys::{DIRECTIONS, KEYS, NEGATIVES};
use super::read::read_keys;
use crate::formats::base::entry::Entry;
use crate::formats::base::{lz, parts};
use crate::puzzle::rules::{
    arrow, even_odd, extra_region, greater_than, jigsaw, kropki, little_killer, non_consecutive,
    region_sum, renban, whisper, windoku,
};
use crate::puzzle::{Cell, Clue, ClueKind, Digit, DigitSet, Numbers, Place, Puzzle, Size};
use crate::words::joined;

pub(in crate::formats) const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
pub(in crate::formats) const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";

/// The lines that only an add-on knows. The sites show them if they are drawn as well.
static DRAWN_LINES: [(&ClueKind, &str, &str); 3] = [
    (&renban::RENBAN, "Renban", "#F067F0"),
    (&whisper::WHISPER, "Whispers", "#67F067"),
    (&region_sum::REGION_SUM, "Region Sum Line", "#2ECBFF"),
];
/// A whisper line whose difference is not the usual one.
const ORANGE: &str = "#FF9A00";

/// The kinds that are written in other ways than under a key of their own.
static WITHOUT_KEY: [&ClueKind; 4] =
    [&jigsaw::REGION, &even_odd::CANDIDATES, &windoku::WINDOKU, &kropki::ALL_WHITE_DOTS];

/// What of the puzzle's rules a link cannot hold.
pub(in crate::formats) fn lacks(puzzle: &Puzzle) -> Vec<String> {
    let has_dots = puzzle.clues().iter().any(|clue| kropki::RULE.kinds.contains(&clue.kind));
    let lack = |clue: &Clue| match clue.kind {
        kind if *kind == non_consecutive::NON_CONSECUTIVE && has_dots => {
            Some(format!("{clue} together with dots"))
        }
        kind if *kind == even_odd::CANDIDATES && candidates(puzzle, clue.cells[0]).is_empty() => {
            Some(format!("{clue}, which leaves no digit"))
        }
        kind => {
            let has_key = KEYS.iter().chain(&NEGATIVES).any(|&(_, known)| known == kind);
            (!has_key && !WITHOUT_KEY.contains(&kind)).then(|| clue.to_string())
        }
    };
    puzzle.clues().iter().find_map(lack).into_iter().collect()
}

/// A link to the site whose address ends where the data starts.
pub(in crate::formats) fn write(address: &str, entry: &Entry) -> String {
    let (puzzle, size) = (&entry.puzzle, entry.puzzle.size());
    let squares: Vec<Value> = size.cells().iter().map(|cell| square(entry, cell)).collect();
    let rows: Vec<&[Value]> = squares.chunks(size.side()).collect();
    let mut object = json!({ "size": size.side(), "grid": rows });
    for cage in puzzle.cages() {
        let mut item = json!({ "cells": names(cage.iter()) });
        if let Some(sum) = cage.sum() {
            item["value"] = sum.to_string().into();
        }
        push(&mut object["killercage"], item);
    }
    puzzle.clues().iter().for_each(|clue| add(&mut object, clue, size));
    // The words go by the keys, which put a few clues in another way.
    let keyed = (!puzzle.clues().is_empty()).then(|| read_keys(&object));
    let ruleset = keyed.and_then(Result::ok).map(|keyed| ruleset(&keyed.puzzle));
    for (key, label) in [("title", &entry.title), ("author", &entry.author), ("ruleset", &ruleset)]
    {
        if let Some(label) = label {
            object[key] = label.as_str().into();
        }
    }
    format!("{address}{}", lz::compress(&object.to_string()))
}

/// The rules in words, since the sites do not state them.
pub(in crate::formats) fn ruleset(puzzle: &Puzzle) -> String {
    let cages = "The digits in a cage do not repeat, and add up to its number if it has one.";
    let usual =
        ["Normal sudoku rules apply."].into_iter().chain(puzzle.has_cages().then_some(cages));
    joined(usual.map(str::to_owned).chain(puzzle.rules_in_words()), "\n")
}

fn square(entry: &Entry, cell: Cell) -> Value {
    let puzzle = &entry.puzzle;
    let mut square = match (puzzle.given(cell), entry.entries()[cell]) {
        (Some(given), _) => json!({ "value": given.get(), "given": true }),
        (None, Some(entered)) => json!({ "value": entered.get() }),
        (None, None) => json!({}),
    };
    let marks =
        [("centerPencilMarks", entry.notes(cell)), ("givenPencilMarks", candidates(puzzle, cell))];
    for (key, digits) in marks.into_iter().filter(|(_, digits)| !digits.is_empty()) {
        square[key] = digits.iter().map(Digit::get).collect();
    }
    let mut regions = puzzle.clues().iter().filter(|clue| *clue.kind == jigsaw::REGION);
    if let Some(region) = regions.position(|region| region.cells.contains(&cell)) {
        square["region"] = region.into();
    }
    square
}

/// The digits that are in each list that is printed in the cell.
fn candidates(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    let is_here = |clue: &&Clue| *clue.kind == even_odd::CANDIDATES && clue.cells == [cell];
    let lists = puzzle.clues().iter().filter(is_here).map(|it| it.digits().into_iter().collect());
    lists.reduce(|a: DigitSet, b| a & b).unwrap_or_default()
}

fn add(object: &mut Value, clue: &Clue, size: Size) {
    let key_in = |keys: &[(&'static str, &ClueKind)]| {
        keys.iter().find(|(_, kind)| *kind == clue.kind).map(|&(key, _)| key)
    };
    match (key_in(&KEYS), key_in(&NEGATIVES)) {
        (Some(key), _) if clue.kind.place == Place::Everywhere => object[key] = true.into(),
        (Some(key), _) => push(&mut object[key], item(clue, size)),
        (_, Some(word)) => push(&mut object["negative"], word.into()),
        _ if *clue.kind == kropki::ALL_WHITE_DOTS => object["nonconsecutive"] = true.into(),
        _ if *clue.kind == windoku::WINDOKU => {
            for cells in windoku::windows(size) {
                add(object, &Clue::new(&extra_region::EXTRA_REGION, cells), size);
            }
        }
        // Regions and candidates are in the squares.
        _ => {}
    }
    let cells = names(clue.cells.iter().copied());
    if let Some((_, name, colour)) = DRAWN_LINES.iter().find(|(kind, ..)| *kind == clue.kind) {
        let colour = if parts::has_own_number(clue, size) { ORANGE } else { colour };
        let line =
            json!({ "lines": [cells], "outlineC": colour, "width": 0.3, "fromConstraint": name });
        push(&mut object["line"], line);
    } else if *clue.kind == greater_than::GREATER_THAN {
        let (greater, less) = (clue.cells[0], clue.cells[1]);
        let text = json!({
            "cells": cells,
            "value": if greater < less { ">" } else { "<" },
            "angle": if greater.row() == less.row() { 0 } else { 90 },
            "fontC": "#000000",
            "size": 0.6,
            "fromConstraint": "Inequality",
        });
        push(&mut object["text"], text);
    }
}

fn item(clue: &Clue, size: Size) -> Value {
    let cells = names(clue.cells.iter().copied());
    if *clue.kind == arrow::ARROW {
        let (pill, shaft) = arrow::parts(clue);
        let apart = |cell: &&Cell| {
            cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
        };
        let start = pill.iter().filter(|&&cell| cell != shaft[0]).min_by_key(apart);
        let path = names(start.into_iter().chain(shaft).copied());
        return json!({ "cells": names(pill.iter().copied()), "lines": [path] });
    }
    let margin = |[down, right]: [isize; 2]| {
        let (row, column) = (clue.cells[0].row() as isize, clue.cells[0].column() as isize);
        format!("R{}C{}", row + 1 - down, column + 1 - right)
    };
    let mut item = match clue.kind.place {
        Place::Cell => json!({ "cell": cells[0] }),
        Place::Path(_) => json!({ "lines": [cells] }),
        Place::Line => json!({ "cell": margin(parts::step(clue.cells[0], clue.cells[1])) }),
        Place::Diagonal => {
            let step = little_killer::direction(clue).map(isize::from);
            let direction = DIRECTIONS.iter().find(|it| it.1 == step).map(|it| it.0);
            json!({ "cell": margin(step), "direction": direction, "cells": cells })
        }
        _ => json!({ "cells": cells }),
    };
    match clue.kind.numbers {
        Numbers::Digits(_) => item["values"] = clue.numbers.clone().into(),
        _ if parts::has_own_number(clue, size) => item["value"] = clue.number().to_string().into(),
        _ if matches!(clue.kind.id, "x" | "v") => item["value"] = clue.kind.noun.into(),
        _ => {}
    }
    item
}

fn names(cells: impl Iterator<Item = Cell>) -> Value {
    cells.map(|cell| cell.to_string().to_uppercase()).collect()
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}
