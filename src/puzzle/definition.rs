//! A puzzle as it is set: a geometry, givens and cages.

use super::cage::{Cage, CageError};
use super::cell::{Cell, CellSet, PerCell};
use super::digit::{Digit, DigitSet};
use super::geometry::Geometry;
use super::grid::Grid;

/// A 9x9 sudoku: givens, and cages that do not overlap. A classic is a puzzle without cages.
///
/// A puzzle may have no solution (its givens may even clash), or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    geometry: &'static Geometry,
    givens: Grid,
    /// In order of their anchors, so that equal puzzles compare equal.
    cages: Vec<Cage>,
    /// Each cell's place in `cages`; past its end for a cell in no cage.
    cage_index: PerCell<u8>,
}

impl Puzzle {
    /// A puzzle with these givens and cages. Of two givens for one cell, the later one counts.
    ///
    /// # Errors
    /// If a cell is in two cages.
    pub fn new(
        givens: impl IntoIterator<Item = (Cell, Digit)>,
        cages: impl IntoIterator<Item = Cage>,
    ) -> Result<Puzzle, CageError> {
        let mut grid = Grid::BLANK;
        for (cell, digit) in givens {
            grid[cell] = Some(digit);
        }
        Puzzle::with_cages(grid, cages.into_iter().collect())
    }

    #[inline]
    pub(crate) fn classic(givens: Grid) -> Puzzle {
        Puzzle {
            geometry: Geometry::standard(),
            givens,
            cages: Vec::new(),
            cage_index: PerCell([u8::MAX; 81]),
        }
    }

    pub(crate) fn with_cages(givens: Grid, mut cages: Vec<Cage>) -> Result<Puzzle, CageError> {
        cages.sort_by_key(Cage::anchor);
        let mut cage_index = PerCell([u8::MAX; 81]);
        for (index, cage) in (0..u8::MAX).zip(&cages) {
            for cell in cage.cells() {
                if std::mem::replace(&mut cage_index[cell], index) != u8::MAX {
                    return Err(CageError::overlap(cell));
                }
            }
        }
        Ok(Puzzle { geometry: Geometry::standard(), givens, cages, cage_index })
    }

    /// The same givens and cages on another grid.
    #[cfg(test)]
    pub(crate) fn on(self, geometry: &'static Geometry) -> Puzzle {
        Puzzle { geometry, ..self }
    }

    /// The given digit in the cell, if it has one.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell]
    }

    /// The cages, in reading order of their first cells.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    #[inline]
    pub(crate) const fn givens(&self) -> &Grid {
        &self.givens
    }

    #[inline]
    pub(crate) const fn geometry(&self) -> &Geometry {
        self.geometry
    }

    /// What to call it. This says nothing of its other rules: for those, ask [`Puzzle::is_plain`]
    /// or [`Puzzle::is_standard`].
    #[inline]
    pub(crate) fn kind(&self) -> Kind {
        if self.has_cages() { Kind::Killer } else { Kind::Classic }
    }

    #[inline]
    pub(crate) fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }

    /// Whether its givens and cages, on the usual 9x9, are all that there is to it.
    #[inline]
    pub(crate) fn is_standard(&self) -> bool {
        // Each field is named, so that a new kind of rule cannot be added without an answer here.
        let Puzzle { geometry, givens: _, cages: _, cage_index: _ } = self;
        geometry.is_standard()
    }

    /// Whether its givens, on the usual 9x9, are all that there is to it.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_standard() && !self.has_cages()
    }

    /// The place in [`Puzzle::cages`] of the cell's cage.
    #[inline]
    pub(crate) fn cage_index(&self, cell: Cell) -> Option<usize> {
        Some(usize::from(self.cage_index[cell])).filter(|&index| index < self.cages.len())
    }

    #[inline]
    pub(crate) fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages.get(usize::from(self.cage_index[cell]))
    }

    /// The other cells that the cell sees: those of its row, column, box and cage.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        let cage = self.cage_of(cell).map_or(CellSet::EMPTY, Cage::cells);
        self.geometry.peers(cell) | cage.without(cell)
    }

    /// The cells that see all of these.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.geometry.cells(), |common, cell| common & self.peers(cell))
    }

    /// The digits that no cell seen from this one holds.
    pub(crate) fn allowed_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.geometry.digits() - grid.digits_in(self.peers(cell))
    }
}

/// Whether a puzzle has cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// Givens alone.
    Classic,
    /// Cages, and perhaps givens.
    Killer,
}

impl Kind {
    pub(crate) const ALL: [Kind; 2] = [Kind::Classic, Kind::Killer];

    /// The name in files and output: `classic` or `killer`.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Kind::Classic => "classic",
            Kind::Killer => "killer",
        }
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.id())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells, digits, puzzle};

    #[test]
    fn cells_of_a_cage_see_each_other() {
        let puzzle = puzzle("..7", &[(20, "r1c3 r1c4 r2c4")]);
        assert!(puzzle.peers(cell("r2c4")).contains(cell("r1c3")));
        assert_eq!(puzzle.allowed_digits(puzzle.givens(), cell("r2c4")), !digits("7"));
    }

    #[test]
    fn overlapping_cages_are_refused() {
        let cages = ["r1c1 r1c2", "r1c2 r1c3"].map(|names| Cage::new(cells(names), None).unwrap());
        let error = Puzzle::new([], cages).unwrap_err();
        assert!(error.to_string().starts_with("r1c2 is in two cages"));
    }

    #[test]
    fn the_order_of_cages_does_not_matter() {
        let (a, b) = ((3, "r1c1 r1c2"), (4, "r5c1 r5c2"));
        assert_eq!(puzzle("", &[a, b]), puzzle("", &[b, a]));
    }
}
