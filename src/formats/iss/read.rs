//! Constraints as a puzzle.

use super::names::{NAMES, diagonal_from};
use crate::formats::base::entry::Entry;
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::parts::{self, Parts, cell};
use crate::formats::base::rules;
use crate::order::Order;
use crate::puzzle::rules::{arrow, extra_region, little_killer, region_sum, whisper};
use crate::puzzle::{Cage, Cell, Clue, ClueKind, Digit, DigitSet, Place, Size};

/// The constraints that are not a kind of clue.
const OTHERS: [&str; 8] = ["", "Given", "Cage", "Sum", "Shape", "Diagonal", "Jigsaw", "NoBoxes"];

pub(super) fn is_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '~' | '_' | '-')
}

pub(super) fn is_known(name: &str) -> bool {
    OTHERS.contains(&name) || kinds(name).next().is_some()
}

pub(crate) fn read(text: &str) -> Result<Entry, Fault> {
    let (text, after) = text.split_at(text.find(|c| !is_part(c) && c != ' ').unwrap_or(text.len()));
    let is_constraints =
        |word: &&str| word.starts_with('.') || word.contains('~') || word.split('.').all(is_known);
    let mut words = text.split_whitespace().peekable();
    let text: String = std::iter::from_fn(|| words.next_if(is_constraints)).collect();
    let constraints = text.split('.').filter(|constraint| !constraint.is_empty());
    let constraints: Vec<(&str, &str)> = constraints
        .map(|constraint| constraint.split_once('~').unwrap_or((constraint, "")))
        .collect();
    let named = |wanted: &str| constraints.iter().rev().find(|(name, _)| *name == wanted);

    let is_played = |name: &&str| match *name {
        "NoBoxes" => named("Jigsaw").is_some(),
        name => is_known(name),
    };
    let unplayed: Vec<&str> =
        constraints.iter().map(|&(name, _)| name).filter(|name| !is_played(name)).collect();
    if let Some(piece) = unplayed.iter().find(|name| name.contains(|c: char| c.is_ascii_digit())) {
        return Err(
            format!("the ISS constraints have lost what goes before {}", quoted(piece)).into()
        );
    } else if !unplayed.is_empty() {
        return Err(rules::unplayed(unplayed));
    }
    if let Some(rest) = words.chain([after]).find(|rest| rest.contains('~')) {
        return Err(format!("the ISS constraints break off before {}", quoted(rest)).into());
    }
    let mut parts = Parts::new(size(named("Shape").map_or("", |(_, shape)| shape))?);
    let has_boxes = named("NoBoxes").is_none() && parts.size.box_shape().is_some();
    for &(name, arguments) in &constraints {
        match name {
            "Shape" | "NoBoxes" => {}
            "" | "Given" => arguments.split('~').try_for_each(|given| give(&mut parts, given))?,
            "Cage" => parts.cages.push(cage(arguments)?),
            "Sum" => parts.clues.push(sum(arguments, parts.size)?),
            "Jigsaw" => add_regions(&mut parts, arguments, has_boxes)?,
            "Diagonal" => {
                let kind = kinds(&format!("{name}~{arguments}")).next();
                let kind = kind.ok_or("a Diagonal must be followed by ~1 or ~-1")?;
                parts.clues.push(Clue::new(kind, []));
            }
            _ => {
                for kind in kinds(name) {
                    parts.clues.extend(clues(kind, arguments, parts.size)?);
                }
            }
        }
    }
    parts.into_entry()
}

fn kinds(name: &str) -> impl Iterator<Item = &'static ClueKind> {
    NAMES.iter().filter(move |(known, _)| *known == name).map(|&(_, kind)| kind)
}

fn size(shape: &str) -> Result<Size, Fault> {
    if shape.is_empty() {
        return Ok(Size::STANDARD);
    }
    let side = shape.split('x').next().and_then(|side| side.parse().ok()).unwrap_or(0);
    let digits = shape.strip_prefix(&format!("{side}x{side}"));
    match digits {
        Some(digits) if ["", &format!("~{side}"), &format!("~1-{side}")].contains(&digits) => {
            parts::size(side)
        }
        _ => Err(format!(
            "this puzzle has the shape {}, and ninefold plays only square grids with digits from 1",
            quoted(shape)
        )
        .into()),
    }
}

fn cage(arguments: &str) -> Result<Cage, Fault> {
    let mut arguments = arguments.split('~');
    let sum = arguments.next().unwrap_or_default();
    let sum: u32 =
        sum.parse().map_err(|_| format!("the cage sum {} is not a number", quoted(sum)))?;
    let cells: Vec<Cell> = arguments.map(cell).collect::<Result<_, _>>()?;
    Ok(Cage::new(cells, Some(sum).filter(|&sum| sum != 0))?)
}

