//! A ripple of light through something that has just been finished.

use super::board::Scene;
use super::cell::{Accent, Glow, Wash};
use crate::puzzle::{Cell, CellSet};

/// From the front of the ripple to its tail, a cell's width each.
const RIPPLE: [Glow; 5] = [Glow::Soft, Glow::Bright, Glow::Bright, Glow::Soft, Glow::Faint];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flourish {
    pub(crate) cells: CellSet,
    /// Where it starts.
    pub(crate) origin: Cell,
}

impl Flourish {
    /// Shows it as it is when so much of its time has gone, from 0 to 1.
    pub(crate) fn mark(self, scene: &mut Scene, progress: f32) {
        let distance = |cell: Cell| {
            let down = cell.row().abs_diff(self.origin.row()) as f32;
            down.hypot(cell.column().abs_diff(self.origin.column()) as f32)
        };
        let furthest = self.cells.iter().map(distance).fold(0.0, f32::max);
        let front = progress * (furthest + RIPPLE.len() as f32);
        for cell in self.cells.iter().filter(|&cell| distance(cell) <= front) {
            if let Some(&glow) = RIPPLE.get((front - distance(cell)) as usize) {
                scene.wash(CellSet::only(cell), Wash::Glow(glow));
                scene.accent(CellSet::only(cell), Accent::Glowing);
            }
        }
    }
}
