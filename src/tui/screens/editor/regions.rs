//! Drawing a jigsaw one region at a time. The other regions make room, so that the grid is tiled
//! after every edit, and the last region draws itself.

use crate::order::Order;
use crate::puzzle::rules::jigsaw::REGION;
use crate::puzzle::{Cell, CellSet, Clue, Geometry, Size, UnitKind};

/// The regions that a grid starts with: none if it has boxes, or else its rows.
pub(super) fn first_regions(size: Size) -> Vec<Clue> {
    let row = |row| Clue::new(&REGION, size.cells().iter().filter(|cell| cell.row() == row));
    (0..size.side()).filter(|_| size.boxes().is_none()).map(row).collect()
}

pub(super) fn is_region(clue: &Clue) -> bool {
    *clue.kind == REGION
}

/// The grid's boxes, with `new` in place of the one that it overlaps most. What that one has left
/// over goes to those that lose cells. `new` must have as many cells as a box.
pub(super) fn regions_with(geometry: &Geometry, new: CellSet) -> Vec<Clue> {
    let boxes = geometry.units_of_kind(UnitKind::Box).map(|unit| geometry.cells_of(unit));
    let mut regions: Vec<CellSet> = boxes.collect();
    regions.order_by_key(|&region| (region & new).len());
    let mut spare = regions.pop().unwrap_or_default() - new;
    for region in &mut regions {
        *region -= new;
        while region.len() < new.len()
            && let Some(cell) = spare.iter().min_by_key(|&cell| distance(cell, *region))
        {
            spare.remove(cell);
            region.insert(cell);
        }
    }
    regions.into_iter().chain([new]).map(|cells| Clue::new(&REGION, cells)).collect()
}

fn distance(cell: Cell, cells: CellSet) -> Option<usize> {
    cells.iter().map(|it| it.row().abs_diff(cell.row()) + it.column().abs_diff(cell.column())).min()
}
