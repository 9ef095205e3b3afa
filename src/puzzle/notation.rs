//! Shorthand for tests: `cell("r1c2")`, `cells("r1c1 r1c2")`, `digits("135")`.

use super::{Cage, Cell, CellSet, Digit, DigitSet, Geometry, Grid, Puzzle};

pub(crate) fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub(crate) fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub(crate) fn digits(text: &str) -> DigitSet {
    DigitSet::parse(text).unwrap()
}

/// A grid from its first cells; the rest are blank.
pub(crate) fn grid(start: &str) -> Grid {
    Grid::parse(&format!("{start:.<81}")).unwrap()
}

/// A puzzle from its first cells and its cages, each a sum and cell names.
pub(crate) fn puzzle(givens: &str, cages: &[(u8, &str)]) -> Puzzle {
    let cages =
        cages.iter().map(|&(sum, names)| Cage::new(cells(names), Some(sum.into())).unwrap());
    Puzzle::with_cages(grid(givens), cages.collect()).unwrap()
}

/// A grid drawn as a word for each row, with a letter from `a` on for each cell's box.
pub(crate) fn geometry(rows: &str) -> &'static Geometry {
    let mut boxes = vec![CellSet::EMPTY; rows.split(' ').count()];
    for (row, letters) in rows.split(' ').enumerate() {
        for (column, letter) in letters.bytes().enumerate() {
            boxes[usize::from(letter - b'a')].insert(Cell::new(row, column).unwrap());
        }
    }
    Box::leak(Box::new(Geometry::new(&boxes)))
}
