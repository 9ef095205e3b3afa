//! The room that a clue takes on the board, which no other may share.

use crate::puzzle::{Cell, CellSet, Clue, Place};

/// Spots half a cell apart: the centres, walls and corners of the cells, and a ring outside them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footprint([u32; 21]);

impl Footprint {
    pub(super) fn of_clue(clue: &Clue) -> Footprint {
        let mut footprint = Footprint::default();
        match (clue.kind.place, &clue.cells[..]) {
            (Place::Wall, &[a, b]) => footprint.tread(a, b),
            // With the walls that meet there, so that two circles are never side by side.
            (Place::Corner, &[a, b, c, d]) => {
                for (from, to) in [(a, d), (a, b), (a, c), (b, d), (c, d)] {
                    footprint.tread(from, to);
                }
            }
            (Place::Line | Place::Diagonal, &[first, second, ..]) => {
                let outside = |of: fn(Cell) -> usize| 2 + 4 * of(first) - 2 * of(second);
                footprint.0[outside(Cell::row)] |= 1 << outside(Cell::column);
            }
            (_, cells) => {
                cells.iter().for_each(|&cell| footprint.tread(cell, cell));
                cells.windows(2).for_each(|step| footprint.tread(step[0], step[1]));
            }
        }
        footprint
    }

    /// Its cells, and the corner where its sum is written.
    pub(super) fn of_cage(cells: CellSet) -> Footprint {
        let mut footprint = Footprint::default();
        cells.iter().for_each(|cell| footprint.tread(cell, cell));
        if let Some(first) = cells.first() {
            footprint.0[2 * first.row() + 1] |= 1 << (2 * first.column() + 1);
        }
        footprint
    }

    /// Takes the spot half way between two cells' centres.
    fn tread(&mut self, a: Cell, b: Cell) {
        self.0[2 + a.row() + b.row()] |= 1 << (2 + a.column() + b.column());
    }

    /// Both together, unless they share a spot.
    pub(super) fn beside(mut self, other: Footprint) -> Option<Footprint> {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            if *own & other != 0 {
                return None;
            }
            *own |= other;
        }
        Some(self)
    }
}
