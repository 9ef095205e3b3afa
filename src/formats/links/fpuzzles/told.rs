//! The keys together with what is only drawn or written.

use serde_json::Value;

use super::keys::{ABOUT, COSMETICS, KEYS};
use super::looks::{self, LOOKS, Look};
use super::read::{read_keys, squares};
use super::write::ruleset;
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::limits;
use crate::formats::base::parts::{self, Parts};
use crate::formats::links::about::About;
use crate::formats::links::drawn::paint::{Paint, Shape};
use crate::formats::links::drawn::recognise::Named;
use crate::formats::links::drawn::sketch::Sketch;
use crate::formats::links::json_values::{digit, fields, is_set, items, text_of};
use crate::puzzle::{CellSet, ClueKind, Mark, Point};

/// How an add-on says that a cosmetic only pictures a key.
const ECHOES: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

pub(in crate::formats) fn read(puzzle: &Value) -> Result<Entry, Fault> {
    let rows = puzzle["grid"].as_array().ok_or("this f-puzzles data has no grid")?;
    let mut about = About::default();
    for key in ABOUT {
        about.add(key, &puzzle[key]);
    }
    about.has_fog |= items(&puzzle["negative"]).contains(&"foglight".into());
    ["killercage", "cage"]
        .iter()
        .flat_map(|key| items(&puzzle[key]))
        .for_each(|cage| _ = about.add_label(cage));
    let keyed = read_keys(puzzle);
    let is_ours = |entry: &Entry| puzzle["ruleset"] == ruleset(&entry.puzzle);
    let is_ours = keyed.as_ref().is_ok_and(is_ours) && !about.has_fog;
    let solution = std::mem::take(&mut about.solution);
    let mut sketch = Sketch::new(rows.len(), rows.len(), about)?;
    sketch.set_solution(&solution);
    let mut loose = read_squares(rows, &mut sketch)?;
    sketch.marks.extend(loose.iter().cloned());
    let keyed_ways = draw_keys(puzzle, &mut sketch);
    for key in COSMETICS {
        for item in listed(key, &puzzle[key]) {
            let marks = looks::cosmetic(key, item, sketch.size);
            let ways = looks::ways(item);
            let is_echo = ECHOES.iter().any(|&flag| is_set(&item[flag]))
                || !ways.is_empty() && ways.iter().all(|way| keyed_ways.contains(way));
            loose.extend(marks.iter().filter(|_| !is_echo).cloned());
            sketch.marks.extend(marks);
        }
    }
    match keyed {
        // The text of a link that we wrote says no more than its keys.
        Ok(entry) if is_ours && loose.is_empty() => Ok(entry),
        // Without a word to give them another meaning, clues that cannot be are only a mistake.
        Err(fault)
            if sketch.about.text().is_empty()
                && loose.is_empty()
                && !has_other_keys(puzzle)
                && sketch.size.side() == rows.len() =>
        {
            Err(fault)
        }
        keyed => sketch.into_entry(keyed.map(|Entry { puzzle, .. }| Named {
            parts: Parts::of(&puzzle),
            marks: loose,
            unseen: Vec::new(),
            has_keys: true,
        })),
    }
}

/// Whether it has clues for a rule that we lack.
fn has_other_keys(puzzle: &Value) -> bool {
    let is_read =
        |key: &str| ["killercage", "minimum", "maximum"].contains(&key) || kind_of(key).is_some();
    let has_clues = |value: &Value| items(value).first().is_some_and(Value::is_object);
    fields(puzzle)
        .any(|(key, value)| has_clues(value) && !is_read(key) && !COSMETICS.contains(&&**key))
}

fn kind_of(key: &str) -> Option<&'static ClueKind> {
    KEYS.iter().find(|(known, _)| *known == key).map(|&(_, kind)| kind)
}

/// A list's items, without the cages that are only labels.
fn listed<'a>(key: &str, list: &'a Value) -> impl Iterator<Item = &'a Value> {
    let are_cages = key.ends_with("cage");
    let is_drawn = move |item: &&Value| !are_cages || !About::default().add_label(item);
    items(list).iter().filter(is_drawn).take(limits::MARKS + 1)
}

