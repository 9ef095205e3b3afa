//! A puzzle as it is set: givens and cages, and perhaps a size and clues of its own.

use std::sync::Arc;

use super::cage::{Cage, CageError};
use super::candidate::{Candidate, CandidateSet};
use super::cell::{Cell, CellSet, PerCell};
use super::clue::{Clue, Rule};
use super::clue_check::ClueError;
use super::digit::{Digit, DigitSet};
use super::drawn::Drawn;
use super::geometry::Geometry;
use super::grid::Grid;
use super::mark::Mark;
use super::pairing::Pairing;
use super::rules::RULES;
use super::size::Size;
use super::variant::{Constraint, Variant};
use crate::order::Order;

/// A 9x9 sudoku: givens, and cages that do not overlap. A classic is a puzzle without cages.
///
/// A puzzle may have no solution (its givens may even clash), or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    frame: Frame,
    givens: Grid,
    /// In order of their anchors, so that equal puzzles compare equal.
    cages: Vec<Cage>,
    /// Each cell's place in `cages`; past its end for a cell in no cage.
    cage_index: PerCell<u8>,
}

/// A classic or a killer costs no allocation and no count of references.
#[derive(Clone, Debug)]
enum Frame {
    Standard(&'static Geometry),
    Variant(Arc<Variant>),
}

impl Frame {
    #[inline]
    fn variant(&self) -> Option<&Variant> {
        match self {
            Frame::Standard(_) => None,
            Frame::Variant(variant) => Some(variant),
        }
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Frame) -> bool {
        self.variant() == other.variant()
    }
}

impl Eq for Frame {}

impl std::hash::Hash for Frame {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.variant().hash(state);
    }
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
            frame: Frame::Standard(Geometry::standard()),
            givens,
            cages: Vec::new(),
            cage_index: PerCell([u8::MAX; 81]),
        }
    }

    pub(crate) fn with_cages(givens: Grid, mut cages: Vec<Cage>) -> Result<Puzzle, CageError> {
        cages.order_by_key(Cage::anchor);
        let mut cage_index = PerCell([u8::MAX; 81]);
        for (index, cage) in (0..u8::MAX).zip(&cages) {
            for cell in cage.cells() {
                if std::mem::replace(&mut cage_index[cell], index) != u8::MAX {
                    return Err(CageError::overlap(cell));
                }
            }
        }
        Ok(Puzzle { frame: Frame::Standard(Geometry::standard()), givens, cages, cage_index })
    }

    /// A puzzle of any size and rules. A 9x9 without clues is a classic or a killer.
    pub(crate) fn variant(
        size: Size,
        givens: Grid,
        cages: Vec<Cage>,
        clues: Vec<Clue>,
    ) -> Result<Puzzle, ClueError> {
        let fault = |fault: String| Err(ClueError(fault));
        let caged: CellSet = cages.iter().map(Cage::cells).collect();
        if let Some(cell) = ((givens.filled() | caged) - size.cells()).first() {
            return fault(format!("{cell} is off a {size} grid"));
        }
        if let Some(digit) = (givens.digits_in(size.cells()) - size.digits()).first() {
            return fault(format!("{digit} is not a digit of a {size} grid"));
        }
        if let Some(cage) = cages.iter().find(|cage| !cage.can_be_filled_from(size.digits())) {
            return fault(format!("{cage} cannot be filled with the digits of a {size} grid"));
        }
        let puzzle = Puzzle::with_cages(givens, cages).map_err(|it| ClueError(it.to_string()))?;
        if size == Size::STANDARD && clues.is_empty() {
            return Ok(puzzle);
        }
        let variant = Variant::new(size, clues)?;
        let is_standard = size == Size::STANDARD && variant.clues.is_empty();
        let frame = Frame::Variant(Arc::new(variant));
        Ok(if is_standard { puzzle } else { Puzzle { frame, ..puzzle } })
    }

    /// A puzzle whose rules we do not know.
    pub(crate) fn as_drawn(size: Size, givens: Grid, drawn: Drawn) -> Result<Puzzle, ClueError> {
        if let Some(fault) = drawn.fault(size, &givens) {
            return Err(ClueError(fault));
        }
        let frame = Frame::Variant(Arc::new(Variant::as_drawn(size, drawn)));
        Ok(Puzzle { frame, ..Puzzle::classic(givens) })
    }

    /// Present if its rules are not ours, so that it can be played but not solved.
    #[inline]
    pub(crate) fn drawn(&self) -> Option<&Drawn> {
        self.frame.variant()?.drawn.as_ref()
    }

    /// The same puzzle with other givens, which must be on its grid.
    #[must_use]
    pub(crate) fn with_givens(&self, givens: Grid) -> Puzzle {
        Puzzle { givens, ..self.clone() }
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
    pub(crate) fn geometry(&self) -> &Geometry {
        match &self.frame {
            Frame::Standard(geometry) => geometry,
            Frame::Variant(variant) => &variant.geometry,
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.geometry().size()
    }

    #[inline]
    pub(crate) fn clues(&self) -> &[Clue] {
        self.frame.variant().map_or(&[], |variant| &variant.clues)
    }

    /// What the clues demand, clue by clue. Cages are not among them.
    #[inline]
    pub(crate) fn constraints(&self) -> &[Constraint] {
        self.frame.variant().map_or(&[], |variant| &variant.constraints)
    }

    /// The demands that pair the cell with another.
    #[inline]
    pub(crate) fn pairings(&self, cell: Cell) -> &[Pairing] {
        self.frame.variant().map_or(&[], |variant| &variant.pairings[cell])
    }

    /// The rules that its clues belong to.
    pub(crate) fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        let is_used = |rule: &&Rule| self.clues().iter().any(|it| rule.kinds.contains(&it.kind));
        RULES.iter().copied().filter(is_used)
    }

    /// What its clues ask, in sentences, each of them once.
    pub(crate) fn rules_in_words(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.drawn().map(|_| Drawn::NOTICE.to_owned()));
        for words in self.clues().iter().map(|clue| (clue.kind.words)(clue, self.size())) {
            if !sentences.contains(&words) {
                sentences.push(words);
            }
        }
        sentences
    }

    /// What is drawn for each clue, with the clue's place in [`Puzzle::clues`]. A setter's own
    /// marks belong to no clue, and have a place past the end.
    pub(crate) fn marks(&self) -> Vec<(usize, Mark)> {
        if let Some(drawn) = self.drawn() {
            return drawn.marks.iter().map(|mark| (usize::MAX, mark.clone())).collect();
        }
        let Some(setting) = self.frame.variant().map(Variant::setting) else { return Vec::new() };
        let of = |(index, clue): (usize, &Clue)| {
            (clue.kind.marks)(clue, &setting).into_iter().map(move |mark| (index, mark))
        };
        self.clues().iter().enumerate().flat_map(of).collect()
    }

    /// Whether a full grid passes each clue's plain check.
    pub(crate) fn keeps_its_clues(&self, grid: &Grid) -> bool {
        let Some(setting) = self.frame.variant().map(Variant::setting) else { return true };
        self.clues().iter().all(|clue| (clue.kind.holds)(clue, &setting, grid))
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
        let Puzzle { frame, givens: _, cages: _, cage_index: _ } = self;
        frame.variant().is_none()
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

    /// The other cells that the cell sees: those of its units and cage, and any that a rule adds.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        let cage = self.cage_of(cell).map_or(CellSet::EMPTY, Cage::cells);
        self.geometry().peers(cell) | cage.without(cell)
    }

    /// The cells that see all of these.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.geometry().cells(), |common, cell| common & self.peers(cell))
    }

    /// The digits that no cell seen from this one holds, that its own clue allows, and that go
    /// with the digit in each cell that it is paired with.
    pub(crate) fn allowed_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let mut allowed = self.geometry().digits() - grid.digits_in(self.peers(cell));
        let Some(variant) = self.frame.variant() else { return allowed };
        for pairing in &variant.pairings[cell] {
            if let Some(digit) = grid[pairing.other] {
                allowed &= pairing.allows_here(DigitSet::only(digit));
            }
        }
        allowed & variant.allowed[cell]
    }

    /// What the digit, once it is placed, takes from the [`Puzzle::allowed_digits`] of other cells.
    pub(crate) fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        let only = DigitSet::only(digit);
        let mut excluded = CandidateSet::of(self.peers(cell), only);
        for pairing in self.pairings(cell) {
            let others = self.geometry().digits() - pairing.allows_there(only);
            excluded.add(CellSet::only(pairing.other), others);
        }
        excluded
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
