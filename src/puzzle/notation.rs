//! Shorthand for tests: `cell("r1c2")`, `cells("r1c1 r1c2")`, `digits("135")`.

use super::{Cage, Cell, CellSet, Clue, ClueKind, Digit, DigitSet, Grid, Puzzle, Size};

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

/// A clue from its kind, cells and numbers: `clue("whisper r1c1 r1c2 4")`.
pub(crate) fn clue(text: &str) -> Clue {
    let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
    Clue::new(ClueKind::named(kind).unwrap(), rest.split(' ').filter_map(Cell::parse))
        .with(rest.split(' ').filter_map(|word| word.parse().ok()))
}

/// A puzzle from its side, its first cells and its clues.
pub(crate) fn variant(side: usize, givens: &str, clues: &[&str]) -> Puzzle {
    let (givens, size) = Grid::parse_cropped(&format!("{givens:.<0$}", side * side)).unwrap();
    Puzzle::variant(size, givens, Vec::new(), clues.iter().copied().map(clue).collect()).unwrap()
}

impl Puzzle {
    /// The same puzzle on a grid drawn as a word for each row, with a letter from `a` on for each
    /// cell's box.
    pub(crate) fn on(self, rows: &str) -> Puzzle {
        let mut regions = vec![clue("region"); rows.split(' ').count()];
        for (row, letters) in rows.split(' ').enumerate() {
            for (column, letter) in letters.bytes().enumerate() {
                regions[usize::from(letter - b'a')].cells.push(Cell::new(row, column).unwrap());
            }
        }
        let size = Size::new(regions.len()).unwrap();
        regions.extend_from_slice(self.clues());
        Puzzle::variant(size, *self.givens(), self.cages().to_vec(), regions).unwrap()
    }
}