/// Takes in the givens, the player's work and the regions, and gives the cells' colours.
fn read_squares(rows: &[Value], sketch: &mut Sketch) -> Result<Vec<Mark>, Fault> {
    let size = sketch.size;
    let (mut shading, mut regions) = (Vec::new(), Vec::new());
    for (cell, square, region) in squares(rows)? {
        let centre = Point::centre_of(cell);
        regions.push((cell, region));
        if is_set(&square["given"]) {
            sketch.give(cell, &text_of(&square["value"]));
        } else {
            sketch.progress.entries[cell] = digit(&square["value"]).ok();
        }
        let notes = ["centerPencilMarks", "cornerPencilMarks"]
            .into_iter()
            .flat_map(|key| items(&square[key]));
        sketch.progress.notes[cell] = notes.filter_map(|note| digit(note).ok()).collect();
        let candidates: String = items(&square["givenPencilMarks"]).iter().map(text_of).collect();
        let foot = Shape::circle(centre.moved([1, 0], 36), 0, Paint::WHITE);
        sketch.marks.extend(foot.text(&candidates, 0.2, Paint::BLACK).map(Mark::over));
        let colour = [&square["c"], &square["cArray"][0]].into_iter().find(|colour| is_set(colour));
        let shade = |paint| Shape::square(centre, Point::CELL, paint).marks();
        shading.extend(colour.and_then(Paint::read).into_iter().flat_map(shade));
    }
    let label_of = |cell| regions.iter().find(|it| it.0 == cell).and_then(|it| it.1);
    let labels = size.cells().iter().map(|cell| label_of(cell).map_or(u64::MAX, u64::from));
    sketch.regions = parts::groups(size, labels);
    sketch.regions.retain(|region: &CellSet| region.first().and_then(label_of).is_some());
    Ok(shading)
}

/// Draws each key and gives it words, in case the puzzle ends as a drawing. Returns the keys' lines.
fn draw_keys(puzzle: &Value, sketch: &mut Sketch) -> Vec<Vec<Point>> {
    let pictured: Vec<Vec<Point>> = listed("line", &puzzle["line"]).flat_map(looks::ways).collect();
    let (size, mut keyed_ways) = (sketch.size, Vec::new());
    for &(key, look, words) in LOOKS.iter().filter(|(key, ..)| is_set(&puzzle[key])) {
        let flag = Value::from(key);
        let mut items: Vec<&Value> = listed(key, &puzzle[key]).collect();
        items.extend(puzzle[key].is_boolean().then_some(&flag));
        for item in &items {
            let ways = looks::ways(item);
            if !matches!(look, Look::Band(_)) || !ways.iter().all(|way| pictured.contains(way)) {
                sketch.marks.extend(looks::marks(look, item, size));
            }
            keyed_ways.extend(ways);
        }
        // A setter who writes rules says what the drawing means, but may leave a switch to show itself.
        let is_unsaid = match kind_of(key) {
            Some(kind) if matches!(look, Look::Unseen) => Some(kind),
            _ if items.is_empty() => continue,
            None if key != "killercage" => None,
            _ if !sketch.about.text().is_empty() => continue,
            _ => None,
        };
        sketch.words.push((is_unsaid, words.to_owned()));
    }
    for word in items(&puzzle["negative"]).iter().map(text_of) {
        let id = if word == "xv" { "all-xv" } else { "all-black-dots" };
        let words = format!("The link says that every {word:.30} clue is given.");
        sketch.words.push((ClueKind::named(id), words));
    }
    let is_strange =
        |key: &&String| !COSMETICS.contains(&&***key) && LOOKS.iter().all(|it| it.0 != *key);
    for key in fields(puzzle).map(|(key, _)| key).filter(is_strange).filter(|key| *key != "grid") {
        let clues = listed(key, &puzzle[key]).filter(|item| item.is_object());
        let marks: Vec<Mark> =
            clues.flat_map(|it| looks::marks(looks::guessed(it, size), it, size)).collect();
        if !marks.is_empty() {
            sketch.words.push((None, format!("The link calls some of its marks \"{key:.30}\".")));
        }
        sketch.marks.extend(marks);
    }
    keyed_ways
}
