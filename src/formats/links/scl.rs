//! SudokuPad's own `scl`, which is a drawing with a rules text.

use serde_json::Value;

use super::about::About;
use super::drawn::paint::{Paint, Shape};
use super::drawn::recognise::Named;
use super::drawn::sketch::Sketch;
use super::json_values::{digit, fields, is_set, items, number, text_of};
use super::scl_marks::{Origin, paint};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::limits;
use crate::formats::base::parts::Parts;
use crate::order::Order;
use crate::puzzle::rules::jigsaw;
use crate::puzzle::{Cell, CellSet, Clue, Figure, Label, Mark};

const SHORT_KEYS: [(&str, &str); 21] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("fs", "fontSize"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("t", "title"),
    ("vd", "videos"),
];
/// From the bottom up.
const LAYERS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];
/// The keys that hold the grid and its drawing.
const PARTS: [&str; 7] = ["cells", "regions", "cages", "underlays", "lines", "arrows", "overlays"];
/// The other lists that are read, or that change nothing about the puzzle.
const LISTS: [&str; 4] = ["videos", "rules", "solution", "global"];

/// The JSON that SudokuPad's shortened form stands for.
pub(in crate::formats) fn lengthened(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '\'' | '"' => {
                let mut is_escaped = false;
                let inside = &rest[1..];
                let end = inside.find(|c| {
                    let was_escaped = std::mem::replace(&mut is_escaped, false);
                    is_escaped = c == '\\' && !was_escaped;
                    c == first && !was_escaped
                });
                let text =
                    inside[..end.unwrap_or(inside.len())].replace("\\n", "\n").replace('\\', "");
                json += &Value::from(text).to_string();
                length = end.map_or(rest.len(), |end| end + 2);
            }
            // An empty slot is an empty object, but an empty list has none.
            ',' | ']' if json.ends_with(',') || first == ',' && json.ends_with('[') => {
                json.extend(['{', '}', first])
            }
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(first),
            _ if first.is_whitespace() => {}
            _ => {
                length = rest.find(['{', '}', '[', ']', ',', ':']).unwrap_or(rest.len());
                let (word, is_key) = (rest[..length].trim(), rest[length..].starts_with(':'));
                let long = SHORT_KEYS.iter().find(|(short, _)| is_key && *short == word);
                let value = match word {
                    _ if is_key => long.map_or(word, |(_, long)| long).into(),
                    "t" | "true" => true.into(),
                    "f" | "false" => false.into(),
                    "null" => Value::Null,
                    // A solution or a colour is no number, even if it looks like one.
                    _ if word.contains(['.', '-']) => {
                        word.parse::<f64>().map_or_else(|_| word.into(), Value::from)
                    }
                    _ => word
                        .parse::<u32>()
                        .ok()
                        .filter(|it| it.to_string() == word)
                        .map_or_else(|| word.into(), Value::from),
                };
                json += &value.to_string();
            }
        }
        rest = &rest[length..];
    }
    json
}

pub(in crate::formats) fn read(puzzle: &Value) -> Result<Entry, Fault> {
    let mut about = About::default();
    for (key, value) in fields(puzzle).filter(|(key, _)| !PARTS.contains(&key.as_str())) {
        about.add(key, value);
        if value.is_array() && is_set(value) && !LISTS.contains(&key.as_str()) {
            about.unplayed.push(key.clone());
        }
    }
    let cages: Vec<&Value> =
        items(&puzzle["cages"]).iter().filter(|cage| !about.add_label(cage)).collect();
    let rows = items(&puzzle["cells"]);
    let width = rows.iter().map(|row| items(row).len()).max().unwrap_or(0);
    let regions: Vec<Vec<Spot>> = items(&puzzle["regions"]).iter().map(spots).collect();
    let mut solution = std::mem::take(&mut about.solution);
    let frame = Frame::find([rows.len(), width], &regions, &solution);
    let mut sketch = Sketch::new(frame.extent[0], frame.extent[1], about)?;
    let origin = Origin(frame.start.map(|start| start as f64));

    // The solution may be for the canvas, or for the grid alone.
    if solution.len() == rows.len() * width {
        let is_inside = |&(at, _): &(usize, char)| frame.cell([at / width, at % width]).is_some();
        solution = solution.into_iter().enumerate().filter(is_inside).map(|it| it.1).collect();
    }
    sketch.set_solution(&solution);
    for (key, layer) in LAYERS.map(|key| (key, items(&puzzle[key]))) {
        let layer = layer.iter().take(limits::MARKS + 1);
        sketch.marks.extend(layer.flat_map(|item| origin.marks(key, item)));
    }
    let written = |[row, column]: Spot, text: &str| {
        let centre = origin.at(row as f64 + 0.5, column as f64 + 0.5);
        Shape::circle(centre, 0, Paint::WHITE).text(text, 0.6, Paint::BLACK)
    };
    for (row, squares) in rows.iter().enumerate() {
        for (column, square) in items(squares).iter().enumerate() {
            let value = text_of(&square["value"]);
            let Some(cell) = frame.cell([row, column]) else {
                sketch.marks.extend(written([row, column], &value));
                continue;
            };
            sketch.give(cell, &value);
            let notes =
                ["centremarks", "pencilMarks"].into_iter().flat_map(|key| items(&square[key]));
            sketch.progress.notes[cell] = notes.filter_map(|note| digit(note).ok()).collect();
        }
    }
    let area = |spots: &[Spot]| spots.iter().filter_map(|&spot| frame.cell(spot)).collect();
    sketch.regions = regions.iter().map(|region| area(region)).collect();
    sketch.regions.retain(|region| !region.is_empty());
    sketch.regions.order_by_key(|region| region.first());
    sketch.regions.dedup();
    let mut unseen = Vec::new();
    for cage in cages {
        let spots = spots(&cage["cells"]);
        let label =
            ["value", "sum"].map(|key| text_of(&cage[key])).into_iter().find(|it| !it.is_empty());
        let (cells, label): (CellSet, _) = (area(&spots), label.unwrap_or_default());
        if is_set(&cage["hidden"]) || cage["style"] == "hidden" {
            unseen.extend(is_set(&cage["unique"]).then_some(cells));
        } else if cells.is_empty() {
            sketch.marks.extend(spots.first().and_then(|&spot| written(spot, &label)));
        } else {
            let ink = paint(cage, &["outlineC", "borderColor"]).unwrap_or(Paint::BLACK);
            sketch.marks.push(Mark::new(Figure::Cage(cells, Label::new(&label)), ink.hue()).over());
        }
    }
    let named = named(&sketch, unseen);
    sketch.into_entry(named)
}

