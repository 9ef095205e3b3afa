//! The lines between cells, and the tints that tell cages apart.

use crate::puzzle::{Cell, CellSet, PerCell, Puzzle};

/// The line between two cells, or between a cell and the outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wall {
    /// Inside a cage.
    None,
    /// Between two cells in no cage.
    Faint,
    /// A box border that a cage runs across.
    Crossed,
    Cage,
    Box,
}

impl Wall {
    pub(super) fn between(puzzle: &Puzzle, a: Option<Cell>, b: Option<Cell>) -> Wall {
        let (a, b) = match (a, b) {
            (Some(a), Some(b)) => (a, b),
            (None, None) => return Wall::None,
            _ => return Wall::Box,
        };
        let cages = (puzzle.cage_index(a), puzzle.cage_index(b));
        let same_cage = cages.0.is_some() && cages.0 == cages.1;
        match (a.box_index() == b.box_index(), same_cage) {
            (true, true) => Wall::None,
            (true, false) if cages == (None, None) => Wall::Faint,
            (true, false) => Wall::Cage,
            (false, true) => Wall::Crossed,
            (false, false) => Wall::Box,
        }
    }

    pub(super) fn upright(self) -> char {
        match self {
            Wall::None => ' ',
            Wall::Faint | Wall::Cage => '│',
            Wall::Crossed => '╎',
            Wall::Box => '┃',
        }
    }

    /// The wall along the top of a cell. Dashes join no other line, so they stop short.
    pub(super) fn level(self) -> &'static str {
        match self {
            Wall::None => "       ",
            Wall::Faint | Wall::Cage => "───────",
            Wall::Crossed => " ╌╌╌╌╌ ",
            Wall::Box => "━━━━━━━",
        }
    }

    /// Where four walls meet: up, right, down, left.
    pub(super) fn junction(arms: [Wall; 4]) -> char {
        // A character has one colour, so a faint line stops short of a heavy one rather than glare.
        let heavy = arms.contains(&Wall::Box);
        let [up, right, down, left] = arms.map(|wall| match wall {
            Wall::None => 0,
            Wall::Faint if heavy => 0,
            Wall::Faint | Wall::Cage => 1,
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

/// For each caged cell, which of `count` tints it has. Cages that touch differ wherever they can.
pub(super) fn tints(puzzle: &Puzzle, count: usize) -> PerCell<Option<usize>> {
    let mut tinted = vec![CellSet::EMPTY; count];
    let mut tints = PerCell([None; 81]);
    for cage in puzzle.cages() {
        let around = cage.cells().surroundings();
        let best =
            (0..count).min_by_key(|&tint| ((tinted[tint] & around).len(), tinted[tint].len()));
        if let Some(tint) = best {
            tinted[tint] |= cage.cells();
            cage.iter().for_each(|cell| tints[cell] = best);
        }
    }
    tints
}
