//! What a solver knows at one moment: the digits so far, and the candidates that are left.

use super::step::Effect;
use crate::puzzle::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry, Grid, PerCell, Puzzle,
    Survey, Unit,
};

/// A puzzle part of the way through. It knows nothing of the solution.
///
/// Candidates are held both by cell and by digit, since techniques ask both ways.
#[derive(Clone, Debug)]
pub(crate) struct Position<'p> {
    puzzle: &'p Puzzle,
    grid: Grid,
    open: CellSet,
    by_cell: PerCell<DigitSet>,
    by_digit: CandidateSet,
    /// Whether the puzzle is known to have one solution, which uniqueness arguments rest on.
    unique: bool,
}

impl<'p> Position<'p> {
    /// The position with these digits, givens included, and every candidate that they allow.
    pub(crate) fn new(puzzle: &'p Puzzle, grid: &Grid) -> Position<'p> {
        let (filled, digits) = (grid.filled(), puzzle.geometry().digits());
        let open = puzzle.geometry().cells() - filled;
        let mut by_digit = CandidateSet::of(open, digits);
        for cell in filled {
            if let Some(digit) = grid[cell] {
                by_digit[digit] -= puzzle.peers(cell);
            }
        }
        let mut by_cell = PerCell([DigitSet::EMPTY; 81]);
        open.iter().for_each(|cell| by_cell[cell] = digits);
        for digit in digits {
            (open - by_digit[digit]).iter().for_each(|cell| by_cell[cell].remove(digit));
        }
        let mut position = Position { puzzle, grid: *grid, open, by_cell, by_digit, unique: false };
        if !puzzle.clues().is_empty() {
            open.iter().for_each(|cell| position.keep(cell, puzzle.allowed_digits(grid, cell)));
        }
        position
    }

    /// Allows uniqueness arguments. The caller has proved that the puzzle has one solution.
    #[must_use]
    pub(crate) fn known_unique(self) -> Position<'p> {
        Position { unique: true, ..self }
    }

    pub(crate) fn is_known_unique(&self) -> bool {
        self.unique
    }

    #[inline]
    pub(crate) fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'p Geometry {
        self.puzzle.geometry()
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that hold no digit yet.
    #[inline]
    pub(crate) fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub(crate) fn cells_of(&self, unit: Unit) -> CellSet {
        self.geometry().cells_of(unit)
    }

    /// The unit's cells that hold no digit yet.
    #[inline]
    pub(crate) fn open_in(&self, unit: Unit) -> CellSet {
        self.open & self.cells_of(unit)
    }

    /// What is left of the cages, for the 45-rule.
    pub(super) fn survey(&self) -> Survey<'_> {
        Survey::new(self.puzzle, &self.grid, self.open)
    }

    /// The cell's candidates; none if it holds a digit.
    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The digits that at least one of the cells has as a candidate.
    #[inline]
    pub(super) fn digits_among(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The open cells that have exactly two candidates.
    #[inline]
    pub(crate) fn two_candidate_cells(&self) -> CellSet {
        self.open.iter().filter(|&cell| self.candidates(cell).len() == 2).collect()
    }

    /// Every cell's candidates.
    #[inline]
    pub(crate) fn by_cell(&self) -> &PerCell<DigitSet> {
        &self.by_cell
    }

    /// Every cell's candidates, or its digit if it has one.
    pub(super) fn options(&self) -> PerCell<DigitSet> {
        PerCell::from_fn(|cell| self.grid[cell].map_or(self.by_cell[cell], DigitSet::only))
    }

    /// The open cells that have the digit as a candidate.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    /// The unit's open cells that have the digit as a candidate.
    #[inline]
    pub(crate) fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.by_digit[digit] & self.cells_of(unit)
    }

    #[inline]
    pub(crate) fn all_candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// The candidates that these cells have among these digits.
    #[inline]
    pub(crate) fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut found = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| found[digit] = self.by_digit[digit] & cells);
        found
    }

    /// The candidates that are false whichever of these cells holds the digit, by seeing it, by
    /// sharing its cell, or by a rule that pairs them with it.
    pub(super) fn excluded_by_all(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        let mut excluded = self.by_digit;
        for cell in cells {
            let mut own = CandidateSet::of(CellSet::only(cell), self.by_cell[cell]);
            own[digit] = self.puzzle.peers(cell);
            for pairing in self.puzzle.pairings(cell) {
                own.add(CellSet::only(pairing.other), !pairing.allows_there(DigitSet::only(digit)));
            }
            excluded = excluded & own;
        }
        excluded
    }

    /// The cell's row, column and box, and any further units that it is in.
    #[inline]
    pub(super) fn units_around(&self, cell: Cell) -> impl Iterator<Item = Unit> + use<'p> {
        let geometry = self.geometry();
        let added = geometry.added_units().iter().copied();
        geometry
            .units_of(cell)
            .into_iter()
            .chain(added.filter(move |&it| geometry.cells_of(it).contains(cell)))
    }

    /// Puts the digit in its cell, and takes it from the candidates of the cells that see it.
    /// A cell that a rule pairs with it keeps only what goes with the digit.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
        for other in std::mem::take(&mut self.by_cell[cell]) {
            self.by_digit[other].remove(cell);
        }
        self.remove_digit(digit, self.puzzle.peers(cell));
        for pairing in self.puzzle.pairings(cell) {
            self.keep(pairing.other, pairing.allows_there(DigitSet::only(digit)));
        }
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        (self.by_cell[cell] - digits).iter().for_each(|digit| self.by_digit[digit].remove(cell));
        self.by_cell[cell] &= digits;
    }

    pub(crate) fn remove(&mut self, candidates: &CandidateSet) {
        Digit::all().for_each(|digit| self.remove_digit(digit, candidates[digit]));
    }

    #[inline]
    fn remove_digit(&mut self, digit: Digit, cells: CellSet) {
        for cell in cells & self.by_digit[digit] {
            self.by_cell[cell].remove(digit);
        }
        self.by_digit[digit] -= cells;
    }

    /// The cells whose candidates the effect would change.
    pub(super) fn touched_by(&self, effect: &Effect) -> CellSet {
        match *effect {
            Effect::Place(Candidate { cell, digit }) => {
                let paired: CellSet =
                    self.puzzle.pairings(cell).iter().map(|it| it.other).collect();
                (self.puzzle.peers(cell) & self.places(digit) | paired & self.open).with(cell)
            }
            Effect::Remove(ref removed) => removed.cells(),
        }
    }

    pub(crate) fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => self.remove(candidates),
        }
    }
}