/// The format names the givens and the regions, and nothing more.
fn named(sketch: &Sketch, unseen: Vec<CellSet>) -> Result<Named, Fault> {
    let size = sketch.size;
    let mut parts = Parts { givens: sketch.givens, ..Parts::new(size) };
    let is_part_of = |boxes: Vec<CellSet>| sketch.regions.iter().all(|it| boxes.contains(it));
    if sketch.regions.is_empty() && !sketch.says_usual_rules() {
        return Err(
            "this puzzle has no boxes, and ninefold does not know what stands for them".into()
        );
    } else if !size.boxes().is_some_and(is_part_of) {
        parts.clues.extend(sketch.regions.iter().map(|&cells| Clue::new(&jigsaw::REGION, cells)));
    }
    Ok(Named { parts, marks: sketch.marks.clone(), unseen, has_keys: false })
}

/// A row and a column of the canvas.
type Spot = [usize; 2];

fn spots(list: &Value) -> Vec<Spot> {
    let spot = |pair: &Value| Some([number(&pair[0])? as usize, number(&pair[1])? as usize]);
    items(list).iter().filter_map(spot).collect()
}

/// The part of the canvas that is the grid. The rest is a margin for clues.
#[derive(Clone, Copy)]
struct Frame {
    start: Spot,
    extent: [usize; 2],
}

impl Frame {
    /// The square that the solution fills, or else the one that the regions do, or else all of it.
    fn find(canvas: [usize; 2], regions: &[Vec<Spot>], solution: &[char]) -> Frame {
        let whole = Frame { start: [0, 0], extent: canvas };
        let solved = (0..solution.len()).filter(|&at| solution[at].is_ascii_digit());
        let solved = solved.filter(|_| solution.len() == canvas[0] * canvas[1]);
        let solved = Frame::around(solved.map(|at| [at / canvas[1], at % canvas[1]]).collect());
        let of_side = |side: usize| {
            let regions = regions.iter().filter(|region| region.len() == side);
            let cells: Vec<Spot> = regions.flatten().copied().collect();
            let is_tiled = cells.len() >= side * side;
            Frame::around(cells).filter(|frame| is_tiled && frame.extent == [side; 2])
        };
        let is_square =
            |it: &Frame| it.extent[0] == it.extent[1] && (4..=9).contains(&it.extent[0]);
        let boxed = Frame::around(regions.concat()).filter(|_| canvas[0].max(canvas[1]) > 9);
        let square = solved.filter(is_square).or_else(|| (4..=9).rev().find_map(of_side));
        square.or(boxed).unwrap_or(whole)
    }

    fn around(spots: Vec<Spot>) -> Option<Frame> {
        let along = |axis: usize| spots.iter().map(move |spot| spot[axis]);
        let start = [along(0).min()?, along(1).min()?];
        let end = [along(0).max()?, along(1).max()?];
        Some(Frame { start, extent: [0, 1].map(|axis| end[axis] - start[axis] + 1) })
    }

    fn cell(self, spot: Spot) -> Option<Cell> {
        let along = |axis: usize| {
            spot[axis].checked_sub(self.start[axis]).filter(|&at| at < self.extent[axis])
        };
        Cell::new(along(0)?, along(1)?)
    }
}
