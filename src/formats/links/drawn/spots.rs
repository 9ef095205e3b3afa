//! The clues that sit in one place: on a wall, on a corner, in a cell, or in a cage.

use super::figures::{Figures, Writing, apart, corner_at, midway, wall_at};
use super::paint::{Paint, Shape};
use super::told::Told;
use crate::puzzle::rules::{even_odd, extra_region, greater_than, kropki, quadruple, windoku, xv};
use crate::puzzle::{Cage, Cell, CellSet, Clue, Point};

/// Dots, X and V, and inequality signs.
pub(super) fn on_walls(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) {
    let size = figures.size;
    let wall_of = |shape: &Shape| wall_at(size, shape.centre).filter(|_| shape.width() <= 55);
    let mut lettered = Vec::new();
    figures.writings.retain(|writing| {
        let clue = wall_at(size, writing.centre).and_then(|wall| letter(writing, wall, told));
        lettered.extend(clue.as_ref().map(Clue::cell_set));
        keep_unless(clue, clues)
    });
    figures.shapes.retain(|shape| {
        let Some(wall) = wall_of(shape) else { return true };
        let kind = match shape.fill {
            _ if lettered.contains(&wall.into_iter().collect()) && shape.width() > 30 => {
                return false;
            }
            None => &kropki::WHITE_DOT,
            Some(fill) if fill.is_black() => &kropki::BLACK_DOT,
            Some(_) => return true,
        };
        if !shape.is_round || !told.allows(kind) {
            return true;
        }
        let number = take_number(&mut figures.writings, shape.centre, 15);
        keep_unless(Some(Clue::new(kind, wall).with(number)), clues)
    });
    if told.states(&greater_than::GREATER_THAN) {
        figures.tracks.retain(|track| {
            let (tail, tip) = match track.points[..] {
                [a, tip, b] => (midway(a, b), tip),
                [tail, tip] if track.has_head => (tail, tip),
                _ => return true,
            };
            let wall = wall_at(size, midway(tail, tip)).filter(|_| apart(tail, tip) < 60);
            let towards = [tip.down - tail.down, tip.right - tail.right];
            keep_unless(wall.and_then(|wall| sign(wall, towards)), clues)
        });
    }
}

/// Takes the clue if there is one, and says whether its figure is still unexplained.
pub(super) fn keep_unless(clue: Option<Clue>, clues: &mut Vec<Clue>) -> bool {
    clue.map(|clue| clues.push(clue)).is_none()
}

fn take_number(writings: &mut Vec<Writing>, near: Point, within: i16) -> Option<u32> {
    let is_near = |it: &Writing| apart(it.centre, near) <= within && it.text.parse::<u32>().is_ok();
    writings.remove(writings.iter().position(is_near)?).text.parse().ok()
}

fn letter(writing: &Writing, wall: [Cell; 2], told: &Told) -> Option<Clue> {
    let are_sums = told.states(&xv::X) || !told.states(&greater_than::GREATER_THAN);
    let quarters = match &*writing.text {
        "X" | "x" => return told.allows(&xv::X).then(|| Clue::new(&xv::X, wall)),
        "V" | "v" if are_sums => return told.allows(&xv::X).then(|| Clue::new(&xv::V, wall)),
        ">" | "›" | "˃" => 0,
        "V" | "v" | "∨" | "˅" | "⌄" => 1,
        "<" | "‹" | "˂" => 2,
        "^" | "∧" | "˄" | "Λ" | "⌃" => 3,
        _ => return None,
    };
    let turned = (quarters + (writing.turn.rem_euclid(360) + 45) / 90) % 4;
    let towards = [[0, 1], [1, 0], [0, -1], [-1, 0]][turned as usize];
    sign(wall, towards).filter(|_| told.allows(&greater_than::GREATER_THAN))
}

/// The sign that points so far down and right, at the smaller digit.
fn sign([a, b]: [Cell; 2], [down, right]: [i16; 2]) -> Option<Clue> {
    let (along, aside) = if a.row() == b.row() { (right, down) } else { (down, right) };
    let cells = if along > 0 { [a, b] } else { [b, a] };
    (along.abs() > aside.abs()).then(|| Clue::new(&greater_than::GREATER_THAN, cells))
}

