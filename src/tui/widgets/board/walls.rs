//! The lines between cells. As on paper, a cell's edge is faint, a cage's wall is dashed, and a
//! box's border is heavy.

use crate::puzzle::{Cell, CellSet, Figure, Puzzle, UnitKind};
use crate::scene::Shown;

/// The groups of cells that have a wall round them.
pub(super) struct Enclosures {
    /// For each cell, a bit for each box, or the like, that it is in.
    boxes: [u128; 81],
    /// The same for cages, which may overlap if they are only drawn.
    cages: [u128; 81],
    has_cages: bool,
}

impl Enclosures {
    pub(super) fn of(puzzle: &Puzzle, marks: &[Shown]) -> Enclosures {
        let geometry = puzzle.geometry();
        let mut boxes: Vec<CellSet> =
            geometry.units_of_kind(UnitKind::Box).map(|unit| geometry.cells_of(unit)).collect();
        let mut cages: Vec<CellSet> = puzzle.cages().iter().map(|cage| cage.cells()).collect();
        for shown in marks {
            match shown.mark.figure {
                Figure::Border(cells) => boxes.push(cells),
                Figure::Cage(cells, _) => cages.push(cells),
                _ => {}
            }
        }
        let members = |groups: &[CellSet]| {
            let mut bits = [0; 81];
            for (number, &cells) in groups.iter().enumerate() {
                cells.iter().for_each(|cell| bits[cell.index()] |= 1 << (number % 128));
            }
            bits
        };
        Enclosures { boxes: members(&boxes), cages: members(&cages), has_cages: !cages.is_empty() }
    }
}

/// The line between two cells, or between a cell and the outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wall {
    /// Beyond the board.
    None,
    /// A cell's edge inside a cage. It stops short of the corners, to leave those to walls.
    Edge,
    /// A cell's edge outside any.
    Grid,
    Cage,
    /// A box's border, which thins where a cage runs through it.
    Crossed,
    Box,
}

impl Wall {
    pub(super) fn between(
        within: &Enclosures,
        a: Option<Cell>,
        b: Option<Cell>,
        ascii: bool,
    ) -> Wall {
        let (a, b) = match (a, b) {
            (Some(a), Some(b)) => (a, b),
            (None, None) => return Wall::None,
            _ => return Wall::Box,
        };
        let cages = (within.cages[a.index()], within.cages[b.index()]);
        match (within.boxes[a.index()] == within.boxes[b.index()], cages.0 == cages.1) {
            // In ASCII a plain line would be the same as a wall.
            (true, true) if ascii && within.has_cages => Wall::Edge,
            (true, true) if cages.0 == 0 => Wall::Grid,
            (true, true) => Wall::Edge,
            (true, false) => Wall::Cage,
            (false, true) if cages.0 != 0 => Wall::Crossed,
            (false, _) => Wall::Box,
        }
    }

    /// The wall at the side of a cell, so far down its height. In ASCII every line is dashed, so
    /// the edges are dotted.
    pub(super) fn upright(self, along: u16, height: u16, ascii: bool) -> char {
        let at_end = height > 2 && (along == 0 || along + 1 == height);
        match self {
            Wall::Box => '┃',
            Wall::Crossed if at_end => '┃',
            Wall::None => ' ',
            Wall::Edge | Wall::Crossed if ascii => ':',
            Wall::Cage if !ascii => '╎',
            Wall::Edge | Wall::Grid | Wall::Cage | Wall::Crossed => '│',
        }
    }

    /// The wall along the top of a cell, so far along its width.
    pub(super) fn level(self, along: u16, width: u16, ascii: bool) -> char {
        let at_end = along == 0 || along + 1 == width;
        match self {
            Wall::Box => '━',
            Wall::Crossed if at_end => '━',
            Wall::Cage => '╶',
            Wall::None => ' ',
            Wall::Edge if at_end => ' ',
            Wall::Edge | Wall::Crossed if ascii && along.is_multiple_of(2) => ' ',
            Wall::Edge | Wall::Crossed if ascii => '.',
            Wall::Edge | Wall::Grid | Wall::Crossed => '─',
        }
    }

    /// Where four walls meet: up, right, down, left.
    pub(super) fn junction(arms: [Wall; 4]) -> char {
        // A character has one colour, so a faint line stops short of a heavy one rather than glare.
        let heavy = arms.contains(&Wall::Box);
        let [up, right, down, left] = arms.map(|wall| match wall {
            Wall::None | Wall::Edge => 0,
            Wall::Grid if heavy => 0,
            Wall::Grid | Wall::Cage => 1,
            Wall::Crossed | Wall::Box => 2,
        });
        JUNCTIONS[up * 3 + right][down * 3 + left]
    }
}

/// By the weights (none, light, heavy) of the arms up and right, then of those down and left.
const JUNCTIONS: [[char; 9]; 9] = [
    [' ', '╴', '╸', '╷', '┐', '┑', '╻', '┒', '┓'],
    ['╶', '─', '╾', '┌', '┬', '┭', '┎', '┰', '┱'],
    ['╺', '╼', '━', '┍', '┮', '┯', '┏', '┲', '┳'],
    ['╵', '┘', '┙', '│', '┤', '┥', '╽', '┧', '┪'],
    ['└', '┴', '┵', '├', '┼', '┽', '┟', '╁', '╅'],
    ['┕', '┶', '┷', '┝', '┾', '┿', '┢', '╆', '╈'],
    ['╹', '┚', '┛', '╿', '┦', '┩', '┃', '┨', '┫'],
    ['┖', '┸', '┹', '┞', '╀', '╃', '┠', '╂', '╉'],
    ['┗', '┺', '┻', '┡', '╄', '╇', '┣', '╊', '╋'],
];
