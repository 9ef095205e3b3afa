//! A puzzle as constraints.

use super::names::{NAMES, diagonal_from};
use crate::formats::base::parts;
use crate::puzzle::rules::{arrow, even_odd, jigsaw, kropki, region_sum, renban, whisper};
use crate::puzzle::{Cell, CellSet, Clue, Digit, Numbers, Place, Puzzle, Size};
use crate::words::joined;

/// What of the puzzle's rules the constraints cannot hold.
pub(crate) fn lacks(puzzle: &Puzzle) -> Vec<String> {
    let lack = |clue: &Clue| constraint(clue, puzzle).err().map(|why| format!("{clue}{why}"));
    puzzle.clues().iter().find_map(lack).into_iter().collect()
}

/// The constraints, with the closing dot that parts one puzzle of a list from the next.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let mut constraints: Vec<String> = Vec::new();
    constraints.extend(jigsaw(puzzle));
    constraints.extend(puzzle.clues().iter().filter_map(|clue| constraint(clue, puzzle).ok()?));
    constraints.dedup();
    for cage in puzzle.cages() {
        constraints.push(format!("Cage~{}~{}", cage.sum().unwrap_or(0), names(cage.iter())));
    }
    let given = |cell| Some(format!("~{}_{}", names([cell]), puzzle.given(cell)?));
    constraints.extend(Cell::all().filter_map(given));
    if size != Size::STANDARD || constraints.is_empty() {
        constraints.insert(0, format!("Shape~{size}"));
    }
    format!(".{}.", joined(constraints, "."))
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    joined(cells, "~").to_uppercase()
}

fn jigsaw(puzzle: &Puzzle) -> Option<String> {
    let regions = || puzzle.clues().iter().filter(|clue| *clue.kind == jigsaw::REGION);
    let label = |cell| regions().position(|region| region.cells.contains(&cell));
    let layout: Vec<usize> = puzzle.size().cells().iter().map(label).collect::<Option<_>>()?;
    Some(format!("NoBoxes.Jigsaw~{}", joined(layout, "")))
}

/// The clue's constraint, unless it is written elsewhere. The error reads on from its name.
fn constraint(clue: &Clue, puzzle: &Puzzle) -> Result<Option<String>, String> {
    let (kind, size) = (clue.kind, puzzle.size());
    if even_odd::RULE.kinds.contains(&kind) {
        let allows = |digit: &Digit| match kind.numbers {
            Numbers::Digits(_) => clue.digits().contains(digit),
            _ => digit.get().is_multiple_of(2) == (*kind == even_odd::EVEN),
        };
        let digits = joined(size.digits().iter().filter(allows), "_");
        return Ok(Some(format!("~{}_{digits}", names([clue.cells[0]]))));
    } else if *kind == jigsaw::REGION {
        return Ok(None);
    }
    let &(name, _) = NAMES.iter().find(|(_, known)| *known == kind).ok_or("")?;
    let has = |kind| puzzle.clues().iter().any(|clue| clue.kind == kind);
    let mut partners = NAMES.iter().filter(|(other, _)| *other == name);
    if let Some((_, missing)) = partners.find(|&&(_, kind)| !has(kind)) {
        return Err(format!(" without the {}", missing.noun));
    }
    let (cells, number) = (names(clue.cells.iter().copied()), clue.number());
    let has_own_number = parts::has_own_number(clue, size);
    Ok(Some(match kind.place {
        Place::Everywhere => name.to_owned(),
        Place::Corner => {
            format!("{name}~{}~{}", names([clue.cells[0]]), joined(&clue.numbers, "~"))
        }
        Place::Line if clue.cells[0].row() == clue.cells[1].row() => {
            format!("{name}~{number}~R{}", clue.cells[0].row() + 1)
        }
        Place::Line => format!("{name}~{number}~C{}", clue.cells[0].column() + 1),
        Place::Diagonal => {
            let is_start = |end: &Cell| {
                clue.cells.len() > 1
                    && CellSet::from_iter(diagonal_from(*end, size)) == clue.cell_set()
            };
            // Both ends stand for the long falling diagonal, but ISS takes only the upper.
            let ends = [clue.cells[0], clue.cells[clue.cells.len() - 1]];
            match ends.into_iter().filter(is_start).min() {
                Some(start) => format!("{name}~{number}~{}", names([start])),
                None => format!("Sum~{number}~{cells}"),
            }
        }
        _ if *kind == whisper::WHISPER => format!("{name}~{number}~{cells}"),
        _ if *kind == arrow::ARROW && has_own_number => format!("PillArrow~{number}~{cells}"),
        _ if *kind == renban::RENBAN => format!("{name}~{}", names(once_each(&clue.cells))),
        _ if *kind == region_sum::REGION_SUM => {
            format!("{name}~{}", names(opened(clue, puzzle).ok_or(", which crosses itself")?))
        }
        _ if kropki::RULE.kinds.contains(&kind) && has_own_number => {
            return Err(format!(", which has the number {number}"));
        }
        _ => format!("{name}~{cells}"),
    }))
}

fn once_each(cells: &[Cell]) -> Vec<Cell> {
    let firsts = cells.iter().enumerate().filter(|&(at, cell)| !cells[..at].contains(cell));
    firsts.map(|(_, &cell)| cell).collect()
}

/// A region sum line without a cell twice in one box. A loop is cut at the border of a box.
fn opened(clue: &Clue, puzzle: &Puzzle) -> Option<Vec<Cell>> {
    let (mut cells, box_of) = (clue.cells.clone(), |cell| puzzle.geometry().box_of(cell));
    if cells.first() == cells.last() {
        cells.pop();
        let last = box_of(*cells.last()?);
        let start = cells.iter().position(|&cell| box_of(cell) != last).unwrap_or(0);
        cells.rotate_left(start);
    }
    let mut visits = cells.chunk_by(|&a, &b| box_of(a) == box_of(b));
    visits.all(|visit| once_each(visit) == visit).then_some(cells)
}
