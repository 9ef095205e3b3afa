//! The lines between cells. As on paper, a cell's edge is faint, a cage's wall is dashed, and a
//! box's border is heavy.

use crate::puzzle::{Cell, Puzzle};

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
    pub(super) fn between(puzzle: &Puzzle, a: Option<Cell>, b: Option<Cell>, ascii: bool) -> Wall {
        let (a, b) = match (a, b) {
            (Some(a), Some(b)) => (a, b),
            (None, None) => return Wall::None,
            _ => return Wall::Box,
        };
        let cages = (puzzle.cage_index(a), puzzle.cage_index(b));
        match (puzzle.geometry().box_of(a) == puzzle.geometry().box_of(b), cages.0 == cages.1) {
            // In ASCII a plain line would be the same as a wall.
            (true, true) if ascii && puzzle.has_cages() => Wall::Edge,
            (true, true) if cages.0.is_none() => Wall::Grid,
            (true, true) => Wall::Edge,
            (true, false) => Wall::Cage,
            (false, true) if cages.0.is_some() => Wall::Crossed,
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