/// Circles on corners, whose digits may each be written by itself.
pub(super) fn on_corners(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) {
    let size = figures.size;
    figures.shapes.retain(|shape| {
        let is_fit = shape.is_round && shape.width() < 100 && told.allows(&quadruple::QUADRUPLE);
        let Some(cells) = corner_at(size, shape.centre, 12).filter(|_| is_fit) else { return true };
        let is_inside = |writing: &mut Writing| {
            apart(writing.centre, shape.centre) <= (shape.width() / 2).max(38)
                && writing.text.chars().all(|c| c.is_ascii_digit() || c == ',' || c.is_whitespace())
        };
        let text: String = figures.writings.extract_if(.., is_inside).map(|it| it.text).collect();
        let digits = text.chars().filter_map(|c| c.to_digit(10));
        let clue = Clue::new(&quadruple::QUADRUPLE, cells).with(digits);
        keep_unless(Some(clue).filter(|clue| !clue.numbers.is_empty()), clues)
    });
}

/// The circles and squares that no line has claimed, and shaded cells.
pub(super) fn in_cells(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) {
    let size = figures.size;
    let parities = [&even_odd::EVEN, &even_odd::ODD];
    let stated: Vec<_> = parities.into_iter().filter(|kind| told.states(kind)).collect();
    let before = clues.len();
    figures.shapes.retain(|shape| {
        let usual = parities[usize::from(shape.is_round)];
        let is_grey = shape.fill.is_some_and(|fill| fill.likeness(Paint::GREY).is_some());
        let is_meant = told.states(usual) || is_grey && told.allows(usual);
        let is_fit = !shape.is_shading() && shape.width() >= 40 && shape.turn % 90 == 0;
        let cell = shape.cells(size).single().filter(|_| is_meant && is_fit);
        keep_unless(cell.map(|cell| Clue::new(usual, [cell])), clues)
    });

    let mut areas: Vec<(Option<Paint>, CellSet)> = Vec::new();
    for shape in figures.shapes.iter().filter(|it| it.is_shading() && it.fill.is_some()) {
        match areas.iter_mut().find(|(fill, _)| *fill == shape.fill) {
            Some((_, cells)) => *cells |= shape.cells(size),
            None => areas.push((shape.fill, shape.cells(size))),
        }
    }
    let shaded: CellSet = areas.iter().map(|&(_, cells)| cells).collect();
    let windows: CellSet = windoku::windows(size).into_iter().collect();
    let is_region = told.states(&extra_region::EXTRA_REGION);
    if !shaded.is_empty() && shaded == windows && (is_region || told.is_blank) {
        clues.push(Clue::new(&windoku::WINDOKU, []));
    } else if is_region {
        for (_, cells) in areas {
            let by_sides = cells.split(Cell::neighbours);
            let are_whole = |parts: &Vec<CellSet>| parts.iter().all(|it| it.len() == size.side());
            let parts = [vec![cells], by_sides.clone(), cells.pieces()].into_iter().find(are_whole);
            let regions = parts.unwrap_or(by_sides).into_iter();
            clues.extend(regions.map(|cells| Clue::new(&extra_region::EXTRA_REGION, cells)));
        }
    } else if let ([kind], true) = (&stated[..], clues.len() == before) {
        clues.extend(shaded.iter().map(|cell| Clue::new(kind, [cell])));
    } else {
        return;
    }
    figures.shapes.retain(|shape| !shape.is_shading());
}

/// The cages whose label is a sum or nothing. The sum may be a text of its own, in the corner.
pub(super) fn cages(figures: &mut Figures) -> Vec<Cage> {
    let mut cages = Vec::new();
    figures.cages.retain(|(cells, label)| {
        let Some(first) = cells.first() else { return false };
        let corner = Point::centre_of(first).moved([1, 1], -30);
        let sum = match label.parse::<u32>() {
            Ok(sum) => Some(sum),
            Err(_) if label.is_empty() => take_number(&mut figures.writings, corner, 18),
            Err(_) => return true,
        };
        Cage::new(*cells, sum).map(|cage| cages.push(cage)).is_err()
    });
    cages
}
