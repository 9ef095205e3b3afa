//! The clues that span the grid: its diagonals, and the numbers in its margin.

use super::figures::{Figures, apart, cell_at, midway, off_line};
use super::spots::keep_unless;
use super::told::Told;
use crate::puzzle::rules::{diagonal, little_killer, sandwich};
use crate::puzzle::{Cell, Clue, Point, Size};

const CELL: i16 = Point::CELL;
const POINTERS: [(char, [i16; 2]); 4] =
    [('↘', [1, 1]), ('↙', [1, -1]), ('↖', [-1, -1]), ('↗', [-1, 1])];

/// Lines from corner to corner.
pub(super) fn diagonals(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) {
    let far = figures.size.side() as i16 * CELL;
    figures.tracks.retain(|track| {
        let Some([a, b]) = track.ends().filter(|_| !track.has_head) else { return true };
        let is_on = |off: fn(Point, i16) -> i16| {
            (a.down - b.down).abs() > far - 60
                && track.points.iter().all(|&it| off(it, far).abs() < 10)
        };
        let kind = match () {
            () if !told.allows(&diagonal::FALLING) => return true,
            () if is_on(|point, _| point.down - point.right) => &diagonal::FALLING,
            () if is_on(|point, far| point.down + point.right - far) => &diagonal::RISING,
            () => return true,
        };
        keep_unless(Some(Clue::new(kind, [])), clues)
    });
}

/// A number with a slanting arrow is a little killer, and one that faces a line is a sandwich.
pub(super) fn in_margin(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) {
    let size = figures.size;
    if told.allows(&little_killer::LITTLE_KILLER) {
        little_killers(figures, clues);
    }
    // Other rules put bare numbers there too, so only a text or its absence can tell.
    if !told.states(&sandwich::SANDWICH) && !told.is_blank {
        return;
    }
    figures.writings.retain(|writing| {
        let Point { down, right } = writing.centre;
        let far = size.side() as i16 * CELL;
        let inward = |at: i16| i16::from(at < 0) - i16::from(at >= far);
        let first = Point { down: down.clamp(50, far - 50), right: right.clamp(50, far - 50) };
        let step = [inward(down), inward(right)];
        let is_facing = step[0].abs() + step[1].abs() == 1
            && off_line(first.down).min(off_line(first.right)) >= 25;
        let line = cell_at(size, first).filter(|_| is_facing);
        let clue = line.zip(writing.text.parse().ok()).map(|(first, sum)| {
            let cells = size.ray(first, step[0].into(), step[1].into());
            Clue::new(&sandwich::SANDWICH, cells).with([sum])
        });
        keep_unless(clue, clues)
    });
}

fn little_killers(figures: &mut Figures, clues: &mut Vec<Clue>) {
    let size = figures.size;
    let is_outside = |point| cell_at(size, point).is_none();
    let mut pointers: Vec<(Point, [i16; 2])> = Vec::new();
    figures.tracks.retain(|track| {
        let Some([tail, tip]) = track.ends().filter(|_| track.has_head) else { return true };
        let step = [tip.down - tail.down, tip.right - tail.right];
        let is_pointer = is_outside(midway(tail, tip))
            && apart(tail, tip) < 150
            && 2 * step[0].abs().min(step[1].abs()) > step[0].abs().max(step[1].abs());
        pointers.extend(is_pointer.then(|| (midway(tail, tip), step.map(i16::signum))));
        !is_pointer
    });
    for writing in figures.writings.iter_mut().filter(|writing| is_outside(writing.centre)) {
        if let Some(&(glyph, step)) = POINTERS.iter().find(|(it, _)| writing.text.contains(*it)) {
            writing.text = writing.text.replace(glyph, "").trim().to_owned();
            pointers.push((writing.centre, step));
        }
    }
    figures.writings.retain(|writing| !writing.text.is_empty());
    for (at, step) in pointers {
        // The number stands behind its arrow.
        let behind = at.moved(step, -25);
        let numbers = figures.writings.iter().enumerate().filter_map(|(index, writing)| {
            let sum: u32 = writing.text.parse().ok().filter(|_| is_outside(writing.centre))?;
            Some((apart(writing.centre, behind), index, sum))
        });
        match numbers.min().filter(|&(distance, ..)| distance < CELL) {
            Some((_, index, sum)) => {
                figures.writings.remove(index);
                let cells = diagonal_through(size, at, step);
                clues.push(Clue::new(&little_killer::LITTLE_KILLER, cells).with([sum]));
            }
            None => figures.has_others = true,
        }
    }
}

fn diagonal_through(size: Size, point: Point, [down, right]: [i16; 2]) -> Vec<Cell> {
    let is_on = |cell: &Cell| {
        let centre = Point::centre_of(*cell);
        ((centre.down - point.down) * down - (centre.right - point.right) * right).abs() < CELL / 2
    };
    let mut cells: Vec<Cell> = size.cells().iter().filter(is_on).collect();
    if down < 0 {
        cells.reverse();
    }
    cells
}