/// Of the sums in which digits may repeat, only that of a whole diagonal is played.
fn sum(arguments: &str, size: Size) -> Result<Clue, Fault> {
    let words = arguments.split('~');
    let cells: Vec<Cell> = words.clone().skip(1).map(cell).collect::<Result<_, _>>()?;
    let sum = words.take(1).filter_map(|sum| sum.parse().ok());
    let clue = Clue::new(&little_killer::LITTLE_KILLER, cells).with(sum);
    clue.checked(size).map_err(|_| rules::unplayed(["Sum"]))
}

fn give(parts: &mut Parts, argument: &str) -> Result<(), Fault> {
    let (name, values) = argument.split_once('_').unwrap_or((argument, ""));
    let cell = cell(name)?;
    let digits = values.split('_').map(|value| value.parse().ok().and_then(Digit::new));
    let digits: DigitSet = digits
        .collect::<Option<_>>()
        .ok_or_else(|| format!("the given {} has no digit from 1 to 9", quoted(argument)))?;
    parts.limit(cell, digits)
}

/// Regions take the place of the boxes only if those are switched off.
fn add_regions(parts: &mut Parts, arguments: &str, has_boxes: bool) -> Result<(), Fault> {
    let (layout, size) = (arguments.rsplit('~').next().unwrap_or_default(), parts.size);
    let (found, count) = (layout.len(), size.cells().len());
    if found != count {
        return Err(format!("the jigsaw has {found} cells, but a {size} grid has {count}").into());
    }
    let labels = layout.bytes().map(u64::from);
    if !has_boxes {
        parts.set_regions(labels);
        return Ok(());
    }
    let mut regions = parts::groups(size, labels);
    // One label may stand for all the cells that are in no region.
    if let Some(rest) = regions.iter().position(|cells| cells.len() != size.side()) {
        regions.remove(rest);
    }
    let clue = |cells| Clue::new(&extra_region::EXTRA_REGION, cells);
    parts.clues.extend(regions.into_iter().map(clue));
    Ok(())
}

/// The clues that one constraint stands for.
fn clues(kind: &'static ClueKind, arguments: &str, size: Size) -> Result<Vec<Clue>, Fault> {
    let (mut cells, mut numbers) = (Vec::new(), Vec::new());
    for argument in arguments.split('~').filter(|argument| !argument.is_empty()) {
        match (argument.parse::<u32>(), kind.place) {
            (Ok(number), _) => numbers.push(number),
            (_, Place::Line) => cells.extend(line(argument, size)?),
            (_, Place::Path(_)) if argument == "LOOP" => cells.extend(cells.first().copied()),
            _ => cells.push(cell(argument)?),
        }
    }
    if *kind == whisper::WHISPER && numbers.is_empty() {
        numbers.push(5);
    } else if *kind == region_sum::REGION_SUM && cells.len() > 1 && cells.first() == cells.last() {
        // Its ends would be one part here, and are two there.
        return Err(format!("the region sum line at {} counts that cell twice", cells[0]).into());
    } else if *kind == arrow::ARROW {
        let pill = cells.len().min(numbers.first().map_or(1, |&length| length as usize));
        cells[..pill].order();
    }
    let places = match (kind.place, &cells[..]) {
        (Place::Corner, [first]) => vec![first.block().iter().collect()],
        (Place::Diagonal, &[first]) => vec![diagonal_from(first, size)],
        (Place::Wall, [_, _, _, ..]) => walls_among(cells),
        _ => vec![cells],
    };
    Ok(places.into_iter().map(|cells| Clue::new(kind, cells).with(numbers.clone())).collect())
}

/// Each cell with every later one that shares a side with it. If none do, they are the fault.
fn walls_among(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut walls = Vec::new();
    let mut earlier: Vec<Cell> = Vec::new();
    for &cell in &cells {
        if !earlier.contains(&cell) {
            let touching = earlier.iter().filter(|other| other.neighbours().contains(cell));
            walls.extend(touching.map(|&other| vec![other, cell]));
            earlier.push(cell);
        }
    }
    if walls.is_empty() { vec![cells] } else { walls }
}

/// The cells of `R3` or `C7`.
fn line(name: &str, size: Size) -> Result<Vec<Cell>, Fault> {
    let row = Cell::parse(&format!("{name}C1")).map(|first| size.ray(first, 0, 1));
    let column = || Cell::parse(&format!("R1{name}")).map(|first| size.ray(first, 1, 0));
    row.or_else(column).ok_or_else(|| format!("{} is not a row or a column", quoted(name)).into())
}
