//! A puzzle that is being typed in: the edits that it takes, and their history.

use crate::puzzle::{Cage, CageError, Cell, CellSet, Digit, Grid, Puzzle};

pub(super) struct Sketch {
    puzzle: Puzzle,
    /// The puzzle before each edit, and where that edit was made.
    undone_by: Vec<(Puzzle, Cell)>,
    redone_by: Vec<(Puzzle, Cell)>,
}

impl Sketch {
    pub(super) fn new(puzzle: Puzzle) -> Sketch {
        Sketch { puzzle, undone_by: Vec::new(), redone_by: Vec::new() }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn caged(&self) -> CellSet {
        self.puzzle.cages().iter().map(Cage::cells).collect()
    }

    /// The cells that have a given or are in a cage.
    pub(super) fn clued(&self) -> CellSet {
        self.caged() | self.puzzle.givens().filled()
    }

    /// Givens may clash: the editor points that out, and lets the typing go on.
    pub(super) fn set_givens(&mut self, cells: CellSet, digit: Option<Digit>) {
        let mut givens = *self.puzzle.givens();
        cells.iter().for_each(|cell| givens[cell] = digit);
        self.rebuild(givens, self.puzzle.cages().to_vec(), cells);
    }

    /// Makes the cells a cage, taking them from any others. What is left of such a cage loses its
    /// sum, which was for more cells.
    pub(super) fn set_cage(&mut self, cells: CellSet, sum: Option<u32>) -> Result<(), CageError> {
        let cage = Cage::new(cells, sum)?;
        let others = self.puzzle.cages().iter().filter_map(|&other| {
            if other.cells().intersects(cells) {
                Cage::new(other.cells() - cells, None).ok()
            } else {
                Some(other)
            }
        });
        self.rebuild(*self.puzzle.givens(), others.chain([cage]).collect(), cells);
        Ok(())
    }

    /// Removes every cage that has one of the cells.
    pub(super) fn remove_cages(&mut self, cells: CellSet) {
        let mut cages = self.puzzle.cages().to_vec();
        cages.retain(|cage| !cage.cells().intersects(cells));
        self.rebuild(*self.puzzle.givens(), cages, cells);
    }

    /// Puts another puzzle in its place, as one edit.
    pub(super) fn replace(&mut self, puzzle: Puzzle) {
        self.change_to(puzzle, Cell::FIRST);
    }

    /// Returns where the edit was, if there was one.
    pub(super) fn undo(&mut self) -> Option<Cell> {
        step(&mut self.puzzle, &mut self.undone_by, &mut self.redone_by)
    }

    pub(super) fn redo(&mut self) -> Option<Cell> {
        step(&mut self.puzzle, &mut self.redone_by, &mut self.undone_by)
    }

    /// No edit makes cages overlap, so there is always a puzzle.
    fn rebuild(&mut self, givens: Grid, cages: Vec<Cage>, edited: CellSet) {
        if let (Ok(puzzle), Some(place)) = (Puzzle::with_cages(givens, cages), edited.first()) {
            self.change_to(puzzle, place);
        }
    }

    fn change_to(&mut self, puzzle: Puzzle, place: Cell) {
        if puzzle != self.puzzle {
            self.undone_by.push((std::mem::replace(&mut self.puzzle, puzzle), place));
            self.redone_by.clear();
        }
    }
}

fn step(
    puzzle: &mut Puzzle,
    from: &mut Vec<(Puzzle, Cell)>,
    to: &mut Vec<(Puzzle, Cell)>,
) -> Option<Cell> {
    let (other, place) = from.pop()?;
    to.push((std::mem::replace(puzzle, other), place));
    Some(place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells, digit, puzzle};

    #[test]
    fn a_cage_that_loses_cells_loses_its_sum() {
        let mut sketch = Sketch::new(puzzle("", &[(12, "r1c1 r1c2 r1c3"), (5, "r2c3")]));
        sketch.set_cage(cells("r1c3 r2c3"), Some(9)).unwrap();
        let cages = sketch.puzzle().cages().iter().map(|cage| (cage.cells(), cage.sum()));
        let expected = [(cells("r1c1 r1c2"), None), (cells("r1c3 r2c3"), Some(9))];
        assert_eq!(cages.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn only_a_change_is_a_step_of_history() {
        let mut sketch = Sketch::new(puzzle("", &[]));
        sketch.set_givens(cells("r1c2"), Some(digit(4)));
        sketch.set_givens(cells("r1c3"), None);
        assert!(sketch.set_cage(cells("r1c1"), Some(10)).is_err());
        assert_eq!((sketch.undo(), sketch.undo()), (Some(cell("r1c2")), None));
        assert_eq!((sketch.redo(), sketch.puzzle()), (Some(cell("r1c2")), &puzzle(".4", &[])));
    }
}
