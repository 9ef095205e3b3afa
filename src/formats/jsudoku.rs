//! JSudoku's killer: `3x3::k:` and 81 fields, each sum × 256 + cage id.

use std::collections::BTreeMap;

use crate::puzzle::{Cage, Cell, CellSet, Grid, Puzzle};

pub(super) fn read(fields: &str) -> Result<Puzzle, String> {
    let fields: Result<Vec<u32>, _> = fields.split_terminator(':').map(str::parse).collect();
    let fields = fields.ok().filter(|fields| fields.len() == 81).ok_or("expected 81 numbers")?;
    let mut areas = BTreeMap::<u32, CellSet>::new();
    for (cell, field) in Cell::all().zip(fields).filter(|(_, field)| *field >= 256) {
        areas.entry(field).or_default().insert(cell);
    }
    let cages: Result<_, _> =
        areas.into_iter().map(|(field, cells)| Cage::new(cells, Some(field / 256))).collect();
    cages.and_then(|cages| Puzzle::with_cages(Grid::BLANK, cages)).map_err(|e| e.to_string())
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let field = |cell| {
        let sum = puzzle.cage_of(cell).and_then(Cage::sum).map_or(0, usize::from);
        format!("{}:", sum * 256 + puzzle.cage_index(cell).unwrap_or(0))
    };
    format!("3x3::k:{}", Cell::all().map(field).collect::<String>())
}
